package dev.umpire.prover.learn;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Numeration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Offers automata for a set, in one numeration. Each has been tested on more than it was learnt from, since a wrong one can
 * explode when a proof projects it.
 */
public final class Learner {
    private static final int MOST_STATES = 200;
    private static final int STEPS_A_WORD = 200;

    /** A guess that fits the table is also tried on this many longer words. */
    private static final int LONGER_WORDS = 200;

    private final Teacher teacher;
    private final Numeration numeration;
    private final Budget budget;
    private final int letters;
    private final int positionWidth;
    private final LStar lStar;
    private KnownWords table;
    private Optional<Hypothesis> lastOfLStar = Optional.empty();

    public Learner(Teacher teacher, int positionWidth, Numeration numeration, Budget budget) {
        this.teacher = teacher;
        this.numeration = numeration;
        this.budget = budget;
        this.positionWidth = positionWidth;
        letters = (int) Math.pow(numeration.base(), teacher.width());
        lStar = new LStar(letters, this::isMember, budget);
        table = tableOf(0);
    }

    private boolean isMember(int[] word) {
        budget.spend(STEPS_A_WORD);
        return numeration
                .numbers(word, teacher.width())
                .filter(tuple -> {
                    long[] position = Arrays.copyOf(tuple, positionWidth);
                    return teacher.positions().accepts(numeration.word(position))
                            && teacher.member(position)
                                    .filter(member -> Arrays.equals(member, tuple))
                                    .isPresent();
                })
                .isPresent();
    }

    /** Lengthens the table while it has few enough positions, until what was merged from one table fits the next. */
    public Optional<Hypothesis> byMerging(long mostPositions) {
        while (table.length + 1 < numeration.weights().length && positionsOf(table.length + 1) <= mostPositions) {
            Optional<Hypothesis> guess = StateMerging.of(table, MOST_STATES);
            table = tableOf(table.length + 1);
            if (guess.isPresent() && mistakeOf(guess.get()).isEmpty()) {
                return guess;
            }
        }
        return Optional.empty();
    }

    /** Refines a guess by L* until no test finds it wrong. */
    public Optional<Hypothesis> byQuestions() {
        while (true) {
            lastOfLStar = lStar.guess(MOST_STATES);
            Optional<int[]> mistake = lastOfLStar.flatMap(this::mistakeOf);
            if (mistake.isEmpty()) {
                return lastOfLStar;
            }
            lStar.learnFrom(lastOfLStar.orElseThrow(), mistake.get());
        }
    }

    /** Tells L* of a tuple near which a proof of its last guess failed, and says whether the guess was wrong about it. */
    public boolean learnsFrom(long[] tuple) {
        int[] word = numeration.word(tuple);
        Optional<Hypothesis> wrong = lastOfLStar.filter(guess -> guess.accepts(word) != lStar.isMember(word));
        wrong.ifPresent(guess -> lStar.learnFrom(guess, word));
        return wrong.isPresent();
    }

    private Optional<int[]> mistakeOf(Hypothesis guess) {
        budget.spend(10L * guess.next().size() * letters * table.length);
        return table.mistakeOf(guess).or(() -> {
            // Members are often rare, so the longer words are drawn from those that the guess accepts.
            var words = new RandomWords(guess.next().size(), letters, guess::next, guess.accepting()::get);
            var random = new Random(table.length);
            return IntStream.range(0, LONGER_WORDS)
                    .mapToObj(i -> words.draw(table.length + 1, random))
                    .flatMap(Optional::stream)
                    .filter(word -> !isMember(word))
                    .findFirst();
        });
    }

    private double positionsOf(int length) {
        Dfa positions = teacher.positions();
        double[] ways = new double[positions.size()];
        ways[0] = 1;
        for (int at = 0; at < length; at++) {
            double[] after = new double[ways.length];
            for (int state = 0; state < ways.length; state++) {
                for (int letter = 0; letter < positions.letters(); letter++) {
                    after[positions.next(state, letter)] += ways[state];
                }
            }
            ways = after;
        }
        double[] all = ways;
        return IntStream.range(0, all.length)
                .filter(positions::accepts)
                .mapToDouble(state -> all[state])
                .sum();
    }

    private KnownWords tableOf(int length) {
        List<int[]> members = new ArrayList<>();
        collect(0, new int[length], 0, members);
        return new KnownWords(members, length, letters);
    }

    private void collect(int state, int[] word, int at, List<int[]> members) {
        Dfa positions = teacher.positions();
        if (at < word.length && !positions.isDead(state)) {
            for (int letter = 0; letter < positions.letters(); letter++) {
                word[at] = letter;
                collect(positions.next(state, letter), word, at + 1, members);
            }
        } else if (at == word.length && positions.accepts(state)) {
            budget.spend(STEPS_A_WORD);
            numeration
                    .numbers(word, positionWidth)
                    .flatMap(teacher::member)
                    .map(numeration::word)
                    .filter(member -> member.length <= word.length)
                    .ifPresent(member -> members.add(LStar.joined(new int[word.length - member.length], member)));
        }
    }
}
