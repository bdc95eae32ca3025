package dev.umpire.judge.program;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the names that {@code javac} and {@code java} must be told, so that a source's own file may have any. */
final class JavaClasses {
    private static final Pattern PIECE = Pattern.compile(
            "//[^\\n]*|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)++'|[{}]"
                    + "|\\bpublic\\s+(?:(?:final|abstract|strictfp|sealed)\\s+)*(?:class|interface|enum|record)\\s+([\\w$]+)");

    private JavaClasses() {}

    /** The public class at the top level, outside comments and strings. */
    static Optional<String> publicClass(String source) {
        int depth = 0;
        for (Matcher piece = PIECE.matcher(source); piece.find(); ) {
            if (depth == 0 && piece.group(1) != null) {
                return Optional.of(piece.group(1));
            }
            depth += piece.group().equals("{") ? 1 : piece.group().equals("}") ? -1 : 0;
        }
        return Optional.empty();
    }

    /**
     * The full name of a compiled class that has a {@code main} method: the preferred one, or else the first. One that
     * takes no arguments, as Java 25 allows, counts only if there is no other.
     */
    static Optional<String> mainClass(Path classes, String preferred) {
        return mainClass(classes, preferred, "([Ljava/lang/String;)V").or(() -> mainClass(classes, preferred, "()V"));
    }

    private static Optional<String> mainClass(Path classes, String preferred, String descriptor) {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                // The method's name and type stand in the constant pool, the name after its length.
                String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
                if (bytes.contains("\0\4main") && bytes.contains(descriptor)) {
                    names.add(classes.relativize(file)
                            .toString()
                            .replaceFirst("\\.class$", "")
                            .replace('/', '.'));
                }
            }
        } catch (IOException e) {
            throw new CannotJudge("cannot read the compiled classes", e);
        }
        return names.stream()
                .filter(name -> ("." + name).endsWith("." + preferred))
                .findFirst()
                .or(() -> names.stream().findFirst());
    }
}
