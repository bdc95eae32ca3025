package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.negate;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.ite;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.OnePoint;
import dev.umpire.prover.logic.Total;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.prover.translate.Measure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a file's claims and rules suggest about a position. None of it is taken to be true. */
final class Hints {
    private static final int MOST_QUESTIONS = 4;
    private static final int MOST_VALUES = 24;
    private static final int MOST_TESTS = 40;
    private static final int LARGEST_TEST = 60;

    private final Board board;
    private final Drafts unknown;

    /** The symbols of a position and one for its value, in terms of which the denial says that the first claim fails. */
    private final List<Formula> withValue;

    private final Formula denial;
    private final Set<Formula> values = new LinkedHashSet<>();
    private final Set<Formula> variants = new LinkedHashSet<>();
    private final Set<Formula> tests = new LinkedHashSet<>();

    /** Takes claims in which calls of an opaque function stand for the values of positions, the likeliest first. */
    Hints(Board board, List<ClaimFormulas> drafts, Drafts unknown) {
        this.board = board;
        this.unknown = unknown;
        withValue = new ArrayList<>(board.here);
        withValue.add(board.names.integer("value"));
        denial = denial(drafts.get(0));
        for (ClaimFormulas draft : drafts) {
            draft.asked().stream().limit(MOST_QUESTIONS).forEach(asked -> read(draft, asked.position()));
            if (draft.equals(drafts.get(0))) {
                board.subformulas().forEach(this::offerTest);
            }
        }
    }

    /** Formulas that may be the value of a position. */
    List<Formula> values() {
        Set<Formula> all = new LinkedHashSet<>(values);
        all.addAll(variants);
        return all.stream().limit(MOST_VALUES).toList();
    }

    /** Whether a searched position shows the first claim to be false, if that claim asks about one position. */
    boolean isDeniedBy(SolvedPoints.SolvedSpot sample) {
        return sample.spot().followedBy(sample.value()).holds(denial, withValue);
    }

    private Formula denial(ClaimFormulas draft) {
        List<Formula> asked = draft.asked().get(0).position();
        List<Formula> position = board.share(asked);
        Map<Formula, Formula> inverse = inverse(position);
        inverse.put(unknown.value(asked), withValue.get(withValue.size() - 1));
        Formula fails = Logic.and(Logic.equal(position, board.here), draft.cases(), Logic.not(draft.condition()))
                .with(inverse);
        return position.size() == asked.size() && withValue.containsAll(fails.free()) ? fails : Logic.FALSE;
    }

    /** Conditions on a position that may matter. */
    List<Formula> tests() {
        return tests.stream().limit(MOST_TESTS).toList();
    }

    private void read(ClaimFormulas draft, List<Formula> asked) {
        List<Formula> position = board.share(asked);
        Map<Formula, Formula> inverse = inverse(position);
        for (Formula value : solutions(draft.condition(), unknown.value(asked))) {
            Formula general = value.with(inverse);
            if (isUsable(general)) {
                values.add(general);
                vary(general, position);
            }
        }
        List<Formula> sources = new ArrayList<>(List.of(draft.cases(), draft.condition()));

        for (Formula source : sources) {
            List<Formula> parts = opened(source, position).stream()
                    .flatMap(each -> each.within().stream())
                    .toList();
            for (int i = parts.size() - 1; i >= 0 && tests.size() + variants.size() < 4 * MOST_TESTS; i--) {
                Formula part = parts.get(i);
                Formula general = part.free().isEmpty() ? part : part.with(inverse);
                if (!board.isAboutHere(general)) {
                    continue;
                }
                offerTest(general);
                boolean isValue = !part.isBool() && !source.equals(draft.cases()) && board.measure != Measure.OUTCOME;
                if (isValue && isUsable(general)) {
                    variants.add(general);
                }
            }
        }
    }

    /** The claim's symbols in terms of the position that it asks about, where one coordinate gives one away. */
    private Map<Formula, Formula> inverse(List<Formula> position) {
        Map<Formula, Formula> inverse = new HashMap<>();
        for (int i = 0; i < position.size(); i++) {
            List<Formula> open = new ArrayList<>(position.get(i).free());
            open.removeAll(inverse.keySet());
            if (position.get(i).usesList()) {
                inverse.put(position.get(i), board.here.get(i));
            } else if (open.size() == 1) {
                OnePoint.solve(open.get(0), position.get(i).with(inverse), board.here.get(i))
                        .ifPresent(value -> inverse.put(open.get(0), value));
            }
        }
        return inverse;
    }

    /** A formula, and what each total in it says of the part of a sum that is asked about. */
    private static List<Formula> opened(Formula source, List<Formula> position) {
        Optional<Formula> part = position.stream()
                .flatMap(coordinate -> coordinate.within().stream())
                .filter(Formula::isRead)
                .findFirst();
        List<Formula> all = new ArrayList<>(List.of(source));
        for (Formula each : source.within()) {
            if (each.head() == Formula.Head.TOTAL
                    && part.isPresent()
                    && part.get().arg(0).head() == Formula.Head.SYMBOL) {
                Total total = Total.of(each);
                all.add(total.includes(part.get().arg(0)));
                all.add(total.valueAt(part.get().arg(0)));
            }
        }
        return all;
    }

    /** What a condition would make of the one value that it asks for. */
    private List<Formula> solutions(Formula condition, Formula call) {
        List<Formula> found = new ArrayList<>();
        if (board.measure == Measure.OUTCOME) {
            Formula ifWon = condition.with(Map.of(call, ONE));
            Formula ifLost = condition.with(Map.of(call, number(-1)));
            found.add(ite(ifWon, ONE, ite(ifLost, number(-1), ZERO)));
            // Most claims say nothing of draws, and the shorter form is then the same.
            if (ifLost.equals(condition.with(Map.of(call, ZERO)))) {
                found.set(0, ite(ifWon, ONE, number(-1)));
            }
            found.add(ite(ifLost, number(-1), ONE));
            return found;
        }
        for (Formula part : condition.within()) {
            if (part.head() == Formula.Head.EQUAL && !part.arg(0).isBool()) {
                Formula stand = withValue.get(withValue.size() - 1);
                for (int side = 0; side < 2; side++) {
                    OnePoint.solve(stand, part.arg(side).with(Map.of(call, stand)), part.arg(1 - side))
                            .ifPresent(found::add);
                }
            }
        }
        return found;
    }

    /** The same formula for the other player, or for what is left when a counter has moved on from its start. */
    private void vary(Formula value, List<Formula> position) {
        List<Formula> ints = board.ints(Coordinate.Role.VALUE);
        if (board.hasTurn()) {
            variants.add(negate(value));
        }
        for (Formula x : ints) {
            Formula start = position.get(board.here.indexOf(x));
            for (Formula y : ints) {
                if (start.isNumber() && board.moves(x) && !x.equals(y)) {
                    variants.add(value.with(Map.of(y, minus(y, minus(x, start)))));
                } else if (board.hasTurn() && ints.indexOf(x) < ints.indexOf(y)) {
                    variants.add(value.with(Map.of(x, y, y, x)));
                }
            }
        }
    }

    private void offerTest(Formula test) {
        if (test.isComparison() && test.size() <= LARGEST_TEST && board.isAboutHere(test) && isUsable(test)) {
            tests.add(test);
            // What a claim says of one element, such as the greatest, may matter of another.
            List<Formula> elements = board.ints(Coordinate.Role.ELEMENT);
            elements.stream()
                    .filter(test.free()::contains)
                    .forEach(one -> elements.forEach(other -> {
                        Formula variant = test.with(Map.of(one, other));
                        if (variant.isComparison()) {
                            tests.add(variant);
                        }
                    }));
        }
    }

    private boolean isUsable(Formula formula) {
        return board.here.containsAll(formula.free())
                && !formula.usesList()
                && formula.within().stream().noneMatch(unknown::isValue);
    }
}
