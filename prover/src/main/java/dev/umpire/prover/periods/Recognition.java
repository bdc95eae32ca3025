package dev.umpire.prover.periods;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.asInt;
import static dev.umpire.prover.logic.Arithmetic.max;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.atMost;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.not;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Script;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.Check;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Has Z3 show that some rules and a code give every heap the same moves. A move is known by how many counters it takes
 * and by its larger part. Parts of size 0 or less are ignored, once they are shown to have no move.
 */
final class Recognition {
    /** No part may be below minus this, which keeps the rules from overflowing on it. */
    private static final int LEAST_REACH = 4096;

    /** How many times the code is read further, after Z3 finds a take that the small heaps did not show. */
    private static final int MOST_READINGS = 6;

    private final Session session;
    private final Options options;
    private final Formula heap;
    private final Formula taken;
    private final Formula larger;
    private final Formula smaller;

    private Recognition(Rules rules, Session session) {
        this.session = session;
        var names = new Names();
        var coordinates = new Coordinates(rules.mechanics(), names);
        options = Options.of(rules, coordinates, names);
        heap = coordinates.symbols().get(0);
        taken = names.integer("taken");
        larger = names.integer("larger-part");
        smaller = names.integer("smaller-part");
    }

    /**
     * The known game that the rules are, with this position's constants.
     *
     * @throws LimitReached if the effort is spent or the thread is interrupted, so that a later call may still succeed
     */
    static Optional<Match> of(OneHeap form, SolvedGame game, List<Value> position) {
        try (var session = new Session(Session.ALLOWANCE)) {
            var reader = new CodeReader(form, game, position);
            Optional<HeapGame> code = reader.read(0);
            if (code.isEmpty()) {
                return Optional.empty();
            }
            Rules rules = form.specialised(position);
            long reach = Magnitudes.reach(rules);
            return reach < LEAST_REACH
                    ? Optional.empty()
                    : new Recognition(rules, session).confirm(reader, code.get(), reach);
        } catch (OutOfReach | EvaluationError e) {
            return Optional.empty();
        } catch (LimitReached stop) {
            if (stop.limit() == LimitReached.Limit.EFFORT || stop.limit() == LimitReached.Limit.INTERRUPT) {
                throw stop;
            }
            return Optional.empty();
        }
    }

    private Optional<Match> confirm(CodeReader reader, HeapGame first, long reach) {
        List<Script> scripts = new ArrayList<>();
        long lowest = proves(noMoves("a heap of 0 or less", atMost(heap, ZERO)), scripts)
                ? Match.NO_FLOOR
                : proves(noMoves("a heap of 0", equal(heap, ZERO)), scripts) ? 0 : 1;
        HeapGame code = first;
        for (int reading = 0; reading < MOST_READINGS; reading++) {
            Decision answer = session.decide(onlyMovesOf(code, Math.max(lowest, -LEAST_REACH)));
            if (answer instanceof Decision.Valid valid) {
                scripts.add(valid.script());
                return proves(everyMoveOf(code), scripts)
                        ? Optional.of(new Match(code, lowest, reach, List.copyOf(scripts)))
                        : Optional.empty();
            }
            BigInteger take = answer instanceof Decision.Broken broken ? broken.value(taken) : BigInteger.ZERO;
            if (take.signum() <= 0 || take.compareTo(BigInteger.valueOf(HeapGame.MAX_TAKE)) > 0) {
                break;
            }
            Optional<HeapGame> longer = reader.read(take.intValue());
            if (longer.isEmpty() || longer.get().equals(code)) {
                break;
            }
            code = longer.get();
        }
        return Optional.empty();
    }

    private boolean proves(Obligation obligation, List<Script> scripts) {
        return session.decide(obligation) instanceof Decision.Valid valid && scripts.add(valid.script());
    }

    private Obligation noMoves(String heaps, Formula which) {
        List<Formula> goals = new ArrayList<>(List.of(Check.all(options.checks())));
        options.branches().forEach(branch -> goals.add(not(branch.guard())));
        return new Obligation("At " + heaps + " the rules are defined, and give no move.", List.of(which), and(goals));
    }

    private Obligation onlyMovesOf(HeapGame code, long lowestPart) {
        List<Formula> goals = new ArrayList<>(List.of(Check.all(options.checks())));
        for (Options.Branch branch : options.branches()) {
            List<Formula> fit = new ArrayList<>(List.of(isMoveOf(code)));
            Formula count = ZERO;
            for (List<Formula> part : branch.parts()) {
                fit.add(atMost(number(lowestPart), part.get(0)));
                count = plus(count, asInt(less(ZERO, part.get(0))));
            }
            fit.add(atMost(count, number(2)));
            goals.add(implies(and(branch.guard(), leavesTheParts(branch)), and(fit)));
        }
        return new Obligation(
                "At every heap above 0 the rules are defined, and each of their moves is a move of " + code + ".",
                List.of(atMost(ONE, heap), addsUp()),
                and(goals));
    }

    /** With {@link #onlyMovesOf}, which shows that no move leaves three heaps. */
    private Obligation everyMoveOf(HeapGame code) {
        List<Formula> ways = new ArrayList<>();
        for (Options.Branch branch : options.branches()) {
            ways.add(Logic.exists(branch.chosen(), and(branch.guard(), leavesTheParts(branch))));
        }
        return new Obligation(
                "At every heap above 0, each move of " + code + " is a move of the rules.",
                List.of(atMost(ONE, heap), addsUp(), Logic.between(ZERO, smaller, larger), isMoveOf(code)),
                or(ways));
    }

    private Formula addsUp() {
        return equal(heap, plus(taken, plus(larger, smaller)));
    }

    /** True of exactly one pair of sizes, whatever the parts are: the largest, and all the others together. */
    private Formula leavesTheParts(Options.Branch branch) {
        Formula largest = ZERO;
        Formula total = ZERO;
        for (List<Formula> part : branch.parts()) {
            largest = max(largest, part.get(0));
            total = plus(total, max(ZERO, part.get(0)));
        }
        return and(equal(larger, largest), equal(plus(larger, smaller), total));
    }

    private Formula isMoveOf(HeapGame code) {
        return or(
                and(equal(larger, ZERO), takes(code, HeapGame.NO_HEAP)),
                and(less(ZERO, larger), equal(smaller, ZERO), takes(code, HeapGame.ONE_HEAP)),
                and(
                        less(ZERO, smaller),
                        takes(code, HeapGame.TWO_HEAPS),
                        code.isOctal() ? TRUE : less(smaller, larger)));
    }

    /** Whether the digit for the counters taken has this bit. */
    private Formula takes(HeapGame code, int bit) {
        List<Formula> runs = new ArrayList<>();
        int start = 0;
        for (int take = 0; take <= code.maxTake() + 1; take++) {
            if ((code.digit(take) & bit) == 0) {
                if (start < take) {
                    runs.add(Logic.between(number(start), taken, number(take - 1L)));
                }
                start = take + 1;
            }
        }
        return or(runs);
    }
}
