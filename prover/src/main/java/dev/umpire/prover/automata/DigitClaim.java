package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A claim's cases, the positions that it asks about, and the cases in which it is false, as relations. */
final class DigitClaim {
    private final TrackLayout layout;
    private final Quantities ints;
    private final Relations relations;
    private final DigitReader reader;
    private final Optional<ProvedAutomaton> solution;
    private final List<Variable> variables = new ArrayList<>();
    private final List<AskedPosition> questions = new ArrayList<>();
    private final List<Judged> ways = new ArrayList<>();

    private record AskedPosition(Setting setting, List<Quantity> position) {}

    private record Judged(DigitClauses.Passage passage, Relation isTrue) {}

    /** With no solution yet, every position counts as won, and only {@link #asked} is of use. */
    DigitClaim(Arena arena, FileClaim claim, TrackLayout layout, Quantities ints, Optional<ProvedAutomaton> solution) {
        this.layout = layout;
        this.ints = ints;
        this.solution = solution;
        relations = ints.relations;
        reader = new DigitReader(arena, ints, this::answer);
        List<Clause> clauses = new ArrayList<>();
        if (claim.overInputs()) {
            arena.rules().inputs().forEach(input -> clauses.add(new Clause.For(input.variable(), input.limits())));
            arena.rules().requires().forEach(require -> clauses.add(new Clause.If(require)));
            variables.addAll(arena.rules().inputVariables());
        }
        clauses.addAll(claim.clauses());
        variables.addAll(claim.forVariables());
        for (DigitClauses.Passage passage : reader.clauses.passages(clauses, new Setting(relations), true)) {
            ways.add(new Judged(passage, reader.truth(claim.condition(), passage.setting())));
        }
    }

    private Meaning answer(Expr.Query query, Setting outer) {
        Place place = query.place();
        Setting setting =
                reader.clauses.passages(place.lets(), outer, false).get(0).setting();
        Quantity turn = reader.number(place.turn(), setting);
        reader.failsIf(ints.equal(turn, ints.of(Rules.DRAW)), setting);
        Map<Variable, Quantity> values = new HashMap<>(Map.of(Variable.TURN, turn));
        place.values().forEach((variable, value) -> values.put(variable, reader.number(value, setting)));
        List<List<Quantity>> parts = new ArrayList<>();
        for (Optional<Quantity> part : parts(place, setting, query.span())) {
            parts.add(layout.onTracks(
                    variable -> values.containsKey(variable) ? values.get(variable) : part.orElseThrow()));
            questions.add(new AskedPosition(setting, parts.get(parts.size() - 1)));
        }
        Supplier<Relation> loses =
                () -> solution.map(solved -> solved.loses(parts)).orElse(relations.truth(false));
        return switch (query.term()) {
            case WINS -> new Meaning.Holding(relations.not(loses.get()));
            case WINNER ->
                new Meaning.Amount(ints.choice(
                        loses.get(), turn.map(mover -> LinearForm.of(1).minus(mover)), turn));
            case GRUNDY ->
                new Meaning.Amount(solution.map(solved -> solved.grundy(parts)).orElse(ints.of(1)));
            default -> throw DigitReader.beyond(query.span());
        };
    }

    /** The value of the sum's variable in each part, or one empty value if the position is no sum. */
    private List<Optional<Quantity>> parts(Place place, Setting setting, Span span) {
        if (place.sum().isEmpty()) {
            return List.of(Optional.empty());
        }
        if (!(place.sum().get().parts() instanceof Parts.Listed listed)) {
            throw DigitReader.beyond(span);
        }
        return listed.expressions().stream()
                .map(part -> Optional.of(reader.number(part, setting)))
                .toList();
    }

    /** The positions asked about, on their own tracks. */
    Relation asked() {
        return relations.or(questions.stream()
                .map(question -> image(question.setting().reached(), question.position()))
                .toList());
    }

    /** The values that some quantities take where a relation holds, on tracks 0, 1, ... Negative ones are left out. */
    private Relation image(Relation where, List<Quantity> quantities) {
        int[] tracks =
                IntStream.generate(ints::newTrack).limit(quantities.size()).toArray();
        Relation all = where;
        for (int i = 0; i < tracks.length; i++) {
            all = relations.and(all, ints.equal(quantities.get(i), ints.on(tracks[i])));
        }
        Relation image = relations.exists(track -> Arrays.binarySearch(tracks, track) < 0, all);
        return relations.widened(
                relations.reading(
                        image,
                        image.tracks().stream()
                                .mapToInt(track -> Arrays.binarySearch(tracks, track))
                                .toArray()),
                tracks.length);
    }

    /** Throws {@link OutOfReach} unless the claim has a value in every case, and asks only about this domain. */
    Findings requireMeaning(Relation domain) {
        Findings findings = reader.findings;
        reader.errors.forEach(error -> findings.require("the claim and the limits have no error", error));
        questions.forEach(question -> findings.require(
                "the domain holds every position that the claim asks about",
                relations.without(question.setting().reached(), ints.holds(domain, question.position()))));
        return findings;
    }

    boolean isAlwaysTrue() {
        return ways.stream().allMatch(way -> reader.findings.shows("the claim is true in every case", falseCases(way)));
    }

    private Relation falseCases(Judged way) {
        Relation cases = relations.without(way.passage().guard(), way.isTrue());
        for (Supplier<Relation> end : way.passage().farEnds()) {
            cases = cases.isEmpty() ? cases : relations.and(cases, end.get());
        }
        return cases;
    }

    /** The inputs, if the claim ranges over them, and its {@code for} variables. */
    List<Variable> variables() {
        return variables;
    }

    /** The values of the {@link #variables} in the false cases where none is negative, on tracks 0, 1, ... */
    Relation falseValues() {
        return relations.or(
                ways.stream().map(way -> image(falseCases(way), values(way))).toList());
    }

    /** Whether {@link #falseValues} has every false case. */
    boolean hasNoNegativeFalseCase() {
        return ways.stream()
                .allMatch(way -> values(way).stream()
                        .allMatch(value -> relations
                                .and(falseCases(way), ints.less(value, ints.of(0)))
                                .isEmpty()));
    }

    private List<Quantity> values(Judged way) {
        return variables.stream()
                .map(variable -> ((Meaning.Amount) way.passage().setting().get(variable)).quantity())
                .toList();
    }
}
