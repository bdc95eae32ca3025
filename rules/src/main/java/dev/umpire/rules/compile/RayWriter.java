package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Ray;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import java.util.List;

/** Writes the shortcuts of a move that has a {@link RayShape}. Each falls back on listing the moves. */
final class RayWriter {
    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final MoveWriter moves;
    private final RayShape shape;

    RayWriter(ExpressionWriter writer, MoveWriter moves, RayShape shape) {
        this.writer = writer;
        this.moves = moves;
        this.shape = shape;
        out = writer.out;
    }

    /** Whether aiming could save work: the moves are not all legal, and there is one ray of them. */
    static boolean aims(Move move, RayShape shape) {
        return !move.splits() && !shape.isUnguarded() && shape.outer().stream().noneMatch(Clause.For.class::isInstance);
    }

    /** Tries only the moves that would reach a known loss. An error means no more than that this was of no use. */
    void aim() {
        out.line("try {");
        writer.loops.clauses(shape.outer(), List.of(), () -> {
            LoopWriter.Bounds bounds = writer.loops.bounds(shape.range());
            String count = writer.loops.count(bounds, shape.range());
            String target = out.local("int", count + " < Ray.SHORTEST ? 0 : out.shortcuts().targets(" + count + ")");
            out.line("if (" + target + " > 0) {");
            writer.loops.clauses(shape.steady(), List.of(), () -> {
                out.line("if (" + ray(bounds, count) + ") while (--" + target + " >= 0) {");
                String k = out.local("long", "out.shortcuts().aim(ray, " + target + ")");
                out.line("if (" + k + " >= 0L) {");
                step(bounds, k);
                out.line("} }");
            });
            out.line("}");
        });
        out.line("} catch (EvaluationError " + out.fresh() + ") {}");
    }

    /** Offers the ray to the solver, and sets the count to 0 if nothing is left to list. */
    void offer(LoopWriter.Bounds bounds, String count, boolean splits) {
        out.line("if (" + count + " >= Ray.SHORTEST) {");
        String left = out.local("long", "0L");
        writer.loops.clauses(shape.steady(), List.of(), () -> {
            out.line(left + " = " + count + ";");
            if (shape.isUnguarded()) {
                out.line("if (" + ray(bounds, count) + ") {");
                out.line(moves.applied() + " = true;");
                String answer = out.local("int", "out.shortcuts()." + (splits ? "allSplits" : "all") + "(ray)");
                out.line("if (" + answer + " == Shortcuts.DECIDED) return true;");
                out.line("if (" + answer + " == Shortcuts.TAKEN) " + left + " = 0L; }");
            } else if (!splits && shape.hasSlowGuard()) {
                sift(bounds, count, left);
            }
        });
        out.line(count + " = " + left + "; }");
    }

    /** Tests only the moves that could change the result. */
    private void sift(LoopWriter.Bounds bounds, String count, String left) {
        String k = out.fresh();
        out.line("if (" + ray(bounds, count) + " && out.shortcuts().sifts(ray)) {");
        out.line("for (long " + k + " = 0L; (" + k + " = out.shortcuts().nextUseful(ray, " + k + ")) < " + count + "; "
                + k + "++) {");
        step(bounds, k);
        out.line("} " + left + " = 0L; }");
    }

    /** The k-th pass of the loop. */
    private void step(LoopWriter.Bounds bounds, String k) {
        out.line("budget.spend(" + (1 + Operations.steps(Uses.within(shape.rest(), List.of()))) + "L);");
        writer.bind(shape.variable(), at(bounds, k), () -> writer.loops.clauses(shape.rest(), List.of(), moves::write));
    }

    /** Fills in the ray, and returns a local that says whether it can be used. */
    private String ray(LoopWriter.Bounds bounds, String count) {
        String usable = out.local("boolean", "false");
        out.line("try {");
        end("first", at(bounds, "0L"));
        end("last", at(bounds, "(" + count + " - 1L)"));
        out.line(usable + " = ray.spans(" + count + ");");
        out.line("} catch (EvaluationError " + out.fresh() + ") {}");
        return usable;
    }

    private void end(String field, Operand value) {
        writer.bind(
                shape.variable(),
                value,
                () -> writer.loops.clauses(shape.lets(), List.of(), () -> {
                    List<String> numbers = moves.numbers();
                    for (int axis = 0; axis < Ray.WIDEST; axis++) {
                        out.line("ray." + field + "[" + axis + "] = "
                                + (axis < numbers.size() ? numbers.get(axis) : "0L") + ";");
                    }
                }));
    }

    private Operand at(LoopWriter.Bounds bounds, String k) {
        return out.local(ValueType.INT, bounds.low() + " + " + k + " * " + bounds.step());
    }
}
