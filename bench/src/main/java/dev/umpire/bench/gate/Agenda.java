package dev.umpire.bench.gate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Chooses the cases of each round, so that time goes where it will tell most.
 *
 * <p>Every case gets a round, beginning with those whose classes are fewest references away from a class that changed.
 * Then those that look slower get eight or more rounds for each round of the others in doubt, up to 40. Settled cases
 * are brought up to 2 rounds (5 without {@code --quick}) last. Until something has failed, a case that is over the
 * threshold twice over (21% by default, and at least 20%) interrupts all else for up to 12 rounds.
 */
final class Agenda {
    /** A case still in doubt after this many rounds is too noisy, or too near the threshold, to be worth more. */
    static final int MOST_ROUNDS = 40;

    /** How many rounds a case that looks slower gets for each round of the other doubtful ones. */
    private static final double SUSPICION = 8;

    /** How many rounds a case that looks much slower may take while others still await their first. */
    private static final int URGENT_ROUNDS = 12;

    /** However low the threshold, one round's noise must not pass for a large slowdown. */
    private static final double LEAST_URGENT = 1.2;

    private enum Need {
        /** Looks much slower, and nothing has failed yet. One pass over a large suite could use up the time to confirm it. */
        URGENT,
        UNMEASURED,
        SUSPECT,
        DOUBTFUL,
        SETTLED
    }

    private final double limit;
    private final Pace pace;
    private final ToIntFunction<String> distance;

    /** Rounds handed out, which includes those still running. */
    private final Map<Case, Integer> given = new HashMap<>();

    /** Among equals, the class of benchmarks at the least {@code distance} from the change goes first. */
    Agenda(double limit, Pace pace, ToIntFunction<String> distance) {
        this.limit = limit;
        this.pace = pace;
        this.distance = distance;
    }

    /**
     * The case in most need and, since starting forks is dear, the others of its class with that need. Empty when no case
     * wants another round.
     */
    List<Case> next(List<Row> rows) {
        boolean hasFailed = hasFailed(rows);
        List<Row> wanting = rows.stream().filter(this::wantsRound).toList();
        Optional<Row> first = wanting.stream()
                .min(Comparator.<Row>comparingDouble(row -> turn(row, need(row, hasFailed)))
                        .thenComparingInt(row -> distance.applyAsInt(row.of().owner()))
                        .thenComparingDouble(row -> -ratio(row)));
        if (first.isEmpty()) {
            return List.of();
        }
        Need need = need(first.get(), hasFailed);
        String owner = first.get().of().owner();
        List<Case> cases = need == Need.URGENT
                ? List.of(first.get().of())
                : wanting.stream()
                        .filter(row -> row.of().owner().equals(owner) && need(row, hasFailed) == need)
                        .map(Row::of)
                        .toList();
        cases.forEach(of -> given.merge(of, 1, Integer::sum));
        return cases;
    }

    /** Forgets a round of each of these cases, which was handed out and never run. */
    void takeBack(List<Case> cases) {
        cases.forEach(of -> given.merge(of, -1, Integer::sum));
    }

    /** Whether rounds under way should stop: the rest of a class that has slowed tenfold could take all the time. */
    boolean hasUrgent(List<Row> rows) {
        boolean hasFailed = hasFailed(rows);
        return rows.stream().anyMatch(row -> need(row, hasFailed) == Need.URGENT);
    }

    private static boolean hasFailed(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.finding() == Finding.SLOWER);
    }

    private boolean wantsRound(Row row) {
        int wanted = switch (row.finding()) {
            case NEW, GONE -> 0;
            case SLOWER, FASTER, OK -> pace.fewestRounds();
            case NOISY, FEW_SAMPLES, NOT_MEASURED -> MOST_ROUNDS;
        };
        return rounds(row) < wanted;
    }

    private Need need(Row row, boolean hasFailed) {
        if (rounds(row) == 0) {
            return Need.UNMEASURED;
        }
        if (!row.finding().inDoubt()) {
            return Need.SETTLED;
        }
        if (!hasFailed && ratio(row) > Math.max(LEAST_URGENT, limit * limit) && rounds(row) < URGENT_ROUNDS) {
            return Need.URGENT;
        }
        return ratio(row) > limit ? Need.SUSPECT : Need.DOUBTFUL;
    }

    /** Lowest first. One urgent case is seen through before the next is begun. */
    private double turn(Row row, Need need) {
        return switch (need) {
            case URGENT -> -rounds(row);
            case UNMEASURED -> 0;
            case SUSPECT -> rounds(row) / (SUSPICION * ratio(row));
            case DOUBTFUL -> rounds(row);
            case SETTLED -> MOST_ROUNDS + rounds(row);
        };
    }

    private int rounds(Row row) {
        return given.getOrDefault(row.of(), 0);
    }

    private static double ratio(Row row) {
        return row.figures().map(figures -> figures.time().estimate().ratio()).orElse(1.0);
    }
}
