package dev.umpire.verifier.narration;

import dev.umpire.bruteforce.BestPlay;
import dev.umpire.bruteforce.Convention;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The words of a line of play that do not depend on how a game writes its positions. */
public final class Narration {
    /** The effort suffices for this many small cases, so a search that ends with fewer suggests rules that run away. */
    public static final int FEW_CASES = 1000;

    /** A longer line keeps this many steps from each end. */
    private static final int KEPT_AT_EACH_END = 8;

    private static final int RUNAWAY_MOVES = 1000;

    private Narration() {}

    /**
     * Numbers the actions of a line.
     *
     * @param actions the moves, and then how the game ends if it does
     * @param player who takes the action with each index
     */
    public static Play play(List<String> actions, IntFunction<String> player, BestPlay.End end, int repeatsAfter) {
        List<Play.Step> steps = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            if (i < KEPT_AT_EACH_END || i >= actions.size() - KEPT_AT_EACH_END) {
                steps.add(new Play.Step(i + 1L, player.apply(i), actions.get(i)));
            }
        }
        return new Play(
                steps,
                switch (end) {
                    case REPEATS -> Optional.of("play repeats from step " + (repeatsAfter + 1) + ": a draw");
                    case GOES_ON -> Optional.of("play goes on");
                    case STUCK, ENDED -> Optional.empty();
                });
    }

    /** What becomes of a player with no move. */
    public static String stuck(Convention convention) {
        return switch (convention) {
            case NORMAL, SPLITTING -> "has no move and loses";
            case MISERE -> "has no move and wins";
            case SCORING -> "has no move";
        };
    }

    /** What an ending does to the player to move. */
    public static String ended(Outcome outcome) {
        return switch (outcome) {
            case WIN -> "wins as the game ends";
            case LOSS -> "loses as the game ends";
            case DRAW -> "draws as the game ends";
        };
    }

    public static String paid(long points) {
        return "is paid " + points + " as the game ends";
    }

    /** What follows a move that gains points. */
    public static String gaining(long points) {
        return points == 0 ? "" : ", gaining " + points;
    }

    /** Whether search was stopped on so long a line that the rules may never end play. */
    public static boolean runsAway(LimitReached stop) {
        return stop.trail().length() >= RUNAWAY_MOVES;
    }

    /** What to add to the words of a stop where the line of play is not shown; empty unless it runs away. */
    public static String ifRunaway(LimitReached stop) {
        return runsAway(stop)
                ? "; play had gone on for " + Words.count(stop.trail().length() - 1L, "move")
                        + ", so a move may lack a condition"
                : "";
    }

    /** The reason to give for what an error cut short. */
    public static String stoppedBy(Diagnostic error) {
        return "an error on line " + error.line() + " stopped the search";
    }

    /** A title or a file's name, and the reading unless it is the stated one. */
    public static String underReading(String name, String reading) {
        return reading.equals(Rules.STATED) ? name : name + ", reading " + reading;
    }
}
