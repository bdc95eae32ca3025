package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the {@code umpire} script on a real JVM, with stand-ins for the jar, for Maven and for making an archive. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));
    private static final List<String> SOURCES = List.of(
            "pom.xml", "games/flagship/a.game", "judge/pom.xml", "prover/src/main/A.java", "bench/src/main/B.java");

    @TempDir
    private Path temporary;

    private Path root;

    /** What the jar runs. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            System.out.println("collector: "
                    + ManagementFactory.getGarbageCollectorMXBeans().get(0).getName());
            System.out.println("found: " + new File(args[0]).exists());
        }
    }

    @BeforeEach
    void install() throws IOException {
        root = Files.createDirectories(temporary.resolve("my umpire"));
        for (String source : SOURCES) {
            write(source, "");
        }
        try (var files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, LONG_AGO);
            }
        }
        Files.copy(Path.of(System.getProperty("umpire.root"), "umpire"), root.resolve("umpire"));
        writeJar();
        write("bin/mvn", "#!/bin/sh\necho built >>log\n");
        installJdk("bin/java", "17");
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_TOOL_OPTIONS=-Xss2m, Copy",
        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC, G1",
        "JDK_JAVA_OPTIONS=-XX:+UseParallelGC, PS",
        "_JAVA_OPTIONS=-XX:+UseG1GC, G1",
        "UMPIRE_JAVA_OPTS='-Xss2m -XX:+UseG1GC', G1",
        "JDK_JAVA_OPTIONS=@options, PS"
    })
    void theUsersCollectorReplacesOurs(String setting, String collector) throws Exception {
        write("options", "-XX:+UseParallelGC");
        assertThat(shell(setting + " bash umpire pom.xml")).contains("collector: " + collector);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "LANG=C", "LANG=xx_XX.UTF-8", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void aFileNameNeedNotBeAsciiWhateverTheLocale(String locale) throws Exception {
        assertThat(shell(
                        "name=$(printf 'caf\\303\\251.game'); touch $name; " + locale + " bash umpire $name; rm $name"))
                .contains("found: true");
    }

    @Test
    void eachJdkGetsAnArchiveOfItsOwnOnce() throws Exception {
        shell("bash umpire a; bash umpire a");
        installJdk("bin/java", "21");
        shell("bash umpire a");
        installJdk("other/java", "21");
        shell("ln -sf ../other/java bin/java; bash umpire a; bash umpire a");
        assertThat(root.resolve("log")).hasContent("archived by 17\narchived by 21\narchived by 21");
    }

    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "judge/pom.xml, true",
        "prover/src/main/A.java, true",
        "games/flagship/a.game, true",
        "bench/src/main/B.java, false"
    })
    void theJarIsBuiltAgainWhenOneOfItsSourcesChanges(String source, boolean isBuilt) throws Exception {
        write(source, "changed");
        shell("ln -s ../umpire bin/link; cd games; bash ../bin/link a");
        assertThat(Files.readString(root.resolve("log")).contains("built")).isEqualTo(isBuilt);
    }

    private void installJdk(String path, String version) throws IOException {
        write(path, """
                #!/bin/sh
                case "$*" in
                  -fullversion) echo "full version $version" >&2 ;;
                  *-XX:DumpLoadedClassList*) ;;
                  *-Xshare:dump*) echo "archived by $version" >>"$ROOT/log"; exit 1 ;;
                  *) exec "$REAL_JDK/bin/java" "$@" ;;
                esac
                """.replace("$version", version));
    }

    private void writeJar() throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Probe.class.getName());
        String entry = Probe.class.getName().replace('.', '/') + ".class";
        Path jar = write("verifier/target/umpire.jar", "");
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream probe = Probe.class.getResourceAsStream("/" + entry)) {
            out.putNextEntry(new JarEntry(entry));
            probe.transferTo(out);
        }
        Files.setLastModifiedTime(jar, FileTime.from(LONG_AGO.toInstant().plusSeconds(60)));
    }

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
        return file;
    }

    /** All that the commands print. They see none of this process's settings for Java or the locale, and must succeed. */
    private String shell(String commands) throws IOException, InterruptedException {
        var builder = new ProcessBuilder("bash", "-ec", commands).directory(root.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(List.of("PATH"));
        environment.put("PATH", root.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        environment.put("ROOT", root.toString());
        environment.put("REAL_JDK", System.getProperty("java.home"));
        Process process = builder.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }
}
