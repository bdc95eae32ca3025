package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;

/** Demands types of expressions, with a mend that fits the mistake. In a draft, a demand teaches and never fails. */
final class Expect {
    private final Inference inference;

    Expect(Inference inference) {
        this.inference = inference;
    }

    Expr type(ValueType wanted, Expr expr) {
        return expr.type() == wanted ? expr : type(wanted, expr, mend(wanted, expr));
    }

    /** With the caller's own mend. */
    Expr type(ValueType wanted, Expr expr, String mend) {
        if (expr.type() == wanted) {
            return expr;
        }
        if (!inference.isDraft()) {
            throw mismatch(expr, wanted == ValueType.BOOL ? "a condition" : article(wanted), mend);
        }
        inference.unify(wanted, expr.type());
        return Inference.standIn(inference.resolve(wanted), expr.span());
    }

    /** With the caller's own mend for one wrong type. */
    Expr type(ValueType wanted, Expr expr, ValueType wrong, String mend) {
        return expr.type() == wrong ? type(wanted, expr, mend) : type(wanted, expr);
    }

    /** An expression whose kind of type decides what happens next. A draft that does not know it yet goes no further. */
    Expr known(Expr expr) {
        if (!inference.isDraft()) {
            return expr;
        }
        ValueType type = inference.resolve(expr.type());
        if (type.kind() == ValueType.Kind.UNKNOWN) {
            throw Declarations.alreadyReported();
        }
        return type == expr.type() ? expr : Inference.standIn(type, expr.span());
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

    Expr sequence(Expr given) {
        Expr expr = known(given);
        if (!expr.type().isSequence()) {
            throw mismatch(expr, "a list or a text", unmarked(expr, ""));
        }
        return expr;
    }

    /** A list of any type. */
    Expr list(Expr given) {
        Expr expr = known(given);
        return expr.type().isList() ? expr : type(ValueType.LIST, expr);
    }

    /** A value for a variable: of its type, and sorted for a bag. */
    Expr valueFor(Variable variable, Expr expr) {
        return Exprs.heldBy(variable, type(variable.type(), expr));
    }

    static ValueType withinLimits(ValueType type, Span span) {
        if (!type.isWithinLimits()) {
            throw span.error(
                    "this type is past the limit: lists and tuples nest at most " + ValueType.DEEPEST
                            + " deep, with at most " + ValueType.WIDEST + " parts in all",
                    "keep values of one type in a list");
        }
        return type;
    }

    static String article(ValueType type) {
        return (type == ValueType.INT ? "an " : type.isTuple() ? "a tuple " : "a ") + type;
    }

    static InvalidGame mismatch(Expr expr, String wanted, String mend) {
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
                case TUPLE -> "compare it, or one of its parts";
                default -> "to ask whether it has elements, write `len(" + shown + ") > 0`";
            };
        }
        if (wanted == ValueType.INT && found == ValueType.BOOL) {
            return "write `(1 if " + shown + " else 0)`; bools take `and`, `or`, `!=` and `count(...)`";
        }
        if (wanted == ValueType.INT && found == ValueType.TEXT) {
            return "to read its digits, write `int(" + shown + ")`";
        }
        if (wanted == ValueType.GRID ? found.isFlat() : found == ValueType.GRID && wanted.isFlat()) {
            return "a list of texts becomes a text by `join(...)`, and one text becomes a list by `[s]` or `[c for c in s]`";
        }
        if (wanted.isList() && wanted.element() == found && found != ValueType.INT) {
            return "a list of one is `[" + shown + "]`";
        }
        if (found.isTuple() && found.parts().contains(wanted)) {
            return "take one part with `t[0]`, or name them all with `let u, v = t`";
        }
        if (found == ValueType.INT && wanted.isFlat()) {
            return wanted == ValueType.LIST
                    ? unmarked(expr, "a list of one is `[" + shown + "]`")
                    : "a text goes in quotes, as in \"0\"";
        }
        if (found.isList() && found.element() == wanted) {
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
        if (found == ValueType.INT
                && wanted.isNested()
                && expr instanceof Expr.Ref ref
                && ref.variable().role() == Variable.Role.LOCAL) {
            return "if it is a def's parameter, mark it: `" + ref.variable().name() + ": " + wanted + "`";
        }
        return found == ValueType.PLAYER ? "write `(1 if " + shown + " == ... else 2)`" : "";
    }
}
