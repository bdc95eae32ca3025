package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.ite;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;
import static java.util.Map.entry;

import dev.umpire.prover.fit.Fitter;
import dev.umpire.prover.fit.Grammar;
import dev.umpire.prover.fit.Observations;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.prover.formula.Apply;
import dev.umpire.prover.formula.Conditional;
import dev.umpire.prover.formula.Expression;
import dev.umpire.prover.formula.Given;
import dev.umpire.prover.formula.Lookup;
import dev.umpire.prover.formula.Member;
import dev.umpire.prover.formula.Operator;
import dev.umpire.prover.formula.Point;
import dev.umpire.prover.formula.Truth;
import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.translate.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Puts searched positions and terms of the logic to the formula fitter, and brings back what it finds. */
final class Fitting {
    private static final int SHORTEST_RUN = 12;

    /** A larger term than this is not repeated for each value in a run. */
    private static final int LARGEST_REPEATED = 10;

    /** The operators that Z3 reasons well about. Narrowed to these, the fitter offers no others. */
    private static final Map<Operator, BinaryOperator<Formula>> OPERATORS = Map.ofEntries(
            entry(Operator.PARITY, (a, b) -> floorMod(a, 2)),
            entry(Operator.NEXT, (a, b) -> plus(a, 1)),
            entry(Operator.PREVIOUS, (a, b) -> plus(a, -1)),
            entry(Operator.HALF, (a, b) -> floorDiv(a, number(2))),
            entry(Operator.ADD, Arithmetic::plus),
            entry(Operator.SUBTRACT, Arithmetic::minus),
            entry(Operator.MODULO, Arithmetic::floorMod),
            entry(Operator.DIVIDE, Arithmetic::floorDiv),
            entry(Operator.MULTIPLY, Arithmetic::times),
            entry(Operator.MIN, Arithmetic::min),
            entry(Operator.MAX, Arithmetic::max),
            entry(Operator.DISTANCE, (a, b) -> abs(minus(a, b))),
            entry(Operator.EQUAL, Logic::equal),
            entry(Operator.NOT_EQUAL, (a, b) -> not(equal(a, b))),
            entry(Operator.GREATER, (a, b) -> less(b, a)),
            entry(Operator.AT_MOST, Logic::atMost));

    /** The fitter knows a sample by its number, and the terms look the rest up. */
    private static final Expression NUMBER = new Expression.Variable("sample", Point.BOUND);

    private final Board board;
    private final List<SolvedPoints.SolvedSpot> samples;
    private final Observations values;
    private final List<Formula> given = new ArrayList<>();

    Fitting(Board board, List<SolvedPoints.SolvedSpot> samples) {
        this.board = board;
        this.samples = samples;
        values = new Observations(
                IntStream.range(0, samples.size())
                        .mapToObj(i -> new Point(new int[] {i}))
                        .toList(),
                samples.stream()
                        .mapToInt(sample -> Expression.narrow(sample.value()))
                        .toArray(),
                false);
    }

    /** The first of these that fits every sample. */
    Optional<Formula> byOneOf(List<Formula> leaves) {
        return leaves.stream()
                .filter(leaf -> samples.stream().allMatch(sample -> guessed(leaf, sample) == sample.value()))
                .findFirst();
    }

    /** A value that cannot be computed counts as right only far out, where a quantifier is too wide to try. */
    private long guessed(Formula leaf, SolvedPoints.SolvedSpot sample) {
        return sample.spot()
                .value(leaf, board.here)
                .orElseGet(() -> Arrays.stream(sample.point()).anyMatch(number -> number > 50)
                        ? sample.value()
                        : sample.value() + 1);
    }

    /** Values that repeat, or rise by the same amount, as one int grows, or a sum or difference of two. */
    Optional<Formula> byPeriod() {
        List<Formula> terms = new ArrayList<>(board.ints());
        board.ints()
                .forEach(x -> board.ints().stream()
                        .filter(y -> !y.equals(x))
                        .forEach(y -> terms.addAll(List.of(minus(x, y), plus(x, y)))));
        for (Formula term : terms) {
            Optional<Periodicity> found = Periodicity.of(values, values.size(), term(term), Periodicity.Evidence.WEAK);
            SortedMap<Long, Formula> seen = new TreeMap<>();
            found.ifPresent(period -> samples.forEach(
                    sample -> seen.put(sample.spot().value(term, board.here).orElseThrow(), number(sample.value()))));
            if (seen.size() >= SHORTEST_RUN) {
                return found.map(period -> Tables.periodic(term, period, seen));
            }
        }
        return Optional.empty();
    }

    /** One of the leaves for each combination of the values of a few features. */
    Optional<Formula> byCases(List<Formula> leaves, List<Formula> features) {
        return Fitter.fitByCases(
                        leaves.stream()
                                .map(leaf -> given(leaf, sample -> guessed(leaf, sample)))
                                .toList(),
                        features.stream().map(this::term).toList(),
                        values)
                .map(this::formula);
    }

    /** A short formula of the position's ints and of these tests. */
    Optional<Formula> bySearch(List<Formula> tests) {
        Grammar grammar = Grammar.narrowed(
                board.ints().stream().map(this::term).toList(),
                tests.stream().map(test -> Operator.EQUAL.of(term(test), 1)).toList(),
                OPERATORS.keySet());
        boolean isWinOrLoss =
                board.measure == Measure.OUTCOME && samples.stream().noneMatch(sample -> sample.value() == 0);
        return Fitter.improve(grammar, isWinOrLoss ? values.asking(value -> value == 1) : values, Integer.MAX_VALUE)
                .map(fit -> formula(fit.formula()))
                .map(found -> isWinOrLoss ? ite(found, ONE, number(-1)) : found);
    }

    private Expression term(Formula term) {
        return given(
                asInt(term), sample -> sample.spot().value(term, board.here).orElse(Long.MAX_VALUE));
    }

    private Expression given(Formula formula, ToLongFunction<SolvedPoints.SolvedSpot> meaning) {
        given.add(formula);
        return new Given(
                given.size() - 1, point -> Expression.narrow(meaning.applyAsLong(samples.get(NUMBER.at(point)))));
    }

    private Formula formula(Expression found) {
        if (found instanceof Given term) {
            return given.get(term.id());
        }
        if (found instanceof Expression.Constant constant) {
            return number(constant.value());
        }
        if (found instanceof Truth) {
            return Logic.truth(found == Truth.TRUE);
        }
        if (found instanceof Conditional choice) {
            return ite(formula(choice.condition()), formula(choice.then()), formula(choice.otherwise()));
        }
        if (found instanceof Lookup lookup) {
            return Tables.table(formula(lookup.index()), Tables.numbered(lookup.table()));
        }
        if (found instanceof Member member) {
            Formula operand = formula(member.operand());
            if (operand.size() > LARGEST_REPEATED) {
                return equal(Tables.isAmong(operand, member.values()), Logic.truth(member.isIn()));
            }
            return equal(
                    or(member.values().stream()
                            .map(value -> equal(operand, number(value)))
                            .toList()),
                    Logic.truth(member.isIn()));
        }
        if (found instanceof Apply apply && OPERATORS.containsKey(apply.operator())) {
            return OPERATORS.get(apply.operator()).apply(formula(apply.left()), formula(apply.right()));
        }
        throw new OutOfReach("the formula that fits, " + found.text() + ", cannot be put to Z3");
    }
}
