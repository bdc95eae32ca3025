package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;

/** Demands types of expressions, with a mend that fits the mistake. */
final class Expect {
    private Expect() {}

    static Expr type(ValueType wanted, Expr expr) {
        return expr.type() == wanted ? expr : type(wanted, expr, mend(wanted, expr));
    }

    /** With the caller's own mend. */
    static Expr type(ValueType wanted, Expr expr, String mend) {
        if (expr.type() != wanted) {
            throw mismatch(expr, wanted == ValueType.BOOL ? "a condition" : article(wanted), mend);
        }
        return expr;
    }

    /** With the caller's own mend for one wrong type. */
    static Expr type(ValueType wanted, Expr expr, ValueType wrong, String mend) {
        return expr.type() == wrong ? type(wanted, expr, mend) : type(wanted, expr);
    }

    /** The mend for an int where a sequence is needed, if it may be a parameter that was not marked. */
    static String unmarked(Expr expr, String otherwise) {
        return expr instanceof Expr.Ref ref
                        && ref.type() == ValueType.INT
                        && ref.variable().role() == Variable.Role.LOCAL
                ? "if it is a def's parameter, mark it: `" + ref.variable().name() + ": list` or `"
                        + ref.variable().name() + ": text`"
                : otherwise;
    }

    static Expr sequence(Expr expr) {
        if (!expr.type().isSequence()) {
            throw mismatch(expr, "a list or a text", unmarked(expr, ""));
        }
        return expr;
    }

    /** A value for a variable: of its type, and sorted for a bag. */
    static Expr valueFor(Variable variable, Expr expr) {
        type(variable.type(), expr);
        return variable.isBag() ? new Expr.Apply(Op.SORTED, List.of(expr), ValueType.LIST, expr.span()) : expr;
    }

    static String article(ValueType type) {
        return (type == ValueType.INT ? "an " : "a ") + type;
    }

    private static InvalidGame mismatch(Expr expr, String wanted, String mend) {
        return expr.span()
                .error(
                        expr.span().quoted() + " is " + article(expr.type()) + ", but " + wanted + " is needed here",
                        mend);
    }

    private static String mend(ValueType wanted, Expr expr) {
        String text = expr.span().text();
        String shown = text.length() > 40 ? "..." : text;
        ValueType found = expr.type();
        if (wanted == ValueType.BOOL) {
            return switch (found.kind()) {
                case INT -> "compare it: `" + shown + " != 0`";
                case PLAYER -> "compare it with a player, using `==`";
                default -> "to ask whether it has elements, write `len(" + shown + ") > 0`";
            };
        }
        if (wanted == ValueType.INT && found == ValueType.BOOL) {
            return "write `(1 if " + shown + " else 0)`; bools take `and`, `or`, `!=` and `count(...)`";
        }
        if (wanted == ValueType.INT && found == ValueType.TEXT) {
            return "to read its digits, write `int(" + shown + ")`; a list holds only ints";
        }
        if (found == ValueType.INT && wanted.isSequence()) {
            return wanted == ValueType.LIST
                    ? unmarked(expr, "a list of one is `[" + shown + "]`")
                    : "a text goes in quotes, as in \"0\"";
        }
        if (wanted == ValueType.INT && found == ValueType.LIST) {
            return "take one element with `a[i]` or `for x in a`, or use `len` or `sum`";
        }
        if (wanted == ValueType.LIST && found == ValueType.TEXT) {
            return "for its digits, write `[int(c) for c in s]`; its least character is `sorted(s)[0]`";
        }
        if (wanted == ValueType.TEXT && found == ValueType.PLAYER) {
            return "put the name in quotes";
        }
        if (wanted == ValueType.PLAYER) {
            return found == ValueType.TEXT
                    ? "write the player's name without quotes"
                    : "write a player's name; without a `players` statement they are `First` and `Second`";
        }
        return found == ValueType.PLAYER ? "write `(1 if " + shown + " == ... else 2)`" : "";
    }
}
