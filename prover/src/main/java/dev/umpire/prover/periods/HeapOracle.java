package dev.umpire.prover.periods;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.LimitReached;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.core.heaps.HeapGame;
import dev.umpire.core.heaps.HeapLimitException;
import dev.umpire.core.heaps.HeapTable;
import dev.umpire.rules.Activity;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Line;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Answers from the fast solver where the rules are proved to be an octal game or Grundy's game, and by search elsewhere.
 * It looks at the rules only when a large heap is asked for, so small files never load Z3.
 */
public final class HeapOracle implements ValueSource {

    /** The terms that follow from Grundy values. Search answers the others. */
    private static final Set<Term> ANSWERED = EnumSet.of(Term.WINS, Term.WINNER, Term.GRUNDY);

    /** A table's steps are this much quicker than those of search. */
    private static final int TABLE_STEPS_A_STEP = 4;

    private static final long STEPS_A_NOTE = 1 << 25;

    private final Arena arena;
    private final OneHeap form;
    private final SearchCost cost;

    /** By the position of heap 0 in that game. */
    private final Map<List<Value>, Optional<Match>> matches = new HashMap<>();

    private final Map<HeapGame, HeapTable> tables = new HashMap<>();

    /** The game of the part that was looked up last. Most questions are about the same game as the one before. */
    private Optional<Match> last = Optional.empty();

    private List<Value> lastPart = List.of();
    private long answered;
    private long unreported;

    private HeapOracle(Arena arena, OneHeap form) {
        this.arena = arena;
        this.form = form;

        cost = new SearchCost(arena, form);
    }

    /** An arena that answers with the fast solver where it can, if it takes shortcuts and its rules move one heap. */
    public static Arena arena(Rules rules, Budget budget, boolean shortcuts) {
        var arena = new Arena(rules, budget, shortcuts);
        if (shortcuts) {
            serving(arena);
        }
        return arena;
    }

    /** Makes an oracle the source of this arena's values, if its rules move one heap. */
    public static Optional<HeapOracle> serving(Arena arena) {
        Optional<HeapOracle> oracle = OneHeap.of(arena.rules()).map(form -> new HeapOracle(arena, form));
        oracle.ifPresent(arena::answerWith);
        return oracle;
    }

    /** How many values the fast solver has given. */
    @Override
    public long fastAnswers() {
        return answered;
    }

    @Override
    public long ask(Term term, Position position) {
        if (!ANSWERED.contains(term) || !isWorthTheTable(position)) {
            return arena.game().ask(term, position);
        }
        long sum = 0;
        for (List<Value> part : position.parts()) {
            Optional<Match> match = covering(part);
            sum ^= match.isPresent()
                    ? grundy(match.get(), form.heap(part))
                    : arena.game().ask(Term.GRUNDY, Position.of(position.turn(), part));
        }
        return term == Term.GRUNDY
                ? sum
                : SolvedGame.result(term, sum == 0 ? Outcome.LOSS : Outcome.WIN, position.turn());
    }

    @Override
    public long ask(Term term, Question question) {
        return matches.isEmpty() && cost.isShortStep(form.heap(question))
                ? arena.game().ask(term, question)
                : ask(term, question.position());
    }

    @Override
    public boolean canMove(Position from, List<Value> to) {
        return arena.game().canMove(from, to);
    }

    /** Best play: the line that search finds if it has been near every heap, and otherwise one read from the table. */
    @Override
    public Line bestPlay(Position start) {
        List<List<Value>> parts = start.parts();
        if (parts.stream().anyMatch(part -> !cost.isNear(part))
                && isWorthTheTable(start)
                && parts.stream().allMatch(part -> covering(part).isPresent())) {
            Match match = covering(parts.get(0)).orElseThrow();
            return new HeapPlay(arena, form, start, match.game(), heap -> grundy(match, heap)).line();
        }
        return arena.game().bestPlay(start);
    }

    OneHeap form() {
        return form;
    }

    /** The known game that has this position, however small it is. */
    Optional<Match> recognise(List<Value> position, long effort) {
        return arena.budget().within(effort, () -> recognise(position));
    }

    Optional<Match> recognise(List<Value> position) {
        return matches.computeIfAbsent(form.with(position, 0), key -> Recognition.of(form, arena.game(), key));
    }

    /** The table, after a search for its period that takes about half the time of this effort, once for all claims. */
    HeapTable tableWithPeriod(HeapGame game, long effort) {
        HeapTable table = table(game);

        try {
            table.provePeriod(Math.max(0, 2 * Math.min(effort, Long.MAX_VALUE / 2) - table.steps()));
            return table;
        } catch (HeapLimitException e) {
            return table;
        }
    }

    private HeapTable table(HeapGame game) {
        HeapTable table = tables.get(game);
        if (table == null) {
            // The budget does not count tables, so together they are kept to about the size that one may have.
            if (tables.values().stream().mapToLong(HeapTable::size).sum() > HeapTable.MAX_HEAP / 4) {
                tables.clear();
            }
            table = new HeapTable(game, (heaps, steps) -> {
                unreported += steps;
                if (unreported >= STEPS_A_NOTE) {
                    unreported = 0;
                    Activity.note(game + ": " + Words.count(heaps, "heap"));
                }
                arena.budget().spend(steps / TABLE_STEPS_A_STEP);
            });
            tables.put(game, table);
        }
        return table;
    }

    /** Whether the table covers some part. A large part has its game looked at first. */
    private boolean isWorthTheTable(Position position) {
        boolean covered = false;
        for (List<Value> part : position.parts()) {
            if ((matches.isEmpty() || covering(part).isEmpty()) && cost.isLarge(part, matches.size())) {
                recognise(part);
            }
            covered |= !matches.isEmpty() && covering(part).isPresent();
        }
        return covered;
    }

    private Optional<Match> covering(List<Value> part) {
        if (last.isEmpty() || !form.isSameGame(lastPart, part)) {
            last = matches.getOrDefault(form.with(part, 0), Optional.empty());
            lastPart = part;
        }
        return last.isPresent() && last.get().covers(form.heap(part)) ? last : Optional.empty();
    }

    private int grundy(Match match, long heap) {
        answered++;
        try {
            return heap <= 0 ? 0 : table(match.game()).grundy(heap);
        } catch (HeapLimitException e) {
            throw new LimitReached(LimitReached.Limit.MEMORY, String.valueOf(e.getMessage()));
        }
    }
}
