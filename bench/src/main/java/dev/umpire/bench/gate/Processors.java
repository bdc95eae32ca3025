package dev.umpire.bench.gate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The processors that pairs of forks can be held to. */
final class Processors {
    /** Each has two JVMs on it, and more would crowd the memory and the caches that they share. */
    private static final int MOST = 4;

    private static final String ALLOWED = "Cpus_allowed_list:";
    private static final int STEAL_FIELD = 8;
    private static final double NANOSECONDS_A_TICK = 1e7;

    private Processors() {}

    /** For each processor, the words that run a command on it alone. Empty without Linux's taskset. */
    static List<List<String>> launchers() {
        try {
            return allowed().stream()
                    .map(number -> List.of("taskset", "-c", number.toString()))
                    .filter(Processors::works)
                    // A container's quota can be less than the processors that it sees.
                    .limit(Math.min(MOST, Runtime.getRuntime().availableProcessors()))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** The nanoseconds for which a hypervisor has given this process's processors to other machines. */
    static double stolen() throws IOException {
        List<String> names = allowed().stream().map(number -> "cpu" + number).toList();
        return Files.readAllLines(Path.of("/proc/stat"), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.startsWith("cpu"))
                .map(line -> line.split(" ", -1))
                .filter(fields -> names.contains(fields[0]) && fields.length > STEAL_FIELD)
                .mapToDouble(fields -> Long.parseLong(fields[STEAL_FIELD]) * NANOSECONDS_A_TICK)
                .sum();
    }

    private static List<Integer> allowed() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.startsWith(ALLOWED))
                .flatMap(line -> numbers(line.substring(ALLOWED.length())).stream())
                .toList();
    }

    /** Reads the kernel's form of a set, such as "0-3,8". */
    static List<Integer> numbers(String list) {
        return Stream.of(list.strip().split(",", -1))
                .map(range -> range.split("-", -1))
                .flatMapToInt(ends ->
                        IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
                .boxed()
                .toList();
    }

    private static boolean works(List<String> launcher) {
        try {
            List<String> command =
                    Stream.concat(launcher.stream(), Stream.of("true")).toList();
            return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
        } catch (IOException e) {
            return false;
        }
    }
}
