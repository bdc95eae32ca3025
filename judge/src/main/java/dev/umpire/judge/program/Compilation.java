package dev.umpire.judge.program;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles one source in a workspace. */
final class Compilation {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final int MESSAGE_BYTES = 1 << 24;

    /** Names the interpreter, so that later runs skip any version manager's wrapper, and checks the syntax. */
    private static final String CHECK_PYTHON = """
            import sys
            sys.stdout.write("%d %s\\n" % (sys.version_info[0], sys.executable))
            sys.tracebacklimit = 0
            compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
            """;

    /**
     * Each is tried only if those before it fail: a newer standard adds functions, but also claims names such as
     * {@code lerp} and {@code byte}. Older compilers know C++20 and C++23 only as 2a and 2b.
     */
    private static final List<String> CPP_STANDARDS = List.of("gnu++2a", "gnu++17", "gnu++2b", "gnu++14");

    private final Submission.Code code;
    private final Workspace workspace;
    private final Path folder;
    private final String home;

    Compilation(Submission.Code code, Workspace workspace) {
        this.code = code;
        this.workspace = workspace;
        this.folder = workspace.subfolder("build");
        this.home = String.valueOf(code.file().toAbsolutePath().getParent());
    }

    Build run() {
        return switch (code.language()) {
            case CPP -> machineCode(Tools.require(code, "g++", "clang++"), CPP_STANDARDS);
            case C -> machineCode(Tools.require(code, "gcc", "clang"), List.of("gnu11"));
            case PYTHON -> python();
            case JAVA -> java();
        };
    }

    private Build machineCode(Path compiler, List<String> standards) {
        Path source = copy("solution");
        Path binary = folder.resolve("solution");
        List<Execution> attempts = new ArrayList<>();
        for (String standard : standards) {
            Execution attempt = compile(List.of(
                    compiler.toString(),
                    "-O2",
                    "-std=" + standard,
                    "-DONLINE_JUDGE",
                    "-w",
                    "-iquote",
                    home,
                    // Last of all, so that a file beside the source cannot hide a standard header.
                    "-idirafter",
                    home,
                    "-o",
                    binary.toString(),
                    source.toString(),
                    "-lm"));
            if (attempt.succeeded()) {
                return ready(List.of(binary.toString()), Map.of(), source);
            }
            attempts.add(attempt);
            if (attempt.ending() != Execution.Exit.EXITED) {
                break;
            }
        }
        return refused(attempts.get(0), source);
    }

    private Build python() {
        Path python = Tools.require(code, "python3", "python", "pypy3");
        Path source = savedBytes().isPresent() ? code.file().toAbsolutePath() : copy("solution");
        Execution check = workspace.run(
                Launch.of(List.of(python.toString(), "-c", CHECK_PYTHON, source.toString())),
                "",
                TIME_LIMIT,
                MESSAGE_BYTES);
        if (!check.output().startsWith("3 ")) {
            throw new CannotJudge(
                    (code.name() + " needs Python 3, and " + python + " does not run it\n" + check.errors()).strip());
        }
        if (!check.succeeded()) {
            return new Build.Refused(renaming(source).apply(check.errors()));
        }
        Path interpreter =
                Tools.executable("", check.outputText().substring(2).strip()).orElse(python);
        // Each of NumPy's threads would take a large stack out of the memory limit.
        Map<String, String> environment = new HashMap<>(Map.of("OPENBLAS_NUM_THREADS", "1", "PYTHONUTF8", "1"));
        if (code.block().isEmpty() && source.startsWith(folder)) {
            String more = System.getenv("PYTHONPATH");
            environment.put("PYTHONPATH", more == null ? home : home + File.pathSeparator + more);
        }
        return ready(List.of(interpreter.toString(), "-B", source.toString()), environment, source);
    }

    private Build java() {
        Path javac = Tools.executable(System.getProperty("java.home"), "bin/javac")
                .orElseGet(() -> Tools.require(code, "javac"));
        String publicClass = JavaClasses.publicClass(code.text()).orElse("Main");
        Path source = copy(publicClass);
        Path classes = workspace.subfolder("classes");
        Execution attempt = compile(List.of(
                javac.toString(),
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-proc:none",
                "-cp",
                classes.toString(),
                "-d",
                classes.toString(),
                source.toString()));
        if (!attempt.succeeded()) {
            return refused(attempt, source);
        }
        Optional<String> main = JavaClasses.mainClass(classes, publicClass);
        if (main.isEmpty()) {
            throw code.noProgram("it has no `main`");
        }
        return ready(
                List.of(
                        javac.resolveSibling("java").toString(),
                        "-Xss256m",
                        "-Xmx1g",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Xlog:disable",
                        "-DONLINE_JUDGE=true",
                        "-Dfile.encoding=UTF-8",
                        "-Duser.language=en",
                        "-Duser.country=US",
                        "-Djava.io.tmpdir=" + workspace.subfolder("tmp"),
                        "-cp",
                        classes.toString(),
                        main.get()),
                Map.of(),
                source);
    }

    /**
     * The file's own bytes, which a judge hands on untouched: Python reads its own coding line. Empty where the decoded
     * text serves instead: for a block of a page, for UTF-16, and for Java, whose compiler refuses a byte order mark.
     */
    private Optional<byte[]> savedBytes() {
        if (code.block().isPresent() || code.language() == Language.JAVA || !Files.isRegularFile(code.file())) {
            return Optional.empty();
        }
        try {
            // The bytes FE and FF start UTF-16's mark, in either order.
            return Optional.of(Files.readAllBytes(code.file()))
                    .filter(bytes -> bytes.length == 0 || (bytes[0] & 0xFE) != 0xFE);
        } catch (IOException e) {
            throw new CannotJudge("cannot read " + code.name(), e);
        }
    }

    private Path copy(String name) {
        return workspace.write(
                "build/" + name + code.language().extension(),
                savedBytes().orElseGet(() -> code.text().getBytes(StandardCharsets.UTF_8)));
    }

    /** The first messages matter most, so they go to standard output, of which the start is kept. */
    private Execution compile(List<String> command) {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "umpire"));
        words.addAll(command);
        return workspace.run(Launch.of(words), "", TIME_LIMIT, MESSAGE_BYTES);
    }

    private Build ready(List<String> words, Map<String, String> environment, Path source) {
        boolean capsMemory = code.language() != Language.JAVA;
        var launch = new Launch(words, Optional.of(workspace.subfolder("run")), environment, capsMemory);
        return new Build.Ready(launch, renaming(source));
    }

    private Build refused(Execution attempt, Path source) {
        if (code.isOnlyDefinitions()) {
            throw code.noProgram("it has no `main`");
        }
        return new Build.Refused(
                attempt.ending() == Execution.Exit.OUT_OF_TIME
                        ? "the compiler did not finish in " + TIME_LIMIT.toSeconds() + " s"
                        : renaming(source).apply(attempt.outputText()));
    }

    private Build.Renaming renaming(Path source) {
        return new Build.Renaming(source.toString(), code.name());
    }
}
