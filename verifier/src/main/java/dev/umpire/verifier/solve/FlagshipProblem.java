package dev.umpire.verifier.solve;

import dev.umpire.core.flagship.CoprimeNim;
import dev.umpire.core.flagship.EvenOdd;
import dev.umpire.core.flagship.Popcount;
import dev.umpire.rules.layout.MalformedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A flagship problem, with its judge's format and limits. */
public enum FlagshipProblem {
    COPRIME_NIM,
    POPCOUNT,
    EVEN_ODD;

    private static final int MAX_N = 1_000_000_000;
    private static final int MAX_POPCOUNT_CASES = 100_000;
    private static final int MAX_COPRIME_CASES = 10_000;
    private static final int MAX_PILES_IN_ALL = 300_000;

    /** Its name on the command line and in reports, such as {@code coprime-nim}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Reads the whole of a judge's input, as UTF-8, and returns the winner of each case.
     *
     * @throws MalformedInputException if a number is missing, extra, not a number or out of range
     */
    public List<String> answers(InputStream input) throws IOException {
        var numbers = new Numbers(new InputStreamReader(input, StandardCharsets.UTF_8));
        List<String> answers = switch (this) {
            case COPRIME_NIM -> coprimeNim(numbers);
            case POPCOUNT -> popcount(numbers);
            case EVEN_ODD -> evenOdd(numbers);
        };
        numbers.expectEnd();
        return answers;
    }

    private static List<String> coprimeNim(Numbers numbers) throws IOException {
        int[][] cases = new int[numbers.next("the number of cases", MAX_COPRIME_CASES)][];
        int total = 0;
        int largest = 0;
        for (int i = 0; i < cases.length; i++) {
            numbers.startCase(i + 1, cases.length);
            int count = numbers.next("the number of piles", MAX_PILES_IN_ALL);
            total += count;
            if (total > MAX_PILES_IN_ALL) {
                throw numbers.error("this makes " + total + " piles in all, and the limit is " + MAX_PILES_IN_ALL);
            }
            cases[i] = piles(numbers, count);
            for (int pile : cases[i]) {
                largest = Math.max(largest, pile);
            }
        }
        var solver = new CoprimeNim(largest);
        List<String> answers = new ArrayList<>();
        for (int[] piles : cases) {
            answers.add(solver.wins(piles) ? "Alice" : "Bob");
        }
        return answers;
    }

    /** A line of the wrong length shifts every later number, so the error shows further down: remember the line. */
    private static int[] piles(Numbers numbers, int count) throws IOException {
        boolean ownLine = numbers.endsLine();
        int[] piles = new int[count];
        for (int i = 0; i < count; i++) {
            piles[i] = numbers.next("a pile", CoprimeNim.MAX_PILE);
            boolean last = i == count - 1;
            if (ownLine && numbers.endsLine() != last) {
                numbers.suspect("line " + numbers.line() + " holds " + (last ? "more" : "fewer") + " piles than the "
                        + count + " announced");
                ownLine = false;
            }
        }
        return piles;
    }

    private static List<String> popcount(Numbers numbers) throws IOException {
        int cases = numbers.next("the number of cases", MAX_POPCOUNT_CASES);
        List<String> answers = new ArrayList<>();
        for (int i = 1; i <= cases; i++) {
            numbers.startCase(i, cases);
            answers.add(Popcount.firstPlayerWins(numbers.next("n", MAX_N)) ? "potassium" : "qxforever");
        }
        return answers;
    }

    private static List<String> evenOdd(Numbers numbers) throws IOException {
        numbers.startCase(1, 1);
        return List.of(EvenOdd.wins(numbers.next("n", MAX_N), EvenOdd.Player.MAHMOUD) ? "Mahmoud" : "Ehab");
    }
}
