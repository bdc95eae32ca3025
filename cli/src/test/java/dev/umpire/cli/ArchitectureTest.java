package dev.umpire.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.FileDescriptor;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the product's code to the map in {@code docs/architecture.md}. */
class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(place -> Stream.of(TESTS, "-tests.jar", "/dev/umpire/bench/", "/dev/umpire/recheck/")
                    .noneMatch(place::contains))
            .importPackages("dev.umpire");

    @ParameterizedTest
    @CsvSource({
        "core,       core",
        "bruteforce, bruteforce",
        "rules,      rules core bruteforce",
        "prover,     prover rules core bruteforce",
        "verifier,   verifier prover rules core bruteforce",
        "junit,      junit verifier prover rules core bruteforce",
        "judge,      judge verifier prover rules core bruteforce"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        assertThat(CLASSES.stream()
                        .filter(type -> moduleOf(type).equals(module))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.umpire.")))
                .isNotEmpty()
                .filteredOn(use -> !List.of(allowed.split(" ")).contains(moduleOf(use.getTargetClass())))
                .isEmpty();
    }

    @Test
    void noPackageIsInACycle() {
        slices().matching("dev.umpire.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void aClassNameMeansOneThing() {
        Map<String, List<String>> packagesByName = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName, Collectors.mapping(JavaClass::getPackageName, Collectors.toList())));
        assertThat(packagesByName.entrySet().stream()
                        .filter(name -> name.getValue().size() > 1))
                .as("names used twice")
                .isEmpty();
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
                .resideOutsideOfPackage("dev.umpire.cli..")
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
    void theLibraryWorksWithoutTheCommandLinesDependencies() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.umpire.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "me.tongfei..")
                .check(CLASSES);
    }

    @Test
    void onlyOnePackageNeedsZ3() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.umpire.prover.logic")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.microsoft.z3..")
                .check(CLASSES);
    }

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().split("\\.")[2];
    }
}
