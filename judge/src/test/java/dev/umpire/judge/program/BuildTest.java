package dev.umpire.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sources of each language, in files with awkward names. */
class BuildTest {
    @TempDir
    Path folder;

    @Test
    void cppHasALargeStackAndItsOwnHeaders() throws IOException {
        Processes.assumeInstalled("g++");
        Files.writeString(folder.resolve("depth.h"), "const int DEPTH = 1000000;");
        assertThat(output("it's a \"b\".cpp", """
                        #include <cstdio>
                        #include "depth.h"
                        int down(int n) { volatile char pad[100]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }
                        int main() {
                        #ifdef ONLINE_JUDGE
                          std::printf("%d", down(DEPTH));
                        #endif
                        }
                        """)).isEqualTo("1000000");
    }

    @Test
    void cIsLinkedWithTheMathsLibrary() throws IOException {
        Processes.assumeInstalled("gcc");
        assertThat(output("-a.c", """
                        #include <math.h>
                        #include <stdio.h>
                        int main(void) { int new; scanf("%d", &new); printf("%.0f", cbrt(new)); }
                        """)).isEqualTo("3");
    }

    @Test
    void javaMayBeInAFileOfAnyName() throws IOException {
        assertThat(output("my solution.java", """
                        package contest;
                        // public class Wrong {
                        class Other { public class Inner {} }
                        public final class Main {
                            static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
                            public static void main(String[] args) { System.out.print(down(500_000)); }
                        }
                        """)).isEqualTo("500000");
    }

    @Test
    void pythonImportsItsNeighboursAndLeavesNothingBesideThem() throws IOException {
        Processes.assumeInstalled("python3");
        Files.writeString(folder.resolve("near.py"), "ONE = 1");
        String code = "import near, os\nopen('out.txt', 'w')\nprint(os.fstat(0).st_size + near.ONE)\n";
        assertThat(output("a $b.py", code)).isEqualTo("4\n");
        assertThat(output("a $b.py", "\ufeff" + code.replace("\n", "\r\n"))).isEqualTo("4\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("near.py", "a $b.py");
    }

    @Test
    void aCompilersMessagePointsIntoThePage() throws IOException {
        Processes.assumeInstalled("gcc");
        Path page = Files.writeString(folder.resolve("a.md"), "## Solution\n\n```c\nint main() {\n  oops;\n}\n```\n");
        try (Workspace workspace = Workspace.open()) {
            assertThat(Build.of(Submission.read(page, OptionalInt.empty(), "A game"), workspace))
                    .isInstanceOfSatisfying(
                            Build.Refused.class,
                            refused -> assertThat(refused.messages()).contains(page + ":5:3: error"));
        }
    }

    @Test
    void cppIsTriedInEachStandardAndFindsHeadersInAngleBrackets() throws IOException {
        Processes.assumeInstalled("g++");
        Files.writeString(folder.resolve("beside"), "extern \"C\" int puts(const char*);");
        Files.writeString(folder.resolve("cstddef"), "a file that must not hide the standard header");
        for (String only : List.of("__cplusplus == 201703", "__cplusplus > 202002")) {
            String code =
                    "#include <beside>\n#include <cstddef>\nstatic_assert(" + only + ");\nint main() { puts(\"ok\"); }";
            assertThat(output("a.cpp", code)).isEqualTo("ok\n");
        }
    }

    @Test
    void pythonReadsItsOwnCodingLineAndMayRaiseItsStack() throws IOException {
        Processes.assumeInstalled("python3");
        String code = """
                # coding: latin-1
                import os, resource
                soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
                print(ord("é"), "ONLINE_JUDGE" in os.environ, hard != 2**28)
                """;
        assertThat(output(Files.writeString(folder.resolve("a.py"), code, StandardCharsets.ISO_8859_1)))
                .isEqualTo("233 True True\n");
    }

    @Test
    void aMainWithoutArgumentsIsFound() throws IOException {
        Path source = Files.writeString(folder.resolve("Inst.java"), "class Inst { void main() {} }");
        assertThat(build(source))
                .isInstanceOfSatisfying(
                        Build.Ready.class,
                        ready -> assertThat(ready.launch().words()).endsWith("Inst"));
    }

    @Test
    void aBareClassIsNoProgram() throws IOException {
        Processes.assumeInstalled("gcc");
        Path function = Files.writeString(folder.resolve("a.c"), "bool canWin(int n) {\n  return n % 3;\n}\n");
        assertThatThrownBy(() -> build(function))
                .hasMessageContaining("it has no `main`, so it is not a whole program");
        assertThat(build(Files.writeString(folder.resolve("b.c"), "only words")))
                .isInstanceOf(Build.Refused.class);
    }

    private static Build build(Path file) {
        try (Workspace workspace = Workspace.open()) {
            return Build.of(Submission.read(file, OptionalInt.empty(), "A game"), workspace);
        }
    }

    private String output(String name, String code) throws IOException {
        return output(Files.writeString(folder.resolve(name), code));
    }

    private static String output(Path file) {
        try (Workspace workspace = Workspace.open()) {
            Build build = Build.of(Submission.read(file, OptionalInt.empty(), "A game"), workspace);
            assertThat(build).isInstanceOf(Build.Ready.class);
            Execution run = workspace.run(((Build.Ready) build).launch(), "27\n", Duration.ofSeconds(30), 1000);
            assertThat(run.succeeded()).as(run.toString()).isTrue();
            return run.output();
        }
    }
}
