package dev.umpire.prover.digits;

import dev.umpire.bruteforce.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes relations in one numeration. */
public final class Relations {
    private final Numeration numeration;
    private final DfaAlgebra algebra;
    private final Comparisons comparisons;
    private final Relation always;
    private final Relation never;

    public Relations(Numeration numeration, Budget budget) {
        this.numeration = numeration;
        algebra = new DfaAlgebra(numeration, budget);
        comparisons = new Comparisons(numeration, algebra);
        always = new Relation(comparisons.of(LinearForm.of(0), true), "zero 0");
        never = new Relation(comparisons.of(LinearForm.of(1), true), "zero 1");
    }

    public Numeration numeration() {
        return numeration;
    }

    public Relation truth(boolean truth) {
        return truth ? always : never;
    }

    public Relation isZero(LinearForm form) {
        return form.isConstant()
                ? truth(form.constant() == 0)
                : new Relation(comparisons.of(form, true), "zero " + spelt(form));
    }

    public Relation isAtMostZero(LinearForm form) {
        return form.isConstant()
                ? truth(form.constant() <= 0)
                : new Relation(comparisons.of(form, false), "atmost " + spelt(form));
    }

    private static String spelt(LinearForm form) {
        var words = new StringBuilder().append(form.constant());
        form.terms().forEach((track, coefficient) -> words.append(" " + coefficient + " " + track));
        return words.toString();
    }

    /**
     * The relation on tracks 0, 1, ... of the well-formed words that an automaton accepts; empty unless leading zeros make no
     * difference to it, since it would then say nothing about numbers.
     */
    public Optional<Relation> table(int count, long start, Dfa.Transitions transitions, LongPredicate accepts) {
        Dfa dfa = algebra.wellFormed(algebra.explore(IntStream.range(0, count).toArray(), start, transitions, accepts));
        return dfa.next(0, 0) == 0 ? Optional.of(new Relation(dfa, "table")) : Optional.empty();
    }

    /** The relation with its i-th track read from {@code sources[i]}. */
    public Relation reading(Relation relation, int... sources) {
        return new Relation(
                algebra.reading(relation.dfa, sources),
                IntStream.of(sources).mapToObj(track -> " " + track).collect(Collectors.joining("", "reading", "")),
                relation);
    }

    public Relation and(Relation a, Relation b) {
        if (a == always || b == never || a.equals(b)) {
            return b;
        }
        return b == always || a == never ? a : new Relation(algebra.and(a.dfa, b.dfa), "and", a, b);
    }

    public Relation and(List<Relation> all) {
        return all.stream().reduce(always, this::and);
    }

    public Relation or(Relation a, Relation b) {
        if (a == never || b == always) {
            return b;
        }
        return b == never || a == always ? a : new Relation(algebra.or(a.dfa, b.dfa), "or", a, b);
    }

    public Relation or(List<Relation> all) {
        return all.stream().reduce(never, this::or);
    }

    public Relation not(Relation relation) {
        return relation == always || relation == never
                ? truth(relation == never)
                : new Relation(algebra.not(relation.dfa), "not", relation);
    }

    public Relation without(Relation kept, Relation removed) {
        return and(kept, not(removed));
    }

    /** The relation, for some numbers on those of its tracks that pass a test. */
    public Relation exists(IntPredicate isBound, Relation relation) {
        Relation result = relation;
        for (int i = relation.dfa.tracks.length - 1; i >= 0; i--) {
            int track = relation.dfa.tracks[i];
            result = isBound.test(track)
                    ? new Relation(algebra.exists(track, result.dfa), "exists " + track, result)
                    : result;
        }
        return result;
    }

    /** The relation on tracks 0 to {@code count - 1}, which include all of its own. */
    public Relation widened(Relation relation, int count) {
        Relation all = table(count, 0, (state, letter) -> 0, state -> true).orElseThrow();
        return new Relation(algebra.and(all.dfa, relation.dfa), "and", all, relation);
    }

    /** The numbers of its first word, in the order of its tracks; empty if there is none, or if one passes 64 bits. */
    public Optional<long[]> first(Relation relation) {
        return relation.dfa.firstWord().flatMap(word -> numeration.numbers(word, relation.dfa.tracks.length));
    }
}
