package dev.umpire.bench.gate;

import com.sun.jna.Native;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * A compiled copy of the project.
 *
 * @param harness a class folder that holds this package and no benchmarks, so that both builds are measured alike
 */
record Build(String name, Path root, Path harness) {
    /**
     * A benchmark that races the JIT compiler varies by a fifth from fork to fork (SearchBenchmark), so it waits for each
     * compilation instead. HotSpot then no longer raises its thresholds when the compiler is busy. These do so in its
     * place, and without them a fork of InvestigateBenchmark takes twice as long.
     */
    private static final List<String> REPEATABLE_JIT = List.of(
            "-Xbatch",
            "-XX:-UseDynamicNumberOfCompilerThreads",
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=12000",
            "-XX:Tier4CompileThreshold=300000",
            "-XX:Tier4BackEdgeThreshold=200000");

    /** The folders of the project's own classes and resources. */
    List<Path> classes() throws IOException {
        return classPath().stream().filter(Files::isDirectory).toList();
    }

    /** The command for a {@link Host}. With a temporary folder of its own, a killed one leaves nothing elsewhere. */
    List<String> host(Path scratch) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Memory is set up as ./umpire does it.
                "-XX:+UseSerialGC",
                "-Xmn24m",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Djmh.blackhole.autoDetect=false",
                "-Djava.io.tmpdir=" + scratch,
                "-Djna.tmpdir=" + scratch,
                "-Dumpire.root=" + root));
        // As in JMH's own forks, these keep the compiler from seeing that a result is unused.
        command.add("-XX:CompileCommand=quiet");
        command.add("-XX:CompileCommand=dontinline,org/openjdk/jmh/infra/Blackhole.consumeFull");
        command.add("-XX:CompileCommandFile=" + root.resolve("bench/target/classes" + CompilerHints.LIST));
        if (WorkProfiler.isSupported()) {
            command.add("-XX:+UseTransparentHugePages");
            command.addAll(REPEATABLE_JIT);
        }
        // The harness needs JNA, which an old build may lack.
        Path jna = Path.of(URI.create(
                Native.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        String classPath = Stream.concat(Stream.of(harness, jna), classPath().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of("-cp", classPath, Host.class.getName()));
        return command;
    }

    private List<Path> classPath() throws IOException {
        Path target = root.resolve("bench/target");
        String rest = Files.readString(target.resolve("classpath.txt")).strip();
        return Stream.concat(
                        Stream.of(target.resolve("classes")),
                        Stream.of(rest.split(File.pathSeparator, -1)).map(Path::of))
                .toList();
    }
}
