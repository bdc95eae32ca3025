package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes what a move makes of each variable into the row {@code next}: the whole value, and then the places changed in it. */
final class TargetWriter {
    private final ExpressionWriter writer;
    private final ClassWriter out;
    private final Move move;

    /** For each target, the locals with its indices, counted from the start. */
    private final List<List<String>> paths = new ArrayList<>();

    TargetWriter(ExpressionWriter writer, Move move) {
        this.writer = writer;
        this.move = move;
        out = writer.out;
    }

    /** Evaluates the targets' indices in the old position, and checks that no two lead to one place. */
    void writeIndices() {
        paths.clear();
        for (Move.Target target : move.targets()) {
            int site = out.site(target.span());
            List<String> path = path(target, site);
            for (int i = 0; i < paths.size(); i++) {
                if (move.targets().get(i).variable().equals(target.variable())) {
                    List<String> other = paths.get(i);
                    int shared = Math.min(path.size(), other.size());
                    String same = IntStream.range(0, shared)
                            .mapToObj(k -> path.get(k) + " == " + other.get(k))
                            .collect(Collectors.joining(" && "));
                    out.line("Sequences.requireDifferent(" + same + ", " + path.get(shared - 1) + ", " + site + ");");
                }
            }
            paths.add(path);
        }
    }

    private List<String> path(Move.Target target, int site) {
        List<String> path = new ArrayList<>();
        Operand whole = writer.lookup(target.variable());
        for (Expr index : target.indices()) {
            if (whole.type().isTuple()) {
                int part = (int) ((Expr.Constant) index).value().number();
                path.add(out.local("int", Integer.toString(part)));
                whole = writer.part(whole, part);
            } else {
                path.add(out.local("int", Operations.index(whole, writer.value(index), site)));
                whole = path.size() < target.indices().size()
                        ? writer.element(whole, path.get(path.size() - 1))
                        : whole;
            }
        }
        return path;
    }

    void pack(Variable variable, List<Expr> values) {
        String start = out.local("int", "next.size()");
        writer.lists.pack(whole(variable, values), "next");
        boolean isAssigned = false;
        for (int i = 0; i < values.size(); i++) {
            Move.Target target = move.targets().get(i);
            isAssigned |= target.variable().equals(variable);
            if (target.variable().equals(variable) && !target.indices().isEmpty()) {
                change(target, paths.get(i), start, values.get(i));
            }
        }
        if (variable.isBag() && isAssigned) {
            writer.lists.sort("next", start, variable.type());
        }
    }

    private void change(Move.Target target, List<String> path, String start, Expr value) {
        Expr place = new Expr.Ref(target.variable(), target.span());
        String at = start;
        boolean isCharacter = false;
        for (int k = 0; k < path.size(); k++) {
            ValueType whole = place.type();
            at = out.local(
                    "int",
                    whole.isFlat()
                            ? at + " + 1 + " + path.get(k)
                            : "Packing.child(next.items(), " + at + ", " + out.object(whole, ValueType.class) + ", "
                                    + path.get(k) + ")");
            isCharacter = whole == ValueType.TEXT;
            place = Exprs.element(place, target.indices().get(k), target.span());
        }
        if (isCharacter || value.type().isScalar()) {
            Operand given = writer.value(value);
            String number = isCharacter && !given.isCharacter()
                    ? "Sequences.only(" + given.code() + ", " + out.site(value.span()) + ")"
                    : given.number();
            out.line("next.set(" + at + ", " + number + ");");
        } else {
            String tail = out.local("int", "next.size()");
            writer.lists.pack(value, "next");
            out.line("next.replace(" + at + ", " + out.object(value.type(), ValueType.class) + ", " + tail + ");");
        }
    }

    /** What a variable as a whole becomes: itself, unless the move assigns it. */
    Expr whole(Variable variable, List<Expr> values) {
        for (int i = 0; i < values.size(); i++) {
            Move.Target target = move.targets().get(i);
            if (target.variable().equals(variable) && target.indices().isEmpty()) {
                return values.get(i);
            }
        }
        return new Expr.Ref(variable, move.span());
    }
}
