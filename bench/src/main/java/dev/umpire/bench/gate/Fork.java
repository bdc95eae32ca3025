package dev.umpire.bench.gate;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A fresh JVM of one build, in which JMH runs cases one after another. */
final class Fork implements AutoCloseable {
    private final Build build;
    private final Path scratch;
    private final Path result;
    private final Process host;
    private final BufferedReader replies;
    private final PrintStream requests;

    /** The launcher is the words to put before the JVM's command, if any. */
    Fork(Build build, List<String> launcher) throws IOException {
        this.build = build;
        scratch = Files.createTempDirectory(build.root(), "jmh");
        result = scratch.resolve("result.json");
        List<String> command = new ArrayList<>(launcher);
        command.addAll(build.host(scratch));
        host = new ProcessBuilder(command)
                .directory(build.root().toFile())
                .redirectErrorStream(true)
                .start();
        replies = host.inputReader(StandardCharsets.UTF_8);
        requests = new PrintStream(host.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** JMH's result for one case, run with these options beside the usual ones. */
    JsonNode run(Case of, List<String> options) {
        List<String> words = new ArrayList<>(List.of("^" + Pattern.quote(of.benchmark()) + "$"));
        words.addAll(options);
        words.addAll(List.of("-bm", of.mode().isEmpty() ? "avgt" : of.mode(), "-tu", "ns", "-f", "0", "-wf", "0"));
        words.addAll(List.of("-foe", "true", "-si", "false", "-prof", "gc", "-prof", WorkProfiler.class.getName()));
        words.addAll(List.of("-v", "SILENT", "-rf", "json", "-rff", result.toString(), "--"));
        of.params().forEach((param, value) -> words.addAll(List.of(param, value)));
        requests.println(words.stream()
                .map(word -> URLEncoder.encode(word, StandardCharsets.UTF_8))
                .collect(Collectors.joining(" ")));
        String reply = reply();
        if (!reply.equals(Host.DONE)) {
            throw new GateException(of.label() + " failed in the " + build.name() + " build: " + reply);
        }
        return ResultFile.read(result).first();
    }

    long pid() {
        return host.pid();
    }

    /** Whatever the benchmark prints comes first, and need not end its line. */
    private String reply() {
        StringJoiner said = new StringJoiner("\n", "JMH stopped\n", "");
        try {
            for (String line = replies.readLine(); line != null; line = replies.readLine()) {
                if (line.endsWith(Host.DONE)) {
                    return Host.DONE;
                }
                if (line.contains(Host.FAILED)) {
                    return line.substring(line.indexOf(Host.FAILED) + Host.FAILED.length());
                }
                said.add(line);
            }
        } catch (IOException e) {
            said.add(e.getMessage());
        }
        return said.toString();
    }

    /** Also empties the temporary folder, where each fork that proves anything unpacks Z3. */
    @Override
    public void close() throws IOException {
        List<ProcessHandle> children = host.descendants().toList();
        host.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        host.onExit().join();
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
