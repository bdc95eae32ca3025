package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Game;
import dev.umpire.bruteforce.Ray;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Writes what a move does for one way through its clauses: it hands the position that it leaves to the solver. */
final class MoveWriter {

    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final List<Variable> inRow;
    private final int width;
    private final Move move;
    private final int number;
    /** For each target, a local with its index counted from the start; empty for a whole variable. */
    private final List<String> indices = new ArrayList<>();

    MoveWriter(ExpressionWriter writer, List<Variable> inRow, int width, Move move, int number) {
        this.writer = writer;
        this.inRow = inRow;
        this.width = width;
        this.move = move;
        this.number = number;
        out = writer.out;
    }

    /** Writes the clauses and the moves. */
    void writeAll(boolean shortcuts) {
        List<Clause> clauses = move.clauses();
        OptionalInt last = RayShape.lastRange(clauses);
        if (last.isEmpty() || !isTabled()) {
            writer.loops.clauses(clauses, move.results(), this::write);
            return;
        }
        var loop = (Clause.For) clauses.get(last.getAsInt());
        List<Clause> rest = clauses.subList(last.getAsInt() + 1, clauses.size());
        writer.loops.clauses(clauses.subList(0, last.getAsInt()), loop.domain().parts(), () -> {
            LoopWriter.Bounds bounds = writer.loops.bounds((Domain.Range) loop.domain());
            String count = writer.loops.count(bounds, (Domain.Range) loop.domain());
            shape().filter(shape -> shortcuts)
                    .ifPresent(shape -> new RayWriter(writer, this, shape).offer(bounds, count, move.splits()));
            innermost(loop.variable(), bounds, count, rest);
        });
    }

    /** Writes the shortcut of aiming at known losses, and says whether this move has it. */
    boolean writeAim() {
        Optional<RayShape> shape = shape().filter(each -> RayWriter.aims(move, each));
        shape.ifPresent(each -> new RayWriter(writer, this, each).aim());
        return shape.isPresent();
    }

    /** Writes one move. */
    void write() {
        out.line(applied() + " = true;");
        writeIndices();
        String finish;
        if (isDirect()) {
            finish = (move.splits() ? "split(" : "to(") + String.join(", ", numbers()) + ")";
        } else if (move.splits()) {
            finish = split();
        } else {
            fillRow(move.values());
            finish = "to(next.items(), next.size())";
        }
        move.gain().ifPresent(gain -> out.line("out.gain(" + writer.value(gain).code() + ");"));
        out.line("if (out." + finish + ") return true;");
    }

    /** The flag that says that this rule has given a move. */
    String applied() {
        return "applied[" + number + "]";
    }

    /** Evaluates what a direct move leaves: a position's numbers, or the two parts of a split. */
    List<String> numbers() {
        return move.splits()
                ? ((Parts.Listed) move.parts())
                        .parts().stream()
                                .map(part -> scalar(inRow.get(0), part))
                                .toList()
                : inRow.stream().map(each -> scalar(each, move.values())).toList();
    }

    /** Whether the solver takes what the move leaves as arguments, with no array. */
    private boolean isDirect() {
        return move.splits()
                ? width == 1
                        && move.parts() instanceof Parts.Listed listed
                        && listed.parts().size() == 2
                : width != Game.VARIES && width <= Ray.WIDEST;
    }

    /** Whether the solver can usually take the move with one look in an array. */
    private boolean isTabled() {
        return isDirect() && !out.rules.mechanics().isScoring();
    }

    private Optional<RayShape> shape() {
        return isTabled() ? RayShape.of(move) : Optional.empty();
    }

    /** A call anywhere in a loop makes the JIT compiler reload everything at each pass, so moves that need one leave it. */
    private void innermost(Variable variable, LoopWriter.Bounds bounds, String count, List<Clause> rest) {
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < (move.splits() ? 2 : width); i++) {
            kept.add(out.local("long", "0L"));
        }
        String verb = move.splits() ? "split" : "to";
        boolean guarded = rest.stream().anyMatch(Clause.If.class::isInstance);
        out.line(guarded ? "" : applied() + " |= " + count + " > 0L;");
        Runnable body = () -> writer.loops.clauses(rest, move.results(), () -> {
            out.line(guarded ? applied() + " = true;" : "");
            List<String> numbers = numbers();
            out.line("if (!out." + verb + "Solved(" + String.join(", ", numbers) + ")) {");
            for (int i = 0; i < kept.size(); i++) {
                out.line(kept.get(i) + " = " + numbers.get(i) + ";");
            }
            out.line("break; }");
        });
        String afterBreak = "if (out." + verb + "(" + String.join(", ", kept) + ")) return true;";
        writer.loops.overRange(
                variable, bounds, count, Operations.steps(Uses.within(rest, move.results())), body, afterBreak);
    }

    private void writeIndices() {
        indices.clear();
        for (Move.Target target : move.targets()) {
            int site = out.site(target.span());
            String index = target.indices().stream()
                    .findFirst()
                    .map(each -> out.local(
                            "int", Operations.index(writer.lookup(target.variable()), writer.value(each), site)))
                    .orElse("");
            for (int i = 0; i < indices.size(); i++) {
                if (move.targets().get(i).variable().equals(target.variable())) {
                    out.line("Sequences.requireDifferent(" + indices.get(i) + ", " + index + ", " + site + ");");
                }
            }
            indices.add(index);
        }
    }

    private String split() {
        if (move.parts() instanceof Parts.Listed listed) {

            listed.parts().forEach(this::part);
        } else {
            Expr list = ((Parts.Each) move.parts()).list();
            var element = new Variable(-1, "", ValueType.INT, false, Variable.Role.TEMPORARY);
            writer.loops.loop(
                    new Clause.For(element, new Domain.Elements(list, list.span())),
                    4,
                    () -> part(List.of(new Expr.Ref(element, list.span()))));
        }
        return "split()";
    }

    private void part(List<Expr> values) {
        fillRow(values);
        out.line("out.part(next.items(), next.size());");
    }

    private void fillRow(List<Expr> values) {
        out.line("next.clear();");
        for (Variable variable : inRow) {
            if (variable.type().isSequence()) {
                sequence(variable, values);
            } else {
                out.line("next.add(" + scalar(variable, values) + ");");
            }
        }
    }

    private String scalar(Variable variable, List<Expr> values) {
        if (variable.equals(Variable.TURN)) {
            return "1L - " + writer.lookup(variable).code();
        }
        return writer.value(whole(variable, values)).number();
    }

    private void sequence(Variable variable, List<Expr> values) {
        out.line("next.add(0L);");
        String start = out.local("int", "next.size()");
        writer.sequences.append(whole(variable, values), "next");
        out.line("next.set(" + start + " - 1, (long) (next.size() - " + start + "));");
        for (int i = 0; i < values.size(); i++) {
            if (move.targets().get(i).variable().equals(variable)
                    && !indices.get(i).isEmpty()) {
                Operand value = writer.value(values.get(i));
                boolean single = value.type() == ValueType.INT || value.isCharacter();
                String element = single
                        ? value.code()
                        : "Sequences.only(" + value.code() + ", "
                                + out.site(values.get(i).span()) + ")";
                out.line("next.set(" + start + " + " + indices.get(i) + ", " + element + ");");
            }
        }
        if (variable.isBag()) {
            out.line("next.sortFrom(" + start + ");");
        }
    }

    /** What a variable as a whole becomes: itself, unless the move assigns it. */
    private Expr whole(Variable variable, List<Expr> values) {
        for (int i = 0; i < values.size(); i++) {
            Move.Target target = move.targets().get(i);
            if (target.variable().equals(variable) && target.indices().isEmpty()) {
                return values.get(i);
            }
        }
        return new Expr.Ref(variable, move.span());
    }
}
