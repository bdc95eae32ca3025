package dev.umpire.bruteforce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Solves a game exhaustively, as far as it is asked, and remembers what it has solved. Time is linear in the moves
 * of the positions reached, memory in their number, and the thread's stack is not used for the depth of play.
 *
 * <p>Any query may throw {@link LimitReached}, after which the solver can still be used. It belongs to one thread.
 */
public final class Solver {
    private final Game game;
    private final Allowance memory;
    private @Nullable OutcomeSearch outcomes;
    private @Nullable GrundySearch grundies;
    private @Nullable ScoreSearch scores;

    /** A solver that may use half of the heap. */
    public Solver(Game game) {
        this(game, new Budget());
    }

    /** A solver that shares a budget. */
    @Internal
    public Solver(Game game, Budget budget) {
        this.game = game;
        memory = new Allowance(budget);
    }

    /**
     * Makes known the values that another search has found, so that best play need not search again. With a position's
     * value, they must include those of the moves that bear it out. The least long stands for none.
     *
     * @param values scores in a scoring game, and otherwise 0 for a loss, 1 for a draw and 2 for a win
     */
    @Internal
    public void recall(ToLongFunction<long[]> values, ToLongFunction<long[]> grundyValues) {
        (game.convention() == Convention.SCORING ? scores() : outcomes()).table.recall = values;
        grundies().table.recall = grundyValues;
    }

    /** The result for the player to move. In a scoring game it is the sign of the score. */
    public Outcome outcome(long... position) {
        return switch (game.convention()) {
            case SCORING -> {
                long score = score(position);
                yield score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
            }
            case SPLITTING -> grundy(position) == 0 ? Outcome.LOSS : Outcome.WIN;
            case NORMAL, MISERE -> OutcomeSearch.outcomeOf(outcomes().solveWithLoops(position, lengthOf(position)));
        };
    }

    /**
     * The Grundy value, in an impartial game in normal play.
     *
     * @throws LoopFound if play from the position can loop
     */
    public int grundy(long... position) {
        if (game.convention() != Convention.NORMAL && game.convention() != Convention.SPLITTING) {
            throw new IllegalStateException("a " + game.convention() + " game has no Grundy values");
        }
        return (int) grundies().solve(position, lengthOf(position));
    }

    /**
     * The mover's points less the opponent's, in a scoring game.
     *
     * @throws LoopFound if play from the position can loop
     * @throws ArithmeticException if a score overflows
     */
    public long score(long... position) {
        if (game.convention() != Convention.SCORING) {
            throw new IllegalStateException("a " + game.convention() + " game has no scores");
        }
        return scores().solve(position, lengthOf(position));
    }

    /** Every legal move, in the game's order. */
    public List<Option> options(long... position) {
        return firstOptions(position, Integer.MAX_VALUE);
    }

    /** At most this many legal moves, from the first on. */
    @Internal
    public List<Option> firstOptions(long[] position, int most) {
        List<Option> options = new ArrayList<>();
        findOption(position, option -> options.add(option) && options.size() >= most);
        return options;
    }

    /** The first legal move that is wanted. The predicate must not query this solver. */
    @Internal
    public Optional<Option> findOption(long[] position, Predicate<Option> wanted) {
        lengthOf(position);
        return new OptionReader(game, position, memory.budget, wanted).found();
    }

    /** Whether an ending applies to the position, as against its having moves or none. */
    boolean hasEnded(long[] position) {
        return new OptionReader(game, position, memory.budget, option -> true).ended();
    }

    /** Forgets all that was solved, and gives its memory back to the budget. */
    @Internal
    public void clear() {
        outcomes = null;
        grundies = null;
        scores = null;
        memory.dropAll();
    }

    Game game() {
        return game;
    }

    Budget budget() {
        return memory.budget;
    }

    OutcomeSearch outcomes() {
        if (outcomes == null) {
            outcomes = new OutcomeSearch(game, memory);
        }
        return outcomes;
    }

    private ScoreSearch scores() {
        if (scores == null) {
            scores = new ScoreSearch(game, memory);
        }
        return scores;
    }

    private GrundySearch grundies() {
        if (grundies == null) {
            grundies = new GrundySearch(game, memory);
        }
        return grundies;
    }

    private int lengthOf(long[] position) {
        if (game.width() != Game.VARIES && position.length != game.width()) {
            throw new IllegalArgumentException(
                    "a position of this game has " + game.width() + " numbers, not " + position.length);
        }
        return position.length;
    }
}
