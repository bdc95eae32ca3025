package dev.umpire.judge;

import dev.umpire.judge.cases.Batching;
import dev.umpire.judge.cases.Load;
import dev.umpire.judge.cases.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Cuts a batch that failed down to its first failing case, or else to the shortest batch that it can find. */
final class Isolation {
    /** How many probes follow the output's hint before halving takes over. */
    private static final int HINTS = 3;

    private static final int RUNS_TO_THIN = 60;

    /** A batch that timed out is run again in this many pieces: a run that passes costs far less than one that does not. */
    private static final int PIECES = 10;

    /** Once pieces have passed that take this many time limits together, no slower case is looked for. */
    private static final int LIMITS_FOR_PIECES = 4;

    /** A failure that has been run again. */
    record Blame(Trial trial, Failure.Circumstance scope) {
        boolean isAlone() {
            return scope == Failure.Circumstance.ALONE;
        }
    }

    private final Contestant contestant;
    private final Batching batching;
    private final Consumer<TestCase> credit;

    /** The consumer is told of each case that turns out to pass. */
    Isolation(Contestant contestant, Batching batching, Consumer<TestCase> credit) {
        this.contestant = contestant;
        this.batching = batching;
        this.credit = credit;
    }

    /** Empty if the failure cannot be held against the program. */
    Optional<Blame> find(Trial failed) {
        if (failed.cases().size() == 1) {
            return repeated(failed, Failure.Circumstance.ALONE);
        }
        return failed.ruling() == Ruling.TLE ? findSlow(failed) : findWrong(failed);
    }

    private Optional<Blame> findSlow(Trial late) {
        List<TestCase> batch = late.cases();
        int size = (batch.size() + PIECES - 1) / PIECES;
        Duration left = contestant.timeLimit().multipliedBy(LIMITS_FOR_PIECES);
        int cleared = 0;
        while (cleared < batch.size() && !left.isNegative()) {
            Trial piece = contestant.run(batch.subList(cleared, Math.min(batch.size(), cleared + size)));
            if (!piece.passed()) {
                // A case that is late in a batch and late alone has been late twice.
                return piece.cases().size() == 1
                        ? Optional.of(new Blame(piece, Failure.Circumstance.ALONE))
                        : find(piece);
            }
            piece.cases().forEach(credit);
            cleared += piece.cases().size();
            left = left.minus(piece.execution().ownTime());
        }
        List<TestCase> together = batch.subList(0, cleared);
        if (cleared > batching.fair() || Load.of(together).possible() > 1) {
            return Optional.empty();
        }
        return Optional.of(contestant.run(together))
                .filter(again -> !again.passed())
                .map(again -> new Blame(again, Failure.Circumstance.TOGETHER));
    }

    /** Finds the shortest start of the batch that fails, and then whether its last case needs the others. */
    private Optional<Blame> findWrong(Trial failed) {
        Trial failing = failed;
        int passing = 0;
        for (int probes = 0; failing.cases().size() - passing > 1; probes++) {
            int length = probes < HINTS
                    ? Math.max(failing.firstWrong(), passing + 1)
                    : (passing + failing.cases().size()) / 2;
            Trial probe = contestant.run(failed.cases().subList(0, length));
            if (probe.passed()) {
                probe.cases().forEach(credit);
                passing = length;
            } else if (probe.ruling() == Ruling.TLE) {
                return find(probe);
            } else {
                failing = probe;
            }
        }
        Trial alone = passing == 0 ? failing : contestant.run(List.of(failing.lastCase()));
        if (!alone.passed()) {
            return Optional.of(new Blame(alone, Failure.Circumstance.ALONE));
        }
        Trial thinned = thinned(failing);
        return thinned.cases().size() > batching.fair()
                ? Optional.empty()
                : repeated(thinned, Failure.Circumstance.AFTER_OTHERS);
    }

    /** A wrong answer is wrong even once, but a late one may be the machine's doing. */
    private Optional<Blame> repeated(Trial failed, Failure.Circumstance scope) {
        if (!contestant.run(failed.cases()).passed()) {
            return Optional.of(new Blame(failed, scope));
        }
        if (failed.ruling() == Ruling.TLE) {
            failed.cases().forEach(credit);
            return Optional.empty();
        }
        return Optional.of(new Blame(failed, Failure.Circumstance.SOMETIMES));
    }

    /** Drops cases before the last, in ever smaller runs, while the rest still fails. */
    private Trial thinned(Trial failed) {
        Trial failing = failed;
        var allowance = new RunAllowance(RUNS_TO_THIN, contestant.timeLimit());
        for (int run = Integer.highestOneBit(failed.cases().size()); run > 0; run /= 2) {
            for (int from = 0; from < failing.cases().size() - 1 && allowance.hasMore(); ) {
                List<TestCase> rest = new ArrayList<>(failing.cases());
                rest.subList(from, Math.min(from + run, rest.size() - 1)).clear();
                Optional<Trial> probe =
                        rest.size() == 1 ? Optional.empty() : Optional.of(allowance.charge(contestant.run(rest)));
                if (probe.isPresent() && probe.get().ruling() == failing.ruling()) {
                    failing = probe.get();
                } else {
                    from += run;
                }
            }
        }
        return failing;
    }
}
