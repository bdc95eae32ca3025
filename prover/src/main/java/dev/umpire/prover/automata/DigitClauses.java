package dev.umpire.prover.automata;

import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Translates clauses. A {@code for} over a range gets a track, and one over a written list is unrolled. */
final class DigitClauses {
    private static final int MOST_WAYS = 256;

    private final DigitReader reader;

    /**
     * The ways through some clauses in which each unrolled {@code for} has one value.
     *
     * @param guard which numbers on the tracks make a way
     * @param tracks those of the other {@code for}s
     * @param farEnds what was left out of the guard and the setting: that each range with a large end stays within it
     */
    record Passage(Setting setting, Relation guard, List<Integer> tracks, List<Supplier<Relation>> farEnds) {}

    /** A range's value in terms of a track, and the numbers on that track that it has. */
    record Run(Quantity value, Relation isFromStart, Supplier<Relation> isToEnd, boolean endsFar, Relations relations) {
        Relation isWithin() {
            return relations.and(isFromStart, isToEnd.get());
        }
    }

    DigitClauses(DigitReader reader) {
        this.reader = reader;
    }

    Run run(Domain.Range range, int track, Setting setting) {
        Quantities ints = reader.ints;
        Quantity low = reader.number(range.low(), setting);
        Optional<Quantity> high = range.high().map(end -> reader.number(end, setting));
        Quantity step = reader.few(reader.number(range.step(), setting), setting)
                .orElseThrow(() -> DigitReader.beyond(range.span()));
        reader.failsIf(ints.atMost(step, ints.of(0)), setting);
        // Where it can, the track holds the value itself, which keeps automata small.
        boolean isPlain = step.equals(ints.of(1)) && ints.less(low, ints.of(0)).isEmpty();
        Quantity value = isPlain
                ? ints.on(track)
                : reader.combined(
                        Op.ADD, low, step.map(each -> LinearForm.track(track).times(each.constant())));
        boolean endsFar = high.filter(end -> end.isConstantInEachBranch()
                        && ints.atMost(end, ints.of(DigitReader.FEW)).isEmpty())
                .isPresent();
        return new Run(
                value,
                isPlain ? ints.atMost(low, value) : reader.relations.truth(true),
                () -> high.map(end -> ints.atMost(value, end)).orElse(reader.relations.truth(true)),
                endsFar,
                reader.relations);
    }

    /** With {@code dropsFarEnds}, large constant ends are set aside, since they multiply the states of all that follows. */
    List<Passage> passages(List<? extends Clause> clauses, Setting setting, boolean dropsFarEnds) {
        List<Passage> passages = List.of(new Passage(setting, reader.relations.truth(true), List.of(), List.of()));
        for (Clause clause : clauses) {
            passages = passages.stream()
                    .flatMap(passage -> through(clause, passage, dropsFarEnds).stream())
                    .limit(MOST_WAYS + 1L)
                    .toList();
            if (passages.size() > MOST_WAYS) {
                throw new OutOfReach("it has too many cases for automata");
            }
        }
        return passages;
    }

    private List<Passage> through(Clause clause, Passage from, boolean dropsFarEnds) {
        return clause.accept(new Clause.Visitor<>() {
            @Override
            public List<Passage> test(Clause.If test) {
                return List.of(narrowed(from, from.setting(), reader.truth(test.condition(), from.setting())));
            }

            @Override
            public List<Passage> let(Clause.Let let) {
                return List.of(narrowed(
                        from,
                        from.setting().with(let.variable(), reader.read(let.value(), from.setting())),
                        reader.relations.truth(true)));
            }

            @Override
            public List<Passage> loop(Clause.For loop) {
                if (loop.domain() instanceof Domain.Elements elements) {
                    return reader.entries(elements.sequence(), from.setting()).stream()
                            .map(entry -> narrowed(
                                    from,
                                    from.setting().with(loop.variable(), new Meaning.Amount(entry.value())),
                                    entry.isPresent()))
                            .toList();
                }
                if (!(loop.domain() instanceof Domain.Range range)) {
                    throw DigitReader.beyond(loop.domain().span());
                }
                int track = reader.ints.newTrack();
                Run run = run(range, track, from.setting());
                boolean drops = dropsFarEnds && run.endsFar();
                Passage inside = narrowed(
                        from,
                        from.setting().with(loop.variable(), new Meaning.Amount(run.value())),
                        drops ? run.isFromStart() : run.isWithin());
                return List.of(new Passage(
                        inside.setting(),
                        inside.guard(),
                        with(from.tracks(), track),
                        drops ? with(from.farEnds(), run.isToEnd()) : from.farEnds()));
            }
        });
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private Passage narrowed(Passage from, Setting setting, Relation condition) {
        return new Passage(
                setting.where(condition), reader.relations.and(from.guard(), condition), from.tracks(), from.farEnds());
    }

    /** That some way of a passage meets a condition. */
    Relation some(Passage passage, Relation condition) {
        return reader.relations.exists(passage.tracks()::contains, reader.relations.and(passage.guard(), condition));
    }

    /** An error anywhere in {@code any} or {@code all} counts, even if evaluation would stop before it. */
    Meaning fold(Expr.Fold fold, Setting setting) {
        Relations relations = reader.relations;
        List<Passage> passages = passages(fold.clauses(), setting, false);
        Reducer reducer = fold.reducer();
        if (reducer == Reducer.ANY || reducer == Reducer.ALL) {
            UnaryOperator<Relation> sought = truth -> reducer == Reducer.ANY ? truth : relations.not(truth);
            return new Meaning.Holding(sought.apply(relations.or(passages.stream()
                    .map(passage -> some(passage, sought.apply(reader.truth(fold.element(), passage.setting()))))
                    .toList())));
        }
        if (!passages.stream().allMatch(passage -> passage.tracks().isEmpty())) {
            throw DigitReader.beyond(fold.span());
        }
        List<Meaning.Entry> entries = passages.stream()
                .map(passage -> new Meaning.Entry(passage.guard(), reader.number(fold.element(), passage.setting())))
                .toList();
        return switch (reducer) {
            case LIST -> new Meaning.Entries(entries);
            case SUM, COUNT, XOR -> total(reducer == Reducer.XOR ? Op.XOR : Op.ADD, reader.ints.of(0), entries);
            case MIN, MAX -> {
                if (entries.isEmpty() || !entries.get(0).isPresent().equals(relations.truth(true))) {
                    throw DigitReader.beyond(fold.span());
                }
                yield total(reducer.pairwise().orElseThrow(), entries.get(0).value(), entries);
            }
            default -> throw DigitReader.beyond(fold.span());
        };
    }

    private Meaning total(Op op, Quantity start, List<Meaning.Entry> entries) {
        Quantity total = start;
        for (Meaning.Entry entry : entries) {
            total = reader.ints.choice(entry.isPresent(), reader.combined(op, total, entry.value()), total);
        }
        return new Meaning.Amount(total);
    }
}
