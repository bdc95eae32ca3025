package dev.umpire.rules.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.tree.Domain;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each family has as many members as the literature says, and listing them costs about what they weigh. */
class CountsTest {
    private static final IntSet ANY = IntSet.range(0, Long.MAX_VALUE, 1);
    private static final long STEPS_A_NUMBER = 50;

    /** Cayley's n^(n-2), (n-1)!, and OEIS A006125, A001187, A053763 and A003024, from n = 0. */
    @ParameterizedTest
    @CsvSource({
        "TREES, 0 1 1 3 16 125 1296 16807",
        "ROOTED_TREES, 0 1 1 2 6 24 120 720 5040",
        "GRAPHS, 1 1 2 8 64 1024",
        "CONNECTED_GRAPHS, 0 1 1 4 38 728 26704",
        "DIGRAPHS, 1 1 4 64 4096",
        "DAGS, 1 1 3 25 543 29281"
    })
    void graphs(Domain.Graphs.Kind kind, String counts) {
        String[] expected = counts.split(" ");
        for (int n = 0; n < expected.length; n++) {
            assertThat(count(new GraphValues(kind, n, ANY))).as("n = " + n).isEqualTo(Long.parseLong(expected[n]));
        }
    }

    @Test
    void familiesThatLeaveLittleChoice() {
        assertThat(count(new GraphValues(Domain.Graphs.Kind.DAGS, 6, only(15)))).isEqualTo(720);
        assertThat(count(new GraphValues(Domain.Graphs.Kind.GRAPHS, 30, only(434))))
                .isEqualTo(435);
        assertThat(count(sets(ints(1, 5000), only(5000)))).isEqualTo(1);
        assertThat(count(sets(ints(1, 40), only(38)))).isEqualTo(780);
        assertThat(inOrder(sets(new TupleValues(List.of(ints(1, 6), ints(1, 6))), only(35))))
                .isEqualTo(36);
    }

    @Test
    void permutationsSetsAndBags() {
        assertThat(LongStream.rangeClosed(-1, 6).map(n -> count(new PermutationValues(n))))
                .containsExactly(0L, 1L, 1L, 2L, 6L, 24L, 120L, 720L);
        assertThat(count(sets(ints(1, 12), ANY))).isEqualTo(4096);
        assertThat(count(new SequenceValues(Domain.Family.Kind.BAGS, ints(1, 8), only(5))))
                .isEqualTo(792);
        assertThat(count(sets(new TupleValues(List.of(ints(0, 2), ints(0, 2))), ANY)))
                .isEqualTo(512);
    }

    @Test
    void aSetThatNeedsMoreElementsThanThereAreIsEmptyAtOnce() {
        ValueSet fifteen = new SequenceValues(Domain.Family.Kind.BAGS, ints(1, 3), only(4));
        assertThat(sets(fifteen, IntSet.range(16, 100_000, 1)).isEmpty()).isTrue();
        assertThat(sets(fifteen, only(15)).isEmpty()).isFalse();
        assertThat(sets(sets(ints(1, 4), only(2)), only(7)).isEmpty()).isTrue();
        assertThat(inOrder(sets(sets(ints(1, 4), only(2)), only(6)))).isEqualTo(1);
    }

    @Test
    void aHugeFamilyGivesItsFirstMembersAtOnce() {
        long huge = 1_000_000_000_000L;
        for (ValueSet set : List.of(
                new GraphValues(Domain.Graphs.Kind.DAGS, huge, ANY),
                new GraphValues(Domain.Graphs.Kind.GRAPHS, huge, only(3)),
                new GraphValues(Domain.Graphs.Kind.TREES, 500, ANY),
                new GraphValues(Domain.Graphs.Kind.ROOTED_TREES, 500, ANY),
                sets(new TupleValues(List.of(ints(0, huge), ints(0, huge))), IntSet.range(1, huge, 1)),
                sets(ints(1, huge), only(100)))) {
            var budget = new Budget();
            MemberCursor members = set.bySize(budget);
            budget.runWithin(1_000_000, () -> {
                for (int i = 0; i < 20; i++) {
                    assertThat(members.next() && set.contains(members.value())).isTrue();
                }
            });
        }
    }

    @Test
    void aFamilyOfMembersThatAreTooLongStops() {
        for (ValueSet set : List.of(
                new PermutationValues(1_000_000_000),
                new GraphValues(Domain.Graphs.Kind.TREES, Long.MAX_VALUE, ANY),
                new SequenceValues(Domain.Family.Kind.LISTS, new PermutationValues(1L << 40), only(2)))) {
            assertThatThrownBy(() -> set.inOrder(new Budget()).next()).isInstanceOf(LimitReached.class);
        }
    }

    /** The number of members, which come in strictly ascending order and within a fixed cost for each of their numbers. */
    private static long count(ValueSet set) {
        var budget = new Budget();
        long count = 0;
        long numbers = 10;
        long[] last = {};
        for (MemberCursor members = set.bySize(budget); members.next(); count++) {
            long[] key = LongStream.concat(LongStream.of(members.size()), LongStream.of(members.rank()))
                    .toArray();
            assertThat(Arrays.compare(last, key) < 0 && set.contains(members.value()))
                    .as(() -> members.value().toString())
                    .isTrue();
            last = key;
            numbers += key.length;
        }
        assertThat(budget.steps()).isLessThan(STEPS_A_NUMBER * numbers);
        assertThat(inOrder(set)).isEqualTo(count);
        return count;
    }

    private static long inOrder(ValueSet set) {
        long count = 0;
        for (MemberCursor members = set.inOrder(new Budget()); members.next(); ) {
            count++;
        }
        return count;
    }

    private static ValueSet sets(ValueSet elements, IntSet lengths) {
        return new SequenceValues(Domain.Family.Kind.SETS, elements, lengths);
    }

    private static ValueSet ints(long low, long high) {
        return new IntValues(IntSet.range(low, high, 1));
    }

    private static IntSet only(long number) {
        return IntSet.range(number, number, 1);
    }
}
