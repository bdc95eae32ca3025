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
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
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
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Where a proof broke down, turned into cases of the claim that are worth searching. */
final class Suspects {
    private static final int MOST_POSITIONS = 4;
    private static final int LONGEST_LIST = 1000;
    private static final int MOST_ELEMENTS = 8;

    /** The lengths at which a list of one element is tried. Two equal piles cancel, so both parities are among them. */
    private static final List<UnaryOperator<Integer>> LENGTHS =
            List.of(length -> 1, length -> 2, length -> length - 1, length -> length, length -> length + 1);

    /** A wrong value shows at the position itself or near it, so a new case is sought within each of these reaches. */
    private static final int[] REACHES = {0, -1, -2, 1, 2, 3, 4, 8, 8};

    /** What Z3 may spend on finding cases, even after a proof has spent all. */
    private static final long ALLOWANCE = 600_000;

    private final Session session;
    private final ClaimFormulas draft;
    private final List<Suspect> places = new ArrayList<>();
    private final Set<Map<Variable, Value>> cases = new LinkedHashSet<>();

    private Optional<Map<Variable, Value>> first = Optional.empty();

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Suspect(Board board, long[] point) {}

    Suspects(Session session, ClaimFormulas draft) {
        this.session = session;
        this.draft = draft;
    }

    /** Notes a position at which an obligation failed. */
    void add(Board board, long[] point) {
        if (places.size() < MOST_POSITIONS && !board.hasLists()) {
            places.add(new Suspect(board, point));
        }
    }

    /** Notes the case that some values of a statement's symbols describe. */
    void add(ClaimFormulas statement, Decision.Broken values) {
        toCase(statement, values, Optional.empty(), length -> length).ifPresent(cases::add);
        statement.lists().values().stream()
                .flatMap(list -> values.elements(list).entrySet().stream()
                        .filter(entry -> entry.getKey().signum() >= 0
                                && entry.getKey().compareTo(values.value(list.length())) < 0))
                .map(Map.Entry::getValue)
                .distinct()
                .limit(MOST_ELEMENTS)
                .forEach(element -> LENGTHS.forEach(length ->
                        toCase(statement, values, Optional.of(element), length).ifPresent(cases::add)));
    }

    /** Notes a case before which, in the language's order, the claim is proved true. */
    void addFirst(ClaimFormulas statement, Decision.Broken values) {
        first = toCase(statement, values, Optional.empty(), length -> length);
        first.ifPresent(cases::add);
    }

    boolean isFirst(Map<Variable, Value> values) {
        return first.equals(Optional.of(values));
    }

    /** Each list's length is changed from what the values say, and if an element is given the list repeats it. */
    private static Optional<Map<Variable, Value>> toCase(
            ClaimFormulas statement,
            Decision.Broken values,
            Optional<BigInteger> element,
            UnaryOperator<Integer> changed) {
        Map<Variable, Value> found = new LinkedHashMap<>();
        try {
            statement
                    .variables()
                    .forEach((variable, symbol) ->
                            found.put(variable, Value.of(values.value(symbol).longValueExact())));
            statement
                    .fixedLists()
                    .forEach((variable, items) -> found.put(
                            variable,
                            Value.list(items.stream()
                                    .mapToLong(item -> values.value(item).longValueExact())
                                    .toArray())));
            statement.lists().forEach((variable, list) -> {
                int length = changed.apply(values.value(list.length())
                        .min(BigInteger.valueOf(LONGEST_LIST))
                        .intValueExact());
                SortedMap<BigInteger, BigInteger> known = values.elements(list);
                BigInteger other = known.getOrDefault(BigInteger.ONE.negate(), BigInteger.ZERO);
                LongStream elements = LongStream.range(0, length)
                        .map(place -> element.orElse(known.getOrDefault(BigInteger.valueOf(place), other))
                                .longValueExact());
                found.put(
                        variable,
                        Value.sharing(
                                variable.type() == ValueType.TEXT ? Type.TEXT : Type.LIST,
                                (list.ascends() ? elements.sorted() : elements).toArray()));
            });
        } catch (ArithmeticException tooLarge) {
            return Optional.empty();
        }
        boolean hasFalseLetter = found.values().stream()
                .anyMatch(value -> value.type() == Type.TEXT
                        && Arrays.stream(value.shared())
                                .anyMatch(letter -> letter < 0 || letter > Character.MAX_CODE_POINT));
        return hasFalseLetter ? Optional.empty() : Optional.of(found);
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

    private void addCasesNear(Suspect place) {
        List<Formula> symbols = draft.symbols();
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

    private static Formula isNear(Suspect place, List<Formula> asked, Optional<Integer> reach) {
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
