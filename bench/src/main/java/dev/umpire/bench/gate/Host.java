package dev.umpire.bench.gate;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * The main class of a {@link Fork}: runs JMH in this JVM, once for each line of standard input. JMH's own forks hold one
 * case each, and starting and warming up a JVM costs several times what measuring a case does.
 */
final class Host {
    static final String DONE = "umpire-done";
    static final String FAILED = "umpire-failed ";

    private Host() {}

    /** A line holds URL-encoded words: JMH's options, then {@code --}, then each parameter's name and value. */
    public static void main(String[] args) throws IOException, CommandLineOptionException {
        ProcessHandle.current().parent().ifPresent(Host::endWith);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<String> words = Stream.of(line.split(" ", -1))
                    .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8))
                    .toList();
            int end = words.indexOf("--");
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .parent(new CommandLineOptions(words.subList(0, end).toArray(String[]::new)));
            for (int i = end + 1; i < words.size(); i += 2) {
                options.param(words.get(i), words.get(i + 1));
            }
            try {
                new Runner(options.build()).run();
                replies.println(DONE);
            } catch (RunnerException e) {
                replies.println(FAILED + origin(e).toString().replaceAll("\\s+", " "));
            }
        }
    }

    /** A fork that waits for its partner spins, so it must not outlive a gate that is killed outright. */
    private static void endWith(ProcessHandle gate) {
        Thread watch = new Thread(() -> {
            gate.onExit().join();
            Runtime.getRuntime().halt(2);
        });
        watch.setDaemon(true);
        watch.start();
    }

    /** JMH carries what a benchmark threw as a suppressed exception of a cause. */
    private static Throwable origin(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause == null) {
            return failure;
        }
        return cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause;
    }
}
