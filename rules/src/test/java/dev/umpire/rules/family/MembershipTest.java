package dev.umpire.rules.family;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Among the values of a wider family, a set contains exactly those that it lists, and measures them as it lists them. */
class MembershipTest {
    private static final IntSet UP_TO_THREE = IntSet.range(0, 3, 1);
    private static final ValueSet INTS = new IntValues(IntSet.range(-1, 4, 1));
    private static final ValueSet FEWER_INTS = new IntValues(IntSet.range(-1, 3, 2));

    @ParameterizedTest
    @EnumSource
    void graphs(Domain.Graphs.Kind kind) {
        var ends = new IntValues(UP_TO_THREE);
        agree(new GraphValues(kind, 3, UP_TO_THREE), lists(new TupleValues(List.of(ends, ends))));
        IntSet any = IntSet.range(0, 12, 1);
        agree(new GraphValues(kind, 4, any), new GraphValues(Domain.Graphs.Kind.DIGRAPHS, 4, any));
    }

    @Test
    void sequences() {
        agree(new PermutationValues(3), lists(INTS));
        agree(new SequenceValues(Domain.Family.Kind.LISTS, FEWER_INTS, IntSet.range(0, 3, 3)), lists(INTS));
        agree(texts("ab"), texts("abc"));
        for (Domain.Family.Kind kind : List.of(Domain.Family.Kind.BAGS, Domain.Family.Kind.SETS)) {
            agree(new SequenceValues(kind, FEWER_INTS, IntSet.range(1, 2, 1)), lists(INTS));
            agree(new SequenceValues(kind, texts("ba"), UP_TO_THREE), lists(texts("bac")));
        }
        agree(new ListedValues(List.of(Value.of("ba"), Value.of(""), Value.of("b"))), texts("abc"));
    }

    @Test
    void aSampleMayTurnEdgesRoundButNotArcs() {
        for (long far : new long[] {4, 1L << 40}) {
            Value written = Value.listOf(List.of(Value.pair(far, 2), Value.pair(3, 1), Value.pair(2, 3)));
            assertThat(new GraphValues(Domain.Graphs.Kind.GRAPHS, far, UP_TO_THREE).normalised(written))
                    .hasToString("[(1, 3), (2, 3), (2, " + far + ")]");
            assertThat(new GraphValues(Domain.Graphs.Kind.DAGS, far, UP_TO_THREE).normalised(written))
                    .hasToString("[(2, 3), (3, 1), (" + far + ", 2)]");
        }
    }

    @Test
    void bagsAreSortedAtAnyDepthAndListsAreNot() {
        ValueSet set = lists(new SequenceValues(Domain.Family.Kind.BAGS, INTS, UP_TO_THREE));
        assertThat(set.normalised(Value.listOf(List.of(Value.list(4, 2), Value.list(1, 0)))))
                .hasToString("[[2, 4], [0, 1]]");
    }

    private static void agree(ValueSet set, ValueSet wider) {
        List<Value> listed = new ArrayList<>();
        for (MemberCursor members = set.inOrder(new Budget()); members.next(); ) {
            listed.add(members.value());
            assertThat(set.size(members.value())).isEqualTo(members.size());
        }
        List<Value> contained = new ArrayList<>();
        for (MemberCursor members = wider.inOrder(new Budget()); members.next(); ) {
            if (set.contains(members.value())) {
                contained.add(members.value());
            }
        }
        assertThat(contained).isNotEmpty().isEqualTo(listed);
        for (boolean turnsFirst : new boolean[] {false, true}) {
            List<Value> unordered = new ArrayList<>();
            for (Members members = set.inAnyOrder(turnsFirst, new Budget()); members.next(); ) {
                unordered.add(members.value());
            }
            assertThat(unordered).containsExactlyInAnyOrderElementsOf(listed);
        }
    }

    private static ValueSet lists(ValueSet elements) {
        return new SequenceValues(Domain.Family.Kind.LISTS, elements, UP_TO_THREE);
    }

    private static ValueSet texts(String alphabet) {
        return new TextValues(
                Value.of(alphabet).items(), IntSet.range(0, alphabet.length() - 1, 1), IntSet.range(0, 2, 1));
    }
}
