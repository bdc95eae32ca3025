package dev.umpire.rules.play;

import dev.umpire.bruteforce.indexed.Box;
import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** The elements and lengths that one sequence or grid has had, from which its {@link WordCode} is chosen. */
final class SeenElements {
    private static final int MOST_LETTERS = 64;

    /** Ints that have outgrown their code once get all that their bits can hold, and after that this many more bits. */
    private static final int SPARE_BITS = 2;

    private final Mechanics mechanics;
    private final Variable variable;
    private final boolean isText;
    private final TreeSet<Long> letters = new TreeSet<>();
    private long least;
    private long greatest;
    private long longest = 1;
    private int outgrowings;

    SeenElements(Mechanics mechanics, Variable variable) {
        this.mechanics = mechanics;
        this.variable = variable;
        isText = variable.type() == ValueType.TEXT || variable.type() == ValueType.GRID;
        // The letters that moves write are sure to be needed.
        mechanics.moves().stream()
                .filter(move ->
                        move.targets().stream().anyMatch(each -> each.variable().equals(variable)))
                .flatMap(move -> Uses.within(List.of(), move.parts().expressions()).stream())
                .forEach(expr -> {
                    if (isText && expr instanceof Expr.Constant text && text.type() == ValueType.TEXT) {
                        see(text.value().shared());
                    }
                });
    }

    SeenElements copy() {
        var copy = new SeenElements(mechanics, variable);
        copy.letters.addAll(letters);
        copy.least = least;
        copy.greatest = greatest;
        copy.longest = longest;
        copy.outgrowings = outgrowings;
        return copy;
    }

    void see(Question question, int slot) {
        long length = see(question.rows[slot]);
        if (variable.type().isNested()) {
            for (Value row : question.nested[slot].elements()) {
                length += see(row.shared());
            }
        }
        longest = Math.max(longest, length);
    }

    void allowFor(Declined declined) {
        if (declined.reason() == Declined.Reason.ELEMENT) {
            see(new long[] {declined.amount()});
            outgrowings++;
        } else if (declined.reason() == Declined.Reason.LENGTH) {
            outgrowings = Math.min(outgrowings, 1);
        }
    }

    long longest() {
        return longest;
    }

    /** Empty if they do not fit in a word. */
    Optional<WordCode> code() {
        if (least < -Box.NEAR || greatest > Box.NEAR || letters.size() > MOST_LETTERS) {
            return Optional.empty();
        }
        int bits = WordCode.bitsFor(isText ? letters.size() - 1 : greatest - least);
        long room = WordCode.ROOM / longest;
        if (bits > room) {
            return Optional.empty();
        }
        if (!isText) {
            long roomy = 1L << Math.min(room, outgrowings > 1 ? bits + SPARE_BITS : bits);
            return Optional.of(WordCode.ofInts(least, outgrowings > 0 ? roomy : greatest - least + 1));
        }
        return Optional.of(WordCode.ofLetters(
                letters.isEmpty()
                        ? new long[1]
                        : letters.stream().mapToLong(each -> each).toArray()));
    }

    private int see(long[] sequence) {
        for (int i = 0; i < Math.min(sequence.length, WordCode.ROOM); i++) {
            least = Math.min(least, sequence[i]);
            greatest = Math.max(greatest, sequence[i]);
            if (isText && letters.size() <= MOST_LETTERS) {
                letters.add(sequence[i]);
            }
        }
        return sequence.length;
    }
}
