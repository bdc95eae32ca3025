package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.between;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Piles;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** Where a proof broke down, turned into cases of the claim that are worth searching. */
final class Suspects {
    private static final int MOST_POSITIONS = 4;
    private static final int LONGEST_LIST = 1000;

    /** A wrong value shows at the position itself or near it, so a new case is sought within each of these reaches. */
    private static final int[] REACHES = {0, -1, -2, 1, 2, 3, 4, 8, 8};

    /** What Z3 may spend on finding cases, even after a proof has spent all. */
    private static final long ALLOWANCE = 600_000;

    private final Session session;
    private final ClaimFormulas draft;
    private final List<Place> places = new ArrayList<>();
    private final Set<Map<Variable, Value>> cases = new LinkedHashSet<>();

    private Optional<Map<Variable, Value>> first = Optional.empty();

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Place(Board board, long[] point) {}

    Suspects(Session session, ClaimFormulas draft) {
        this.session = session;
        this.draft = draft;
    }

    /** Notes a position at which an obligation failed. */
    void add(Board board, long[] point) {
        if (places.size() < MOST_POSITIONS) {
            places.add(new Place(board, point));
        }
    }

    /** Notes the case that some values of a statement's symbols describe. */
    void add(ClaimFormulas statement, Decision.Broken values) {
        List<Formula> elements = new ArrayList<>();
        for (Piles piles : statement.lists().values()) {
            elements.add(piles.element());
            elements.addAll(piles.exceptions());
        }
        toCase(statement, values, BigInteger.ZERO, 0).ifPresent(cases::add);
        for (Formula element : elements) {
            // Two equal piles cancel, so both an odd and an even length are tried.
            for (int longer = -1; longer <= 1; longer++) {
                toCase(statement, values, values.value(element), longer).ifPresent(cases::add);
            }
        }
    }

    /** Notes a case before which, in the language's order, the claim is proved true. */
    void addFirst(ClaimFormulas statement, Decision.Broken values) {
        first = toCase(statement, values, BigInteger.ZERO, 0);
        first.ifPresent(cases::add);
    }

    boolean isFirst(Map<Variable, Value> values) {
        return first.equals(Optional.of(values));
    }

    /** Each list repeats one element, and is so much longer than the values say. */
    private static Optional<Map<Variable, Value>> toCase(
            ClaimFormulas statement, Decision.Broken values, BigInteger element, int longer) {
        Map<Variable, Value> found = new LinkedHashMap<>();
        try {
            statement
                    .variables()
                    .forEach((variable, symbol) ->
                            found.put(variable, Value.of(values.value(symbol).longValueExact())));
            statement.lists().forEach((variable, piles) -> {
                int length = Math.min(values.value(piles.length()).intValueExact(), LONGEST_LIST);
                long[] list = new long[Math.max(0, length + longer)];
                Arrays.fill(list, element.longValueExact());
                found.put(variable, Value.list(list));
            });
        } catch (ArithmeticException tooLarge) {
            return Optional.empty();
        }
        return Optional.of(found);
    }

    /** The cases to search, the smallest first. */
    List<Map<Variable, Value>> cases() {
        if (!places.isEmpty()) {
            session.allowAtLeast(ALLOWANCE);
        }
        try {
            places.forEach(this::addCasesNear);
        } catch (OutOfReach spent) {
            places.clear(); // Those found so far will have to do.
        }
        return cases.stream()
                .sorted(Comparator.comparingDouble(each -> isFirst(each) ? -1 : size(each)))
                .toList();
    }

    private static double size(Map<Variable, Value> values) {
        return values.values().stream()
                .flatMapToLong(value ->
                        value.type().isSequence() ? Arrays.stream(value.items()) : LongStream.of(value.number()))
                .mapToDouble(number -> Math.abs((double) number))
                .sum();
    }

    private void addCasesNear(Place place) {
        List<Formula> symbols = symbols(draft);
        List<Formula> found = new ArrayList<>();
        for (int i = 0; i <= REACHES.length; i++) {
            // A claim about a counter that starts at 0 asks about no position nearby, so at last only the constants
            // count.
            Optional<Integer> reach = i < REACHES.length ? Optional.of(REACHES[i]) : Optional.empty();
            Formula near = or(draft.asked().stream()
                    .map(asked -> and(asked.path(), isNear(place, asked.position(), reach)))
                    .toList());
            var allFound = new Obligation("no other case is nearby", List.of(draft.cases(), near), or(found));
            if (session.probe(allFound) instanceof Decision.Broken some) {
                List<Formula> loose = new ArrayList<>(symbols);
                draft.asked().forEach(asked -> loose.removeAll(asked.position()));
                Decision.Broken values = session.shrink(allFound, some, loose);
                add(draft, values);
                found.add(equal(symbols, values.numbers(symbols)));
            }
        }
    }

    /** The ints that make up a case, with a length and one element for each list. */
    static List<Formula> symbols(ClaimFormulas statement) {
        List<Formula> symbols = new ArrayList<>(statement.variables().values());
        statement.lists().values().forEach(piles -> symbols.addAll(List.of(piles.length(), piles.element())));
        return symbols;
    }

    private static Formula isNear(Place place, List<Formula> asked, Optional<Integer> reach) {
        Board board = place.board();
        List<Formula> conditions = new ArrayList<>();
        for (Formula symbol : board.ints()) {
            int index = board.here.indexOf(symbol);
            Formula coordinate = board.share(asked).get(index);
            Formula at = number(place.point()[index]);
            if (!board.moves(symbol)) {
                conditions.add(equal(coordinate, at));
            } else if (reach.isPresent()) {
                conditions.add(
                        between(plus(at, Math.min(0, reach.get())), coordinate, plus(at, Math.max(0, reach.get()))));
            }
        }
        return and(conditions);
    }
}
