package dev.umpire.prover.automata;

import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sums, comparisons and choices of quantities, and the tracks that they stand on. */
final class Quantities {
    private static final int MOST_BRANCHES = 256;

    final Relations relations;
    private final Set<Integer> hidden = new HashSet<>();

    /** By a negative number that stands in a form as a track does. */
    private final Map<Integer, Counter> counters = new HashMap<>();

    private int tracks;

    /** A count of digits, such as {@code popcount}. No automaton holds its value, but one can test its size or its residue. */
    interface Counter {
        /** That the count is this value: modulo the modulus if it wraps, and otherwise with the modulus standing for any more. */
        Relation is(int value, int modulus, boolean wraps);
    }

    /** A value as a natural number n on one track: n itself, or {@code -n - 1}, which has the opposite binary digits. */
    record Natural(Relation guard, int track, boolean isInverted) {
        Quantity.Branch branch() {
            return new Quantity.Branch(
                    guard, isInverted ? LinearForm.track(track).times(-1).plus(-1) : LinearForm.track(track));
        }
    }

    /** The first tracks are kept for the caller. */
    Quantities(Relations relations, int kept) {
        this.relations = relations;
        tracks = kept;
    }

    int newTrack() {
        return tracks++;
    }

    private int hide(int track) {
        hidden.add(track);
        return track;
    }

    LinearForm counting(Counter counter) {
        int number = -1 - counters.size();
        counters.put(number, counter);
        return LinearForm.track(number);
    }

    Quantity of(LinearForm form) {
        return new Quantity(List.of(new Quantity.Branch(relations.truth(true), form)));
    }

    Quantity of(long number) {
        return of(LinearForm.of(number));
    }

    Quantity on(int track) {
        return of(LinearForm.track(track));
    }

    /** 1 where a relation holds, and otherwise 0. */
    Quantity of(Relation truth) {
        return choice(truth, of(1), of(0));
    }

    Quantity of(List<Quantity.Branch> branches) {
        if (branches.size() > MOST_BRANCHES) {
            throw new OutOfReach("it has too many cases for automata");
        }
        return new Quantity(
                branches.stream().filter(branch -> !branch.guard().isEmpty()).toList());
    }

    Quantity combine(Quantity a, Quantity b, BinaryOperator<LinearForm> how) {
        return flatMap(a, first -> b.map(second -> how.apply(first, second)));
    }

    /** What a function makes of each branch's form, under that branch's guard. */
    Quantity flatMap(Quantity quantity, Function<LinearForm, Quantity> function) {
        List<Quantity.Branch> branches = new ArrayList<>();
        quantity.branches().forEach(branch -> branches.addAll(under(branch.guard(), function.apply(branch.form()))));
        return of(branches);
    }

    private List<Quantity.Branch> under(Relation guard, Quantity quantity) {
        return quantity.branches().stream()
                .map(branch -> new Quantity.Branch(relations.and(guard, branch.guard()), branch.form()))
                .toList();
    }

    Quantity choice(Relation test, Quantity then, Quantity otherwise) {
        return of(Stream.concat(under(test, then).stream(), under(relations.not(test), otherwise).stream())
                .toList());
    }

    Relation equal(Quantity a, Quantity b) {
        return test(combine(a, b, LinearForm::minus), relations::isZero);
    }

    Relation atMost(Quantity a, Quantity b) {
        return test(combine(a, b, LinearForm::minus), relations::isAtMostZero);
    }

    Relation less(Quantity a, Quantity b) {
        return atMost(a.map(form -> form.plus(1)), b);
    }

    private Relation test(Quantity difference, Function<LinearForm, Relation> sign) {
        // Past the constant, a greater count changes no sign.
        Quantity plain = flatMap(
                difference,
                form -> form.terms().size() == 1 && form.terms().firstKey() < 0
                        ? counted(form, Math.abs(form.constant()) + 1, false)
                        : of(form));
        return relations.or(plain.branches().stream()
                .map(branch -> closed(relations.and(branch.guard(), sign.apply(withoutCounts(branch.form()))), -1))
                .toList());
    }

    /** A form with each count in it replaced by its residue, or by its size up to the modulus. */
    Quantity counted(LinearForm form, long modulus, boolean wraps) {
        Counter counter = form.isConstant() ? null : counters.get(form.terms().firstKey());
        if (counter == null) {
            return of(form);
        }
        if (modulus < 1 || modulus > Long.SIZE + 1) {
            throw new OutOfReach("a count of digits is held against too large a number");
        }
        List<Quantity.Branch> values = IntStream.range(0, (int) modulus + (wraps ? 0 : 1))
                .mapToObj(value -> new Quantity.Branch(
                        counter.is(value, (int) modulus, wraps),
                        form.with(form.terms().firstKey(), value)))
                .toList();
        return flatMap(of(values), rest -> counted(rest, modulus, wraps));
    }

    private static LinearForm withoutCounts(LinearForm form) {
        if (!form.isConstant() && form.terms().firstKey() < 0) {
            throw new OutOfReach("automata can test a count of digits only against a constant or a residue");
        }
        return form;
    }

    /** A relation for some numbers on its hidden tracks, but for the one that is kept. */
    private Relation closed(Relation relation, int kept) {
        return relations.exists(track -> track != kept && hidden.contains(track), relation);
    }

    /** A quantity where it is not negative, and where it is. Each guard has no hidden track but its own. */
    List<Natural> naturals(Quantity quantity) {
        return Stream.of(false, true)
                .map(isInverted -> natural(quantity, isInverted))
                .filter(natural -> !natural.guard().isEmpty())
                .toList();
    }

    Natural natural(Quantity quantity, boolean isInverted) {
        OptionalInt plain = quantity.branches().size() == 1
                ? withoutCounts(quantity.branches().get(0).form()).plainTrack()
                : OptionalInt.empty();
        if (plain.isPresent()) {
            return new Natural(
                    isInverted
                            ? relations.truth(false)
                            : closed(quantity.branches().get(0).guard(), plain.getAsInt()),
                    plain.getAsInt(),
                    isInverted);
        }
        int track = hide(newTrack());
        LinearForm value =
                new Natural(relations.truth(true), track, isInverted).branch().form();
        return new Natural(
                relations.or(quantity.branches().stream()
                        .map(branch -> closed(
                                relations.and(
                                        branch.guard(),
                                        relations.isZero(
                                                withoutCounts(branch.form()).minus(value))),
                                track))
                        .toList()),
                track,
                isInverted);
    }

    /** That a relation on tracks 0, 1, ... holds of these arguments. It is false where one is negative. */
    Relation holds(Relation relation, List<Quantity> arguments) {
        List<Natural> naturals =
                arguments.stream().map(argument -> natural(argument, false)).toList();
        Relation result = relations.reading(
                relation,
                relation.tracks().stream()
                        .mapToInt(track -> naturals.get(track).track())
                        .toArray());
        for (int i = 0; i < naturals.size(); i++) {
            int track = naturals.get(i).track();
            boolean isLastUse = naturals.stream().skip(i + 1L).noneMatch(later -> later.track() == track);
            result = relations.exists(
                    each -> each == track && isLastUse && hidden.contains(track),
                    relations.and(result, naturals.get(i).guard()));
        }
        return result;
    }

    /** The natural number that a relation gives on its last track for these arguments. It must give just one. */
    Natural resultOf(Relation function, List<Quantity> arguments, boolean isInverted) {
        int track = newTrack();
        Relation guard = holds(
                function,
                Stream.concat(arguments.stream(), Stream.of(on(track))).toList());
        return new Natural(guard, hide(track), isInverted);
    }
}
