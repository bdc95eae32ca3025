package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.GraphValues;
import dev.umpire.rules.family.IntValues;
import dev.umpire.rules.family.ListedValues;
import dev.umpire.rules.family.PermutationValues;
import dev.umpire.rules.family.SequenceValues;
import dev.umpire.rules.family.TextValues;
import dev.umpire.rules.family.TupleValues;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes a member in another order that means the same: bags shuffled, and edges shuffled and turned round. */
final class Scrambling implements ValueSet.Visitor<Value> {
    private final Value member;
    private final Random random;

    Scrambling(Value member, Random random) {
        this.member = member;
        this.random = random;
    }

    @Override
    public Value ints(IntValues set) {
        return member;
    }

    @Override
    public Value listed(ListedValues set) {
        return member;
    }

    @Override
    public Value tuples(TupleValues set) {
        return Value.tuple(IntStream.range(0, member.length())
                .mapToObj(i -> set.parts().get(i).accept(new Scrambling(member.at(i), random)))
                .toList());
    }

    @Override
    public Value sequences(SequenceValues set) {
        List<Value> elements = member.elements().stream()
                .map(each -> set.elements().accept(new Scrambling(each, random)))
                .toList();
        return set.kind() == Domain.Family.Kind.LISTS ? Value.listOf(elements) : shuffled(elements);
    }

    @Override
    public Value texts(TextValues set) {
        return member;
    }

    @Override
    public Value permutations(PermutationValues set) {
        return member;
    }

    /** A rooted tree's edge names the parent first. */
    @Override
    public Value graphs(GraphValues set) {
        boolean turnsRound = !set.kind().isDirected() && set.kind() != Domain.Graphs.Kind.ROOTED_TREES;
        return shuffled(member.elements().stream()
                .map(edge -> turnsRound && random.nextBoolean() ? Value.pair(edge.shared()[1], edge.shared()[0]) : edge)
                .toList());
    }

    /** In some other order, if there is one. */
    private Value shuffled(List<Value> elements) {
        List<Value> shuffled = new ArrayList<>(elements);
        Collections.shuffle(shuffled, random);
        if (shuffled.equals(elements)) {
            Collections.reverse(shuffled);
        }
        return Value.listOf(shuffled);
    }
}
