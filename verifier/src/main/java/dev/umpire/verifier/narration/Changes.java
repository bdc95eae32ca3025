package dev.umpire.verifier.narration;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a move changed: a short value whole, and of a grid, a graph or a long list only what differs. */
final class Changes {
    private static final int MOST_PIECES = 8;

    /** A text or a list of ints up to this long is shown whole. */
    private static final int LONGEST_WHOLE = 80;

    private final List<String> pieces = new ArrayList<>();

    private Changes() {}

    /** Such as {@code x: 0 -> 1}, {@code g[1][2]: "." -> "#"} or {@code t: less (2, 5)}. */
    static String between(List<Variable> variables, List<Value> from, List<Value> to) {
        var words = new StringJoiner(", ").setEmptyValue("changes nothing");
        for (int i = 0; i < variables.size(); i++) {
            var changes = new Changes();
            changes.add(variables.get(i).name(), variables.get(i).isBag(), from.get(i), to.get(i));
            if (!changes.pieces.isEmpty()) {
                words.add(few(changes.pieces, "change"));
            }
        }
        return words.toString();
    }

    private void add(String name, boolean isBag, Value from, Value to) {
        if (from.equals(to)) {
            return;
        }
        if (isShort(from) && isShort(to)) {
            whole(name, from, to);
        } else if (from.length() == to.length() && !isBag) {
            elementwise(name, from, to);
        } else if (isBag || isWithin(to, from) || isWithin(from, to)) {
            pieces.add(name + ": "
                    + Stream.of(named("less", from, to), named("plus", to, from))
                            .flatMap(Optional::stream)
                            .collect(Collectors.joining(" ")));
        } else {
            whole(name, from, to);
        }
    }

    /** The rows of a grid keep their length, and are gone through cell by cell. */
    private void elementwise(String name, Value from, Value to) {
        for (int i = 0; i < from.length(); i++) {
            Value before = from.at(i);
            Value after = to.at(i);
            if (before.equals(after)) {
                continue;
            }
            boolean isRow = !from.isFlat()
                    && before.type().isSequence()
                    && !before.isTuple()
                    && before.length() == after.length();
            if (isRow) {
                elementwise(name + "[" + i + "]", before, after);
            } else {
                add(name + "[" + i + "]", false, before, after);
            }
        }
    }

    private void whole(String name, Value from, Value to) {
        pieces.add(name + ": " + EvaluationError.brief(from) + " -> " + EvaluationError.brief(to));
    }

    private static boolean isShort(Value value) {
        return !value.type().isSequence() || (value.isFlat() && value.length() <= LONGEST_WHOLE);
    }

    /** Whether one list is what is left of another when some elements are struck out. */
    private static boolean isWithin(Value rest, Value all) {
        int matched = 0;
        for (int i = 0; i < all.length() && matched < rest.length(); i++) {
            matched += all.at(i).equals(rest.at(matched)) ? 1 : 0;
        }
        return all.type() == Type.LIST && matched == rest.length();
    }

    /** The word and then the elements of one list that the other lacks, counting repeats, if there are any. */
    private static Optional<String> named(String word, Value one, Value other) {
        Map<Value, Integer> counts = new HashMap<>();
        other.elements().forEach(element -> counts.merge(element, 1, Integer::sum));
        List<String> extra = new ArrayList<>();
        for (Value element : one.elements()) {
            if (counts.merge(element, -1, Integer::sum) < 0) {
                extra.add(EvaluationError.brief(element));
            }
        }
        return extra.isEmpty() ? Optional.empty() : Optional.of(word + " " + few(extra, "element"));
    }

    private static String few(List<String> all, String noun) {
        return all.size() <= MOST_PIECES
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, MOST_PIECES)) + ", ... (" + Words.count(all.size(), noun) + ")";
    }
}
