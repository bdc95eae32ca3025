package dev.umpire.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.FileDescriptor;
import org.junit.jupiter.api.Test;

/** The boundaries between the modules, and around the command line. */
class ArchitectureTest {
    private static final String CLI = "dev.umpire.cli..";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.umpire");

    @Test
    void modulesDependOneWayAndTheTwoSidesOfTheEvidenceNeverMeet() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("dev.umpire.core..")
                .layer("bruteforce")
                .definedBy("dev.umpire.bruteforce..")
                .layer("rules")
                .definedBy("dev.umpire.rules..")
                .layer("verifier")
                .definedBy("dev.umpire.verifier..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("bruteforce")
                .mayNotAccessAnyLayer()
                .whereLayer("rules")
                .mayOnlyAccessLayers("core", "bruteforce")
                .check(CLASSES);
    }

    @Test
    void theLanguageKnowsNothingOfTheFlagshipGames() {
        noClasses()
                .that()
                .resideInAPackage("dev.umpire.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..flagship..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .accessField(FileDescriptor.class, "out")
                .orShould()
                .accessField(FileDescriptor.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(CLASSES);
    }

    @Test
    void theLibraryWorksWithoutTheCommandLineAndItsOptionalDependencies() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CLI, "picocli..", "me.tongfei..")
                .check(CLASSES);
    }
}
