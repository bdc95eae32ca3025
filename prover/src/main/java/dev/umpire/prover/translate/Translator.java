package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Logic.TRUE;

import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates expressions, and gathers their checks. */
final class Translator {

    private static final int MOST_STEPS = 50_000;
    private static final int LONGEST_QUOTE = 60;

    final Rules rules;
    final Names names;
    final List<Check> checks = new ArrayList<>();
    final Loops loops = new Loops(this);
    final ListOperations lists = new ListOperations(this);

    /** Answers a claim's questions about the game. The rules ask none. */
    @Nullable
    Questions questions;

    private int steps;

    Translator(Rules rules, Names names) {
        this.rules = rules;
        this.names = names;
    }

    /** Some source text and its line, for a report. */
    static String quote(Span span) {
        String text = span.text();
        boolean isLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        String shown = isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text;
        return "`" + shown + "` (line " + span.line() + ")";
    }

    static OutOfReach beyond(Span span) {
        return new OutOfReach("proofs do not cover " + quote(span));
    }

    void require(Environment scope, Formula condition, Span span, String fault) {
        Formula holds = Logic.implies(scope.path(), condition);
        if (!holds.equals(TRUE)) {
            checks.add(new Check(holds, span, fault));
        }
    }

    Formula scalar(Expr expr, Environment scope) {
        return of(expr, scope).scalar(expr.span());
    }

    List<Formula> scalars(List<Expr> exprs, Environment scope) {
        return exprs.stream().map(expr -> scalar(expr, scope)).toList();
    }

    Symbolic of(Expr expr, Environment scope) {
        if (++steps > MOST_STEPS) {
            throw new OutOfReach("the formulas grow too large");
        }
        return expr.accept(new Meanings(this, scope));
    }
}
