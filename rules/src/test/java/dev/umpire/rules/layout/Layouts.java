package dev.umpire.rules.layout;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.types.TypedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Files that are only there for their inputs and layout. */
final class Layouts {
    private Layouts() {}

    /** A slash between spaces stands for a new line. */
    static Arena arena(String statements) {
        String text = lines(statements) + "\nstate moved = 0\nmove moved -> 1 if moved == 0\n";
        return new Arena(new TypedFile(new Source("a.game", text)).stated(), new Budget(), true);
    }

    static String lines(String slashed) {
        return slashed.replaceAll("(^| )/(?= |$)", "\n").replace("\n ", "\n");
    }

    /** The inputs of each answer, as in {@code n=1 a=[2]; n=0 a=[]}. */
    static String read(Arena arena, String text) {
        List<String> answers = new ArrayList<>();
        new LayoutReader(arena)
                .read(
                        text,
                        read -> read.inputs()
                                .forEachAnswer(
                                        arena.rules(),
                                        inputs -> answers.add(
                                                inputs.named(arena.rules().inputVariables()).entrySet().stream()
                                                        .map(Map.Entry::toString)
                                                        .collect(Collectors.joining(" ")))));
        return String.join("; ", answers);
    }
}
