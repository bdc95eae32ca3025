package dev.umpire.rules.compile;

import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Kernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Writes what a kernel does at one point: its endings, and each move with the look in the table that follows. The value
 * ends up in the local {@code best}.
 */
final class PointWriter {

    /** What to do with a move. */
    enum Mode {
        /** Solve it if need be, and count its value. */
        SEARCH,
        /** Solve it if need be, and no more. */
        DEEPEN,
        /** Count its value, and break out of the block {@code unsolved} if it has none. */
        LOOK,
        /** Add it to the list {@code out}, if its rule has a bit in {@code rules}. No ending is looked at. */
        LIST,
        /** Nothing: only the endings are looked at. */
        END
    }

    final KernelExpressions writer;
    final CoordinateWriter coordinates;
    final TableWriter table;
    final Mode mode;
    final CellType type;
    private final ClassWriter out;
    private final KernelPlan plan;
    private final Mechanics mechanics;
    private int moves;

    /** Whether one of those moves is legal wherever the code runs. */
    private boolean hasCertainMove;

    PointWriter(KernelExpressions writer, KernelPlan plan, List<Operand> point, TableWriter table, Mode mode) {
        this.writer = writer;
        this.plan = plan;
        this.table = table;
        this.mode = mode;
        out = writer.out;
        type = plan.shape().type();
        mechanics = out.rules.mechanics();
        writer.loops().runsToTheEnd = type != CellType.OUTCOME && mode == Mode.LOOK;
        writer.loops().mayHaveInterior = mode == Mode.LOOK && table.isSureToBeDense;
        coordinates = new CoordinateWriter(writer, plan, point);
    }

    /** Whether the Grundy values of a point's moves are marked in an array, which recursion would overwrite. */
    static boolean usesStamps(CellType type) {
        return type == CellType.GRUNDY_SHORT || type == CellType.GRUNDY_INT;
    }

    void write() {
        boolean hasStamps = usesStamps(type) && mode == Mode.LOOK;
        out.line("best = " + Operand.literal(mode == Mode.END ? Kernel.PAUSED : noMove()) + ";");
        out.line(type == CellType.GRUNDY_BYTE ? "long seen = 0L;" : "");
        out.line(hasIntScores() ? "int top = Integer.MIN_VALUE;" : seeksLeast() ? "int least = 3;" : "");
        out.line(hasStamps ? "int[] seen = this.seen; int stamp = nextStamp(); rays.beginMex();" : "");
        out.line("work += " + (2 + KernelLoops.steps(List.of(), fixedWork()) / 2) + "L; done: {");
        if (mode != Mode.LIST) {
            mechanics.endings().forEach(this::ending);
        }
        List<Move> moves = mode == Mode.END ? List.of() : mechanics.moves();
        for (int rule = 0; rule < moves.size(); rule++) {
            new KernelRays(this, plan, moves.get(rule), rule).aim(plan);
        }
        for (int rule = 0; rule < moves.size(); rule++) {
            out.line(mode == Mode.LIST ? "if ((rules >>> " + Math.min(rule, Long.SIZE - 1) + " & 1L) != 0L) {" : "{");
            new KernelRays(this, plan, moves.get(rule), rule).writeMoves();
            out.line("}");
        }
        if (mode == Mode.SEARCH || mode == Mode.LOOK) {
            conclude();
        }
        out.line("}");
    }

    /** Writes one way through a rule's clauses. */
    void move(Move move, int rule) {
        markApplied(rule);
        if (move.splits()) {
            split(move);
            return;
        }
        List<String> next = coordinates.after(move, move.values());
        Operand gain = move.gain().map(writer::value).orElseGet(() -> writer.ints.literal(0));
        String value = visit(next, type.isScore() || (type == CellType.OUTCOME && (move.again() || !seeksLeast())));
        if (mode == Mode.SEARCH || mode == Mode.LOOK) {
            count(value, gain, move.again());
        }
        moves++;
        hasCertainMove |= writer.loops().isCertain();
    }

    /** How many moves have been written. */
    int moves() {
        return moves;
    }

    void markApplied(int rule) {
        out.line(plan.idleRules().contains(rule) ? "applied[" + rule + "] = true;" : "");
    }

    /** Counts a move that passes the turn and gains nothing, given what its cell holds. */
    void countCell(String value) {
        out.line(type == CellType.OUTCOME ? "if (" + value + " < 0L) break unsolved;" : "");
        count(value, writer.ints.literal(0), false);
    }

    /** Counts a move that gives the mover this outcome. */
    void countOutcome(String outcome) {
        out.line("if (" + outcome + " > best) { best = " + outcome + "; if (best == 2L) break done; }");
    }

    /** The statement to run when a move's value is {@code PAUSED}. */
    String onPause() {
        return mode == Mode.LOOK ? "break unsolved;" : "return recursion.unwind(" + table.index + ", depth);";
    }

    /** What {@code best} is until a move is counted. It is less than any value. */
    private long noMove() {
        return type.isScore() ? -2 * gainLimit() : -1;
    }

    /** Gains are less than this far from zero, as the scores in cells are. Then no arithmetic on them overflows. */
    private long gainLimit() {
        return (type == CellType.SCORE_LONG ? type : CellType.SCORE_INT).greatest() + 1;
    }

    private List<Expr> fixedWork() {
        return mechanics.endings().stream().map(Ending::condition).toList();
    }

    private void ending(Ending ending) {
        writer.loops().when(writer.test(ending.condition(), false), () -> {
            String value = ending.value().map(each -> writer.value(each).code()).orElse("");
            String best = switch (ending.kind()) {
                case LOSE -> CellType.LOSS + "L";
                case DRAW -> CellType.DRAW + "L";
                case WIN -> CellType.WIN + "L";
                case WINNER ->
                    value + " == " + Rules.DRAW + "L ? 1L : " + value + " == "
                            + writer.lookup(Variable.TURN).code() + " ? 2L : 0L";
                case PAYOFF -> value;
            };
            out.line("best = " + best + ";");
            out.line(mode == Mode.END && type.isScore() ? "best = 0L;" : "");
            out.line("break done;");
        });
    }

    private void split(Move move) {
        String sum = out.local("long", "0L");
        Consumer<List<Expr>> part =
                values -> out.line(sum + " ^= " + visit(coordinates.after(move, values), true) + ";");
        move.parts()
                .accept(new Parts.Visitor<Runnable>() {
                    @Override
                    public Runnable listed(Parts.Listed listed) {
                        return () -> listed.parts().forEach(part);
                    }

                    @Override
                    public Runnable each(Parts.Each each) {
                        return () -> writer.lists.each(each.list(), value -> {
                            Variable held = out.temporary(value.type());
                            var ref = new Expr.Ref(held, value.span());
                            writer.bind(
                                    held,
                                    writer.value(value),
                                    () -> part.accept(move.targets().size() == 1 ? List.of(ref) : Exprs.parts(ref)));
                        });
                    }
                })
                .run();
        if (mode == Mode.LOOK) {
            count(sum, writer.ints.literal(0), false);
        }
    }

    /** Returns the value at these coordinates. Unless it must be known, a look may give the mark of an unsolved cell. */
    private String visit(List<String> next, boolean mustBeKnown) {
        String asArray = "new long[] {" + String.join(", ", next) + "}";
        if (mode == Mode.LIST) {
            String isOutside = table.isOutside(next, coordinates.point);
            out.line("if (" + isOutside + " || index < 0L) out.addOutside(" + asArray + "); else {");
            out.line("out.add(" + table.indexAfter(coordinates.point, next) + "); }");
            return "0L";
        }
        Optional<String> inside =
                writer.ints.interior.flatMap(row -> table.readInside(coordinates.point, next, writer.ints, row));
        String index = inside.isPresent()
                ? ""
                : table.indexWithin(
                        coordinates.point,
                        next,
                        writer.ints,
                        mode == Mode.LOOK ? "break unsolved;" : "return recursion.escape(" + asArray + ");");
        String value = inside.orElseGet(() -> table.read(index));
        String isUnknown = "if (" + value + " == " + Operand.literal(type.unknown()) + ") ";
        if (mode != Mode.LOOK) {
            out.line(isUnknown + "{ " + value + " = search(" + String.join(", ", next) + ", " + index + ", depth + 1"
                    + coordinates.nextCarried.values().stream()
                            .map(code -> ", " + code)
                            .collect(Collectors.joining()) + ");");
            out.line("if (" + value + " == Long.MIN_VALUE) " + onPause() + " }");
        } else if (mustBeKnown && !value.equals(TableWriter.PREVIOUS)) {
            out.line(isUnknown + "break unsolved;");
        }
        return value;
    }

    private void count(String value, Operand gain, boolean isOwn) {
        if (seeksLeast()) {
            out.line("least = " + bestOf("Math.min(least, ", (isOwn ? "2 - " : "") + "(int) " + value) + ";");
        } else if (type == CellType.OUTCOME) {
            countOutcome(isOwn ? value : out.local("long", "2L - " + value));
        } else if (type.isScore()) {
            countScore(value, gain, isOwn);
        } else {
            // An unsolved cell holds -1, which marks the top bit of the word or the first entry of the array.
            out.line(usesStamps(type) ? "seen[(int) " + value + " + 1] = stamp;" : "seen |= 1L << " + value + ";");
        }
    }

    /** Without a branch, which would be mispredicted half of the time. */
    private void countScore(String value, Operand gain, boolean isOwn) {
        long limit = gainLimit();
        if (!writer.ints.range(gain).isWithin(-limit, limit - 1)) {
            out.line("if ((" + gain.code() + " + " + limit + "L & " + Operand.literal(-2 * limit)
                    + ") != 0L) throw tooLarge();");
        }
        String sign = isOwn ? " + " : " - ";
        if (hasIntScores()) {
            out.line("top = " + bestOf("Math.max(top, ", "(int) " + gain.code() + sign + "(int) " + value) + ";");
        } else {
            String lead = out.local("long", "best - (" + gain.code() + sign + value + ")");
            out.line("best -= " + lead + " & " + lead + " >> 63;");
        }
    }

    private String bestOf(String call, String value) {
        return moves == 0 && writer.loops().isCertain() ? value : call + value + ")";
    }

    /**
     * In the interior, outcomes are found with no branch: the local {@code least} has the worst that a move leaves the other player, which
     * is negative if one is unsolved.
     */
    private boolean seeksLeast() {
        return type == CellType.OUTCOME
                && writer.ints.interior.filter(row -> row.isRow).isPresent();
    }

    /** Then the best so far is in the local {@code top}. */
    private boolean hasIntScores() {
        return type.isScore() && type != CellType.SCORE_LONG;
    }

    private void conclude() {
        if (seeksLeast()) {
            out.line("if (least < 0) break unsolved;");
            out.line(
                    hasCertainMove
                            ? ""
                            : "if (least == 3) least = " + (mechanics.misere() ? CellType.LOSS : CellType.WIN) + ";");
            out.line("best = (long) (2 - least);");
        } else if (type == CellType.OUTCOME) {
            out.line("if (best < 0L) best = " + (mechanics.misere() ? CellType.WIN : CellType.LOSS) + "L;");
        } else if (hasIntScores()) {
            out.line((hasCertainMove ? "" : "if (top == Integer.MIN_VALUE) top = 0; ") + "best = (long) top;");
        } else if (type.isScore()) {
            out.line("if (best == " + Operand.literal(noMove()) + ") best = 0L;");
        } else if (usesStamps(type)) {
            out.line("if (seen[0] == stamp) break unsolved; best = admit((long) rays.mex(seen, stamp));");
        } else {
            out.line(mode == Mode.LOOK ? "if (seen < 0L) break unsolved;" : "");
            out.line("best = (long) Long.numberOfTrailingZeros(~seen);");
        }
    }
}
