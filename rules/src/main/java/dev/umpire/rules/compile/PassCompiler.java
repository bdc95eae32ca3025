package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Compiles a {@link Pass}, whose loops box nothing that they need not. */
public final class PassCompiler {
    private final Pass pass;
    private final ClassWriter out;
    private final ExpressionWriter writer;

    private PassCompiler(Rules rules, Pass pass) {
        this.pass = pass;
        out = new ClassWriter(rules);
        writer = new ExpressionWriter(out);
    }

    /** Compiles once, and makes a share for each thread's budget. Its one formula has the number 0. */
    public static Function<Budget, CompiledPass> compile(Rules rules, Pass pass) {
        var compiler = new PassCompiler(rules, pass);
        ClassWriter out = compiler.out;
        out.openMethod(
                "protected Value compute(int formula, Bindings bindings)",
                pass.fold().span());
        compiler.writer.defineFromBindings(pass.fold());
        out.line("Tally tally = tally();");
        compiler.clauses(pass.fold().clauses());
        out.line("return Value.of(true);");
        out.closeMethod();
        return out.compile(CompiledPass.class, "linkage, rules");
    }

    private void clauses(List<Clause> clauses) {
        if (clauses.isEmpty()) {
            element();
            return;
        }
        List<Clause> rest = clauses.subList(1, clauses.size());
        if (clauses.get(0) instanceof Clause.For loop) {
            loop(loop, Operations.steps(Uses.within(rest, List.of(pass.fold().element()))), () -> clauses(rest));
        } else {
            writer.loops.clauses(clauses.subList(0, 1), List.of(), () -> clauses(rest));
        }
    }

    private void loop(Clause.For loop, int steps, Runnable body) {
        String test =
                pass.shared().map(Clause.For::variable).equals(Optional.of(loop.variable())) ? "if (isMine()) {" : "{";
        Runnable own = () -> {
            out.line(test);
            body.run();
            out.line("}");
        };
        Variable variable = loop.variable();
        boolean isCapped = pass.capped().contains(variable);
        if (!isCapped && (loop.domain() instanceof Domain.Range || loop.domain() instanceof Domain.Elements)) {
            writer.loops.loop(loop, steps, own);
            return;
        }
        String set = writer.loops.valueSet(loop.domain());
        set = isCapped ? "clip(" + out.object(variable, Variable.class) + ", " + set + ")" : set;
        if (loop.domain() instanceof Domain.Range range) {
            String ints = out.local("IntSet", "ints(" + set + ")");
            var bounds = new LoopWriter.Bounds(
                    out.local("long", ints + ".first()"),
                    out.local("long", ints + ".last()"),
                    writer.value(range.step()).code());
            writer.loops.overRange(variable, bounds, writer.loops.count(bounds, range), steps, own);
        } else {
            writer.loops.overMembers(variable, set, steps, test, body);
        }
    }

    private void element() {
        Expr.Fold fold = pass.fold();
        Operand element = writer.value(fold.element());
        if (fold.reducer() == Reducer.ALL || fold.reducer() == Reducer.ANY) {
            out.line("if (" + (fold.reducer() == Reducer.ALL ? "!" : "") + element.code() + ") throw nothing("
                    + out.site(fold.span()) + "); tally.pass();");
        } else {
            out.line("tally.add(" + element.number() + ");");
        }
    }
}
