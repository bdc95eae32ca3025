package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.function.Function;

/** Compiles a {@link Pass}, whose loops box nothing that they need not. */
public final class PassCompiler {
    /** A method has 255 slots for parameters, and a long takes two. */
    private static final int MOST_PARAMETERS = 100;

    private final Pass pass;
    private final Expr.Fold fold;
    private final ClassWriter out;
    private final ExpressionWriter writer;

    /** Writes the methods that the main one calls, once that is finished. */
    private final List<Runnable> later = new ArrayList<>();

    private PassCompiler(Rules rules, Pass pass) {
        this.pass = pass;
        fold = pass.fold();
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
        compiler.tallied(() -> compiler.clauses(pass.fold().clauses()));
        out.line("return Value.of(true);");
        out.closeMethod();
        compiler.later.forEach(Runnable::run);
        return out.compile(CompiledPass.class, "linkage, rules");
    }

    private void clauses(List<Clause> clauses) {
        if (clauses.isEmpty()) {
            element(writer);
            return;
        }
        List<Clause> rest = clauses.subList(1, clauses.size());
        if (clauses.get(0) instanceof Clause.For loop) {
            loop(loop, rest);
        } else {
            writer.loops.clauses(clauses.subList(0, 1), List.of(), () -> clauses(rest));
        }
    }

    private void loop(Clause.For loop, List<Clause> rest) {
        Variable variable = loop.variable();
        int steps = Operations.steps(Uses.within(rest, List.of(fold.element())));
        boolean isShared = pass.shared().map(Clause.For::variable).equals(Optional.of(variable));
        String test = isShared ? "if (isMine()) {" : "{";
        Runnable own = () -> {
            out.line(test);
            clauses(rest);
            out.line("}");
        };
        boolean isCapped = pass.capped().contains(variable);
        if (loop.domain() instanceof Domain.Range range) {
            LoopWriter.Bounds bounds = isCapped ? capped(variable, range) : writer.loops.bounds(range);
            String count = writer.loops.count(bounds, range);
            if (!isShared && LoopWriter.countsByOne(bounds) && rest.stream().noneMatch(Clause.For.class::isInstance)) {
                innermost(CountingLoop.open(writer, variable, bounds.high()), bounds.low(), count, rest, steps);
            } else {
                writer.loops.overRange(variable, bounds, count, steps, own);
            }
        } else if (!isCapped && loop.domain() instanceof Domain.Elements) {
            writer.loops.loop(loop, steps, own);
        } else {
            String set = writer.loops.valueSet(loop.domain());
            // A packed sequence starts in the low bits, so then the next member is near in the table. Games on windows
            // share their starts.
            boolean turnsFirst = CodingKinds.of(out.rules.mechanics())
                    .filter(kinds -> kinds.containsValue(Coding.Kind.WORD))
                    .isPresent();
            String members = (isCapped ? clipped(variable, set) : set) + ".inAnyOrder(" + turnsFirst + ", budget)";
            writer.loops.overMembers(variable, members, steps, test, () -> clauses(rest));
        }
    }

    private LoopWriter.Bounds capped(Variable variable, Domain.Range range) {
        String ints = out.local("IntSet", "ints(" + clipped(variable, writer.loops.valueSet(range)) + ")");
        return new LoopWriter.Bounds(
                out.local("long", ints + ".first()"),
                out.local("long", ints + ".last()"),
                writer.value(range.step()).code());
    }

    private String clipped(Variable variable, String set) {
        return "clip(" + out.object(variable, Variable.class) + ", " + set + ")";
    }

    /**
     * The passes for which every answer has been read ahead go to a method of their own. It calls nothing that asks, so
     * the JIT compiler is soon done with it and keeps its values in registers.
     */
    private void innermost(CountingLoop loop, String low, String count, List<Clause> rest, int steps) {
        String done = out.fresh();
        out.line("for (long " + done + " = 0L; " + done + " < " + count + "; " + done + "++) { budget.spend(" + steps
                + "L);");
        Operand counter = out.local(ValueType.INT, low + " + " + done);
        writer.loops.within(Optional.of(loop), () -> writer.inScope(loop.counter(), counter, () -> clauses(rest)));
        long questions = Uses.within(rest, List.of(fold.element())).stream()
                .filter(expr -> expr instanceof Expr.Query || expr instanceof Expr.CanMove)
                .count();
        List<Variable> steady = Uses.free(rest, List.of(fold.element())).stream()
                .filter(loop.outside()::contains)
                .toList();
        if (questions > 0 && questions == loop.lines().size() && steady.size() <= MOST_PARAMETERS) {
            String run = out.local("long", count + " - " + done + " - 1L");
            var arguments = new StringJoiner(", ").add(counter.code() + " + 1L").add("(int) " + run);
            for (CountingLoop.Line line : loop.lines()) {
                String used = out.local("long", counter.code() + " - " + line.asked());
                out.line(run + " = " + line.length() + " < 0L ? 0L : Math.min(" + run + ", " + line.length() + " - "
                        + used + ");");
                arguments.add("(int) " + used);
            }

            steady.forEach(each -> arguments.add(writer.lookup(each).plain()));
            out.line("if (" + run + " > 0L) { budget.spend(" + steps + "L * " + run + "); run(" + arguments + "); "
                    + done + " += " + run + "; }");
            later.add(() -> run(loop, steady, rest));
        }
        out.line("}");
    }

    private void run(CountingLoop loop, List<Variable> steady, List<Clause> rest) {
        Queue<String> answers = new ArrayDeque<>();
        var reader = new ExpressionWriter(out) {
            @Override
            public Operand query(Expr.Query query) {
                return out.local(query.type(), Operand.fromNumber(answers.remove(), query.type()));
            }
        };
        var parameters = new StringJoiner(", ").add("long first").add("int count");
        for (CountingLoop.Line line : loop.lines()) {
            String used = out.fresh();
            parameters.add("int " + used);
            answers.add(line.values() + "[" + used + " + i]");
        }
        for (Variable variable : steady) {
            reader.define(variable, new Operand(out.fresh(), variable.type()));
            parameters.add(Operand.javaType(variable.type()) + " "
                    + reader.lookup(variable).code());
        }
        out.openMethod("final void run(" + parameters + ")", fold.span());
        tallied(() -> {
            out.line("for (int i = 0; i < count; i++) {");
            reader.define(loop.counter(), out.local(ValueType.INT, "first + i"));
            reader.loops.clauses(rest, List.of(fold.element()), () -> element(reader));
            out.line("}");
        });
        out.closeMethod();
    }

    /** Writes loops between the declaration of the locals that {@link #element} adds to and their way to the tally. */
    private void tallied(Runnable loops) {
        out.line("long met = 0L; long total = " + Operand.literal(Tally.ofNothing(fold.reducer()))
                + "; long bits = 0L;");
        loops.run();
        out.line("tally().add(Reducer." + fold.reducer().name() + ", met, total, bits);");
    }

    private void element(ExpressionWriter by) {
        Operand element = by.value(fold.element());
        String code = element.code();
        out.line("met++;");
        out.line(
                switch (fold.reducer()) {
                    case ALL, ANY ->
                        "if (" + (fold.reducer() == Reducer.ALL ? "!" : "") + code + ") throw nothing("
                                + out.site(fold.span()) + ");";
                    case COUNT -> "total += " + element.number() + ";";
                    case SUM -> "total += " + code + "; bits |= " + code + " ^ " + code + " >> 63;";
                    case XOR -> "total ^= " + code + ";";
                    case MIN -> "if (" + code + " < total) total = " + code + ";";
                    case MAX -> "if (" + code + " > total) total = " + code + ";";
                    default -> throw new IllegalArgumentException(fold.reducer() + " has no tally");
                });
    }
}
