package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Game;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.runtime.CompiledGame;
import dev.umpire.rules.runtime.Encoding;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Compiles a reading's endings and moves into a {@link Game}, with one method for each move. */
public final class GameCompiler {
    private final ClassWriter out;
    private final Mechanics mechanics;
    private final Encoding encoding;
    /** What a row holds, in order. */
    private final List<Variable> inRow = new ArrayList<>();

    private GameCompiler(Rules rules) {
        out = new ClassWriter(rules);
        mechanics = rules.mechanics();
        encoding = new Encoding(rules);
        if (encoding.hasTurn()) {
            inRow.add(Variable.TURN);
        }
        inRow.addAll(mechanics.moving());
    }

    /** Compiles once, and makes a game for each thread's budget. Throws {@link InvalidGame} for a rule that is too large to compile. */
    public static Function<Budget, CompiledGame> compile(Rules rules) {
        var compiler = new GameCompiler(rules);
        compiler.constants();
        List<Move> moves = rules.mechanics().moves();
        for (int i = 0; i < moves.size(); i++) {
            compiler.open("move", i).writeAll();
            compiler.close();
        }
        compiler.list();
        for (int i = 0; i < rules.mechanics().endings().size(); i++) {
            compiler.ending(i, rules.mechanics().endings().get(i));
        }

        return compiler.out.compile(CompiledGame.class, "linkage, rules");
    }

    private void constants() {
        var assignments = new StringBuilder();
        for (int i = 0; i < mechanics.position().size(); i++) {
            ValueType type = mechanics.position().get(i).type();
            if (!encoding.moves(i)) {
                out.line(Operand.javaType(type) + " fixed" + i + ";");
                assignments.append("fixed" + i + " = " + Operand.unboxed("values[" + i + "]", type) + "; ");
            }
        }
        out.line("protected void setConstants(Value[] values) { " + assignments + "}");
    }

    private void list() {
        out.openMethod(
                "protected void list(long[] row, Moves out)",
                mechanics.moves().get(0).span());
        out.line("int at = 0;");
        var arguments = new StringBuilder();
        for (Variable variable : inRow) {
            ValueType type = variable.type();
            String linked = out.object(type, ValueType.class);
            Operand value = out.local(
                    type,
                    type.isNested()
                            ? "unpack(row, at, " + linked + ")"
                            : type.isFlat()
                                    ? "java.util.Arrays.copyOfRange(row, at + 1, at + 1 + (int) row[at])"
                                    : Operand.fromNumber("row[at]", type));
            out.line(
                    type.isNested()
                            ? "at = Packing.end(row, at, " + linked + ");"
                            : type.isFlat() ? "at += 1 + " + value.length() + ";" : "at++;");
            arguments.append(value.code()).append(", ");
        }
        for (int i = 0; i < mechanics.endings().size(); i++) {
            out.line("if (ending" + i + "(" + arguments + "out)) return;");
        }
        for (int i = 0; i < mechanics.moves().size(); i++) {
            out.line("out.rule(" + i + "); if (move" + i + "(" + arguments + "out)) return;");
        }
        out.closeMethod();
    }

    /** Starts a method that sees the position and returns true when nothing more is to be listed. */
    private ExpressionWriter open(String name, Span span) {
        var writer = new ExpressionWriter(out);
        var parameters = new StringBuilder();
        for (Variable variable : inRow) {
            var value = new Operand(out.fresh(), variable.type());
            writer.define(variable, value);
            parameters.append(Operand.javaType(variable.type()) + " " + value.code() + ", ");
        }
        out.openMethod("boolean " + name + "(" + parameters + "Moves out)", span);
        for (int i = 0; i < mechanics.position().size(); i++) {
            Variable variable = mechanics.position().get(i);
            if (!encoding.moves(i)) {
                writer.define(variable, out.local(variable.type(), "fixed" + i));
            }
        }
        return writer;
    }

    private void ending(int number, Ending ending) {
        ExpressionWriter writer = open("ending" + number, ending.span());
        out.line("if (!" + writer.value(ending.condition()).code() + ") return false;");
        String value = ending.value().map(each -> writer.value(each).code()).orElse("");
        out.line(
                switch (ending.kind()) {
                    case WIN -> "out.end(Outcome.WIN);";
                    case LOSE -> "out.end(Outcome.LOSS);";
                    case DRAW -> "out.end(Outcome.DRAW);";
                    case WINNER ->
                        "out.end(wonBy(" + value + ", "
                                + writer.lookup(Variable.TURN).code() + "));";
                    case PAYOFF -> "out.payoff(" + value + ");";
                });
        out.line("return true;");
        out.closeMethod();
    }

    private MoveWriter open(String name, int number) {
        Move move = mechanics.moves().get(number);
        return new MoveWriter(open(name + number, move.span()), inRow, encoding.width(), move, number);
    }

    private void close() {
        out.line("return false;");
        out.closeMethod();
    }
}
