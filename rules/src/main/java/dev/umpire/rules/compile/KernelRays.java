package dev.umpire.rules.compile;

import dev.umpire.bruteforce.indexed.CellType;
import dev.umpire.bruteforce.indexed.Rays;
import dev.umpire.rules.compile.KernelLoops.Stretch;
import dev.umpire.rules.compile.PointWriter.Mode;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes one rule's moves, with the shortcuts that a {@link RayShape} allows. Each falls back on listing the moves. */
final class KernelRays {
    /** A ray this long is worth a table of wider cells, which has room for lines of Grundy values. */
    private static final int WORTH_WIDENING = 64;

    /** Placing a ray costs about as much as listing this many moves. */
    private static final int WORTH_SCANNING = 6;

    private final PointWriter point;
    private final KernelExpressions writer;
    private final KernelLoops loops;
    private final ClassWriter out;
    private final Move move;
    private final int rule;
    private final Optional<RayShape> shape;

    KernelRays(PointWriter point, KernelPlan plan, Move move, int rule) {
        this.point = point;
        this.move = move;
        this.rule = rule;
        writer = point.writer;
        loops = writer.loops();
        out = writer.out;
        shape = point.mode == Mode.LIST ? Optional.empty() : shapeOf(move, plan);
    }

    /** Whether aiming could save work: the moves are not all legal, and there is one ray of them. */
    static boolean aims(Move move, KernelPlan plan) {
        return plan.shape().type() == CellType.OUTCOME
                && shapeOf(move, plan)
                        .filter(each ->
                                !each.isUnguarded() && each.outer().stream().noneMatch(Clause.For.class::isInstance))
                        .isPresent();
    }

    private static Optional<RayShape> shapeOf(Move move, KernelPlan plan) {
        boolean movesScalars = plan.codings().stream()
                .filter(coding ->
                        move.targets().stream().anyMatch(each -> each.variable().equals(coding.variable())))
                .allMatch(coding -> coding.kind() == Coding.Kind.NUMBERS
                        && coding.variable().type().isScalar());
        return movesScalars
                        && plan.total().isEmpty()
                        && !move.splits()
                        && !move.again()
                        && !plan.shape().type().isScore()
                ? RayShape.of(move)
                : Optional.empty();
    }

    void writeMoves() {
        if (shape.isEmpty() || !(shape.get().isUnguarded() || shape.get().hasSlowGuard())) {
            loops.clauses(move.clauses(), move.results(), () -> point.move(move, rule));
            return;
        }
        RayShape ray = shape.get();
        int steps = KernelLoops.steps(ray.rest(), move.results());
        alongRay(ray, stretch -> {
            if (writer.ints.range(stretch.count()).high() < (scans(ray) ? 2 * WORTH_SCANNING : Rays.SHORTEST)) {
                loops.each(stretch, steps, value -> step(ray, value, () -> point.move(move, rule)));
                return;
            }
            String count = stretch.count().code();
            String first = out.local("int", "0");
            String stride = out.local("int", "0");
            out.line("if (" + point.table.isDense + " && " + count + " >= "
                    + (scans(ray) ? WORTH_SCANNING : Rays.SHORTEST) + "L) {");
            place(ray, stretch, first, stride);
            out.line("}");
            Operand offered = ray.isUnguarded() && mayBeLong(stretch) ? offer(stretch, first, stride) : stretch.count();
            Operand left = scans(ray) ? scan(offered, first, stride) : offered;
            loops.counted(left, steps, loops.runsToTheEnd && ray.isUnguarded(), k -> {
                if (!ray.isUnguarded()) {
                    sift(k, count, first, stride);
                }
                step(ray, loops.at(stretch, k), () -> point.move(move, rule));
            });
        });
    }

    /** Tries first the moves that would reach a known loss. An error means no more than that this was of no use. */
    void aim(KernelPlan plan) {
        if (shape.isEmpty() || !aims(move, plan)) {
            return;
        }
        RayShape ray = shape.get();
        out.line("try {");
        alongRay(ray, stretch -> {
            if (mayBeLong(stretch)) {
                aimAlong(ray, stretch);
            }
        });
        out.line("} catch (EvaluationError " + out.fresh() + ") {}");
    }

    private void aimAlong(RayShape ray, Stretch stretch) {
        String count = stretch.count().code();
        String target = out.local("int", count + " < " + Rays.SHORTEST + "L ? 0 : rays.targets(" + count + ")");
        out.line("if (" + target + " > 0) {");
        String first = out.local("long", "0L");
        String stride = out.local("long", "0L");
        end(ray, stretch, "0L", next -> out.line(first + " = " + point.table.indexOf(next) + ";"));
        end(ray, stretch, "1L", next -> out.line(stride + " = " + point.table.indexOf(next) + " - " + first + ";"));
        out.line("while (--" + target + " >= 0) {");
        String k = out.local("long", "rays.aim(" + target + ", " + first + ", " + stride + ", " + count + ")");
        out.line("if (" + k + " >= 0L) {");
        step(ray, loops.at(stretch, k), () -> {
            List<String> next = point.coordinates.after(move, move.values());
            point.markApplied(rule);
            out.line("if (!" + point.table.isOutside(next, List.of()) + ") {");
            String value = point.table.read(out.local("long", point.table.indexOf(next)));
            out.line("if (" + value + " == 0L) { best = 2L; break done; } }");
        });
        out.line("} } }");
    }

    private void alongRay(RayShape ray, Consumer<Stretch> body) {
        loops.clauses(ray.outer(), ray.range().parts(), () -> {
            Stretch stretch = loops.stretch(ray.range());
            out.line("if (" + out.local("boolean", stretch.count().code() + " > 0L") + ") {");
            loops.clauses(ray.steady(), List.of(), () -> body.accept(stretch));
            out.line("}");
        });
    }

    private boolean mayBeLong(Stretch stretch) {
        return writer.ints.range(stretch.count()).high() >= 2 * Rays.SHORTEST;
    }

    private void step(RayShape ray, Operand value, Runnable body) {
        writer.bind(ray.variable(), value, () -> loops.clauses(ray.rest(), move.results(), body));
    }

    /** Works out where the k-th move would lead, whether or not it is legal. */
    private void end(RayShape ray, Stretch stretch, String k, Consumer<List<String>> body) {
        writer.bind(
                ray.variable(),
                loops.at(stretch, k),
                () -> loops.clauses(
                        ray.lets(), List.of(), () -> body.accept(point.coordinates.after(move, move.values()))));
    }

    /** If the whole ray is in the array, sets its first cell and its stride, which is then not 0. */
    private void place(RayShape ray, Stretch stretch, String first, String stride) {
        String gaps = "(" + stretch.count().code() + " - 1L)";
        out.line("try {");
        end(
                ray,
                stretch,
                "0L",
                from -> end(ray, stretch, gaps, to -> {
                    List<String> here = point.coordinates.point;
                    out.line("if (!" + point.table.isOutside(from, here) + " && !" + point.table.isOutside(to, here)
                            + ") {");
                    out.line(first + " = (int) " + point.table.indexAfter(here, from) + ";");
                    end(
                            ray,
                            stretch,
                            "1L",
                            second -> out.line(stride + " = (int) " + point.table.indexAfter(here, second) + " - "
                                    + first + "; }"));
                }));
        out.line("} catch (EvaluationError " + out.fresh() + ") {}");
    }

    /** Offers a ray of legal moves to {@link Rays}, and returns how many are left to list. */
    private Operand offer(Stretch stretch, String first, String stride) {
        String count = stretch.count().code();
        if (point.type == CellType.GRUNDY_BYTE) {
            out.line("if (" + stride + " != 0 && " + count + " >= " + WORTH_WIDENING + "L) throw tooLarge();");
            return stretch.count();
        }
        String left = out.local("long", count);
        out.line("if (" + stride + " != 0 && " + count + " >= " + Rays.SHORTEST + "L) {");
        String last = out.local("int", first + " + " + stride + " * (int) (" + count + " - 1L)");
        String here = point.table.index;
        out.line("if (Math.abs(" + last + " - " + here + ") > Math.abs(" + first + " - " + here + ")) {");
        out.line(first + " = " + last + "; " + stride + " = -" + stride + "; }");
        String answer = out.local(
                "long",
                "rays." + (point.type == CellType.OUTCOME ? "outcome(" : "take(") + rule + ", " + first + ", " + stride
                        + ", (int) " + count + ", " + (point.mode == Mode.LOOK ? Rays.LOOK_ONLY : "depth") + ")");
        out.line("if (" + answer + " == Long.MIN_VALUE) " + point.onPause());
        out.line("if (" + answer + " != " + Rays.DECLINED + "L) { " + left + " = 0L;");
        point.markApplied(rule);
        if (point.type == CellType.OUTCOME) {
            point.countOutcome(answer);
        }
        out.line("} }");
        return writer.ints.of(left, 0, Long.MAX_VALUE);
    }

    private boolean scans(RayShape ray) {
        return ray.isUnguarded() && point.mode == Mode.LOOK;
    }

    /** Counts a ray of legal moves straight from the array if it was placed there, and returns how many are left to list. */
    private Operand scan(Operand count, String first, String stride) {
        String left = out.local("long", count.code());
        out.line("if (" + stride + " != 0 && " + left + " > 0L) { " + left + " = 0L;");
        point.markApplied(rule);
        loops.counted(
                count,
                1,
                k -> point.countCell(out.local("long", "(long) cells[" + first + " + " + k + " * " + stride + "]")));
        out.line("}");
        return writer.ints.of(left, 0, writer.ints.range(count).high());
    }

    /** Moves the counter past the moves that could not change the result, so that their conditions are not tested. */
    private void sift(String k, String count, String first, String stride) {
        String value = "cells[" + first + " + " + k + " * " + stride + "]";
        String isUseless;
        if (point.mode == Mode.DEEPEN) {
            isUseless = value + " >= 0";
        } else if (point.type == CellType.OUTCOME) {
            isUseless = value + " == " + CellType.WIN;
        } else {
            // The mark of an unsolved cell counts as seen only once the point is sure to stay unsolved.
            isUseless = PointWriter.usesStamps(point.type)
                    ? "seen[" + value + " + 1] == stamp"
                    : "(seen >>> " + value + " & 1L) != 0L";
        }
        // In misère play it matters whether there is any move at all.
        boolean needsAMove =
                point.type == CellType.OUTCOME && out.rules.mechanics().misere();
        out.line("if (" + stride + " != 0" + (needsAMove ? " && best >= 0L" : "") + ") {");
        String from = out.local("int", k);
        String end = out.local("int", "(int) " + count);
        out.line("while (" + k + " < " + end + " && " + isUseless + ") " + k + "++;");
        out.line("work += (long) ((" + k + " - " + from + ") / 2); if (" + k + " == " + end + ") break; }");
    }
}
