package dev.umpire.cli.files;

import static java.util.Objects.requireNonNull;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.judge.TestSet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A problem package's data folder. It lists the files that it writes, with a digest of each, and later replaces or removes a
 * file only if it is listed and unchanged. A test whose name anything else has taken gets another name.
 */
public final class DataFolder {
    private static final String LIST = ".umpire-tests";
    private static final Pattern ENTRY = Pattern.compile("([0-9a-f]{64})  ((?:sample|secret)/[\\w-]+\\.(?:in|ans))");

    private final Path folder;

    /** Makes the folder, so that a bad path shows before the work does. */
    public DataFolder(String name) {
        folder = GameFiles.path(name);
        OutputFile.makeFolder(name);
    }

    /** Writes the tests, and returns the set with the names that they were given. */
    public TestSet write(TestSet set) {
        try {
            Map<String, String> old = ownFiles();
            Map<String, String> texts = new LinkedHashMap<>();
            List<TestSet.TestFile> named = new ArrayList<>();
            for (TestSet.TestFile test : set.tests()) {
                String name = test.name();
                for (int copy = 2; !isFree(name + ".in", old, texts) || !isFree(name + ".ans", old, texts); copy++) {
                    name = test.name() + "-" + copy;
                }
                texts.put(name + ".in", test.input());
                texts.put(name + ".ans", test.answers());
                named.add(test.named(name));
            }
            // The list comes first and has both sets, so that a run which is cut short disowns no file.
            String entries = entries(
                    texts.keySet(),
                    name -> digest(requireNonNull(texts.get(name)).getBytes(StandardCharsets.UTF_8)));
            OutputFile.write(folder.resolve(LIST).toString(), entries(old.keySet(), old::get) + entries);
            texts.forEach((name, text) -> OutputFile.write(folder.resolve(name).toString(), text));
            for (String name : old.keySet()) {
                if (!texts.containsKey(name)) {
                    Files.delete(folder.resolve(name));
                }
            }
            OutputFile.write(folder.resolve(LIST).toString(), entries);
            return new TestSet(named, set.reach(), set.needsChecker(), set.notes());
        } catch (IOException e) {
            throw BadInputException.cannot("write the tests in", folder, e);
        }
    }

    private boolean isFree(String name, Map<String, String> old, Map<String, String> planned) {
        return !planned.containsKey(name)
                && (old.containsKey(name) || !Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS));
    }

    /** The digests of the listed files that are unchanged. If one file of a test was edited, its twin is left alone too. */
    private Map<String, String> ownFiles() throws IOException {
        Map<String, String> own = new TreeMap<>();
        Path list = folder.resolve(LIST);
        for (String line :
                Files.exists(list) ? Files.readAllLines(list, StandardCharsets.ISO_8859_1) : List.<String>of()) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()
                    && Files.isRegularFile(folder.resolve(entry.group(2)), LinkOption.NOFOLLOW_LINKS)
                    && digest(Files.readAllBytes(folder.resolve(entry.group(2))))
                            .equals(entry.group(1))) {
                own.put(entry.group(2), entry.group(1));
            }
        }
        own.keySet()
                .removeAll(own.keySet().stream()
                        .filter(name -> !own.containsKey(twin(name)) && Files.exists(folder.resolve(twin(name))))
                        .toList());
        return own;
    }

    private static String twin(String name) {
        return name.substring(0, name.lastIndexOf('.')) + (name.endsWith(".in") ? ".ans" : ".in");
    }

    /** In the form that {@code sha256sum -c} reads. */
    private static String entries(Set<String> names, UnaryOperator<String> digests) {
        return names.stream()
                .map(name -> digests.apply(name) + "  " + name + "\n")
                .collect(Collectors.joining());
    }

    private static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
