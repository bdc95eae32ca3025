package dev.umpire.rules.layout;

import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a value of any type into a hole: the opposite of {@link Value#printed}. */
final class ValueReader {
    private ValueReader() {}

    /** A list whose length is not known takes the rest of the line, which only the line's last item may do. */
    static void fill(Hole hole, Item item, boolean endsLine) {
        InputTokens tokens = item.state.tokens;
        switch (hole.extent.type.kind()) {
            case INT -> hole.set(Value.of(tokens.number(hole.extent.name)), tokens.line());
            case TEXT -> hole.set(Value.of(text(hole, tokens, endsLine)), tokens.line());
            case BOOL -> hole.set(oneOf(List.of(Value.of(false), Value.of(true)), item, hole), tokens.line());
            case PLAYER -> {
                Rules rules = item.state.arena.rules();
                List<Value> players = IntStream.rangeClosed(0, Rules.DRAW)
                        .mapToObj(rules::player)
                        .toList();
                hole.set(oneOf(players, item, hole), tokens.line());
            }
            case LIST, TUPLE, UNKNOWN -> parts(hole, item, endsLine);
        }
    }

    private static String text(Hole hole, InputTokens tokens, boolean endsLine) {
        int length = hole.length();
        if (length == 0 || (length < 0 && hole.extent.mayBeEmpty() && !tokens.lineGoesOn(true))) {
            return "";
        }
        return endsLine && hole.extent.mayHoldSpaces() ? tokens.restOfLine() : tokens.word(hole.extent.name);
    }

    private static Value oneOf(List<Value> values, Item item, Hole hole) {
        String word = item.state.tokens.word(hole.extent.name);
        return values.stream()
                .filter(value -> value.printed().equals(word))
                .findFirst()
                .orElseThrow(() -> item.impossible(Value.of(word)));
    }

    private static void parts(Hole hole, Item item, boolean endsLine) {
        InputTokens tokens = item.state.tokens;
        int length = hole.length();
        if (length > 0 && hole.extent.type == ValueType.LIST && hole.isBlank() && !hole.keepsParts()) {
            ints(hole, length, tokens);
            return;
        }
        for (int i = 0; i < length; i++) {
            Hole part = hole.part(i);
            fill(part, item, endsLine && i == length - 1);
            // Putting it together now lets go of its parts.
            part.value();
        }
        if (length < 0) {
            for (length = 0; !endsLine || tokens.lineGoesOn(hole.extent.mayBeEmpty()); length++) {
                int before = tokens.position();
                if (endsLine) {
                    fill(hole.part(length), item, false);
                }
                if (tokens.position() == before) {
                    throw item.state.obstacle(item.expr.span(), "nothing before it says how long it is");
                }
            }
            hole.setLength(length);
        }
    }

    /** The commonest long value, which needs no hole for each element. */
    private static void ints(Hole hole, int length, InputTokens tokens) {
        Extent element = hole.extent.part(0);
        IntValues allowed = element.values() instanceof IntValues ints ? ints : null;
        long[] numbers = new long[length];
        int firstLine = 0;
        for (int i = 0; i < length; i++) {
            numbers[i] = tokens.number(element.name);
            firstLine = i == 0 ? tokens.line() : firstLine;
            if (allowed != null && !allowed.ints().contains(numbers[i])) {
                element.check(Value.of(numbers[i]), tokens.line());
            }
        }
        hole.set(Value.sharing(Type.LIST, numbers), firstLine);
    }
}
