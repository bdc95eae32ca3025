package dev.umpire.bench.gate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How near a change is to each class, by the names that class files mention. It cannot see reflection, resources or
 * libraries, so it is good for choosing what to measure first, and never for skipping anything.
 */
final class Reach {
    static final int OUT_OF_REACH = Integer.MAX_VALUE;
    private static final Pattern NAME = Pattern.compile("dev/umpire/[\\w/$]+");
    private static final String SUFFIX = ".class";

    /** The bytes of each class file, one to a char, by a name such as {@code dev/umpire/Thing}. */
    private final Map<String, String> before;

    private final Map<String, String> after;
    private final Map<String, Integer> distances = new HashMap<>();

    Reach(List<Path> oldFolders, List<Path> newFolders) throws IOException {
        before = read(oldFolders);
        after = read(newFolders);
    }

    /** The fewest mentions that lead from the class to one that differs between the builds. */
    int distance(String className) {
        return distances.computeIfAbsent(className.replace('.', '/'), this::search);
    }

    private int search(String start) {
        Set<String> seen = new HashSet<>();
        Set<String> layer = after.containsKey(start) ? Set.of(start) : Set.of();
        for (int steps = 0; !layer.isEmpty(); steps++) {
            if (layer.stream().anyMatch(name -> !after.getOrDefault(name, "").equals(before.get(name)))) {
                return steps;
            }
            seen.addAll(layer);
            layer = layer.stream()
                    .flatMap(name -> NAME.matcher(after.getOrDefault(name, "")).results())
                    .map(MatchResult::group)
                    .filter(name -> after.containsKey(name) && !seen.contains(name))
                    .collect(Collectors.toSet());
        }
        return OUT_OF_REACH;
    }

    private static Map<String, String> read(List<Path> folders) throws IOException {
        Map<String, String> classes = new HashMap<>();
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(SUFFIX)).toList()) {
                    String name = folder.relativize(file).toString();
                    classes.put(
                            name.substring(0, name.length() - SUFFIX.length()),
                            Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return classes;
    }
}
