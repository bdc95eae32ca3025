package dev.umpire.verifier.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangesTest {

    @Test
    void aGridIsToldCellByCell() {
        assertThat(told(false, texts("...", "..."), texts("...", "..#"))).isEqualTo("v[1][2]: \".\" -> \"#\"");
        assertThat(told(false, list(Value.list(1, 2), Value.list(3, 4)), list(Value.list(0, 2), Value.list(3, 5))))
                .isEqualTo("v[0][0]: 1 -> 0, v[1][1]: 4 -> 5");
        assertThat(told(false, texts("aaaaa", "aaaaa"), texts("bbbbb", "bbbbb")))
                .endsWith("v[1][2]: \"a\" -> \"b\", ... (10 changes)");
    }

    @Test
    void aGraphIsToldByTheEdgesThatGoAndCome() {
        Value one = Value.pair(1, 2);
        Value other = Value.pair(2, 5);

        assertThat(told(true, list(one, other), list(one))).isEqualTo("v: less (2, 5)");
        assertThat(told(true, list(one, one), list())).isEqualTo("v: less (1, 2), (1, 2)");
        assertThat(told(true, list(), list(one))).isEqualTo("v: plus (1, 2)");
        assertThat(told(true, list(one), list(other))).isEqualTo("v: less (1, 2) plus (2, 5)");
    }

    @Test
    void anOrderedListIsToldByPlaceOrByWhatWasStruckOutAndOtherwiseWhole() {
        assertThat(told(false, list(Value.pair(1, 2), Value.pair(3, 4)), list(Value.pair(1, 2), Value.pair(3, 1))))
                .isEqualTo("v[1]: (3, 4) -> (3, 1)");
        assertThat(told(false, texts("ab", "c"), texts("a", "c"))).isEqualTo("v[0]: \"ab\" -> \"a\"");
        assertThat(told(false, texts("ab", "c"), texts("c"))).isEqualTo("v: less \"ab\"");
        assertThat(told(false, texts("ab", "c", "d"), texts("d", "c")))
                .isEqualTo("v: [\"ab\", \"c\", \"d\"] -> [\"d\", \"c\"]");
    }

    @Test
    void aShortListIsShownWholeAndALongOneIsNot() {
        long[] changed = new long[100];
        changed[99] = 7;

        assertThat(told(false, Value.list(1, 2), Value.list(0, 2))).isEqualTo("v: [1, 2] -> [0, 2]");
        assertThat(told(false, Value.list(new long[100]), Value.list(changed))).isEqualTo("v[99]: 0 -> 7");
    }

    private static String told(boolean isBag, Value from, Value to) {
        var variable = new Variable(1, "v", ValueType.of(from), isBag, Variable.Role.STATE);
        return Changes.between(List.of(variable), List.of(from), List.of(to));
    }

    private static Value texts(String... rows) {
        return Value.listOf(Stream.of(rows).map(Value::of).toList());
    }

    private static Value list(Value... elements) {
        return Value.listOf(List.of(elements));
    }
}
