package dev.umpire.rules.naive;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes small games of every kind, each with a claim that holds the questions to ask of it. */
final class RandomGames {
    /** How a game is won. */
    enum Goal {
        NORMAL,
        PARTISAN,
        MISERE,
        ENDINGS,
        POINTS,
        RESULT
    }

    /**
     * What a game is played with: its variables; its possible moves, where {@code @} stands for a gain or {@code again} and those after
     * {@code loops:} let play go round in circles; an int that depends on the position, for which {@code #} stands;
     * arguments that name another position; and arguments of {@code can_move}.
     */
    record Board(String variables, String moves, String number, String elsewhere, String change) {}

    private static final String CONDITION = "{# == {0~3}; # % {3~5} == {0~2}; # <= {0~2}}";

    private RandomGames() {}

    static String write(Dice dice, Board board) {
        boolean splits = board.moves.contains("split");
        Goal goal = splits ? Goal.NORMAL : dice.oneOf(List.of(Goal.values()));
        boolean scores = goal == Goal.POINTS || goal == Goal.RESULT;
        boolean loops = dice.oneIn(scores ? 10 : 4) && !splits;
        String again = goal != Goal.NORMAL && dice.oneIn(3) ? "{;  again}" : "";
        String[] moves = board.moves.split("loops:\n");
        var game = new StringBuilder();
        var winning = new StringBuilder();
        for (int i = dice.below(3) + (loops ? 1 : 0); i >= 0; i--) {
            String move =
                    dice.roll(dice.oneOf(moves[loops && i == 0 ? 1 : 0].lines().toList()));
            String gain = goal == Goal.POINTS ? " gain {#; 1; -1; # % 3 - 1; 10**12 * #}" : "";
            boolean sided = goal == Goal.PARTISAN || (goal != Goal.NORMAL && dice.oneIn(5));
            game.append("move m" + i + ": " + move.replace("@", gain + again));
            game.append(sided ? "{;  if turn == {First; Second}}\n" : "\n");
            boolean isSum = board.variables.contains("split");
            // Search may never meet a loop that lies behind another move.
            if ((isSum || hasFor(move)) && !(loops && scores)) {
                winning.append(
                        " let q = winning(m" + i + (isSum ? ")" : "{; , turn=Second; , " + board.elsewhere + "})"));
                game.append(
                        dice.oneIn(3)
                                ? "{; accept -1 if not wins\n}accept \"by\", way for way in winning(m" + i + ")\n"
                                : "");
            }
        }
        game.append(splits ? "" : endings(goal, dice));
        String rules = dice.roll(game.toString().replace("#", "(" + board.number + ")"));
        // Only a variable that the rules use can be asked to change.
        List<String> words = List.of(rules.split("\\W+"));
        String change = Stream.of(dice.roll(board.change).split(", "))
                .filter(argument -> words.contains(argument.split("=")[0]))
                .collect(Collectors.joining(", "));
        return dice.roll(board.variables + "\n" + rules
                + "claim questions: true let q = wins let q = winner let q = winner(turn=Second)"
                + " let q = wins(" + board.elsewhere + "{; , turn=Second}) let q = winner(" + board.elsewhere + ")"
                + (goal == Goal.NORMAL ? " let q = grundy let q = grundy(" + board.elsewhere + ")" : "")
                + (scores ? " let q = score let q = score(turn=Second)" : "")
                + (goal == Goal.RESULT ? " let q = result let q = result(" + board.elsewhere + ", turn=Second)" : "")
                + (scores || splits
                        ? ""
                        : " let q = remoteness let q = remoteness(" + board.elsewhere + "{; , turn=Second})")
                + winning
                + (rules.contains("accept") ? " let q = answer" : "")
                + (change.isEmpty() ? "" : " let q = can_move(" + change + "{; , turn=Second})")
                + "\n");
    }

    /** Whether a move has a {@code for} of its own, outside all brackets. */
    private static boolean hasFor(String move) {
        String outer = move.replaceAll("[(\\[][^()\\[\\]]*[)\\]]", "");
        return outer.equals(move) ? move.contains(" for ") : hasFor(outer);
    }

    private static String endings(Goal goal, Dice dice) {
        String any = "{win; lose; draw; winner {First; Second; turn; (draw if # > 1 else Second)}} if " + CONDITION;
        return switch (goal) {
            case NORMAL -> "{; ; normal; lose if " + CONDITION + "}\n";
            case PARTISAN -> "";
            case MISERE -> "misere\n{; ; " + any + "}\n";
            case ENDINGS -> any + "\n{; " + any + "}\n";
            case RESULT ->
                ("{; VERB {#; 7} if " + CONDITION
                                + "\n}VERB {#; # % 3 - 1; # + (1 if turn == First else 0)}\n{; ; VERB -# if "
                                + CONDITION + "\n}")
                        .replace("VERB", dice.roll("{maximise; minimise; maximize}"));
            case POINTS -> "{; payoff {#; -2; (1 if turn == First else -1) * #} if " + CONDITION + "}\n";
        };
    }
}
