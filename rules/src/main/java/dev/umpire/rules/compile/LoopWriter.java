package dev.umpire.rules.compile;

import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Writes clauses as nested loops and tests, and the folds that run over them. */
class LoopWriter {
    /** A loop pays for its passes a chunk at a time. Chunks grow, so one that stops early overpays by a bounded factor. */
    private static final int FIRST_CHUNK = 16;

    private static final int LARGEST_CHUNK = 4096;

    private final ExpressionWriter writer;
    private Optional<CountingLoop> innermost = Optional.empty();

    /** A range's ends and step, evaluated. */
    record Bounds(String low, String high, String step) {
        String arguments() {
            return low + ", " + high + ", " + step;
        }
    }

    LoopWriter(ExpressionWriter writer) {
        this.writer = writer;
    }

    Bounds bounds(Domain.Range range) {
        String low = writer.value(range.low()).code();
        String high = range.high().map(each -> writer.value(each).code()).orElse("Long.MAX_VALUE");
        return new Bounds(low, high, writer.value(range.step()).code());
    }

    /** A local with the number of values in a range. */
    String count(Bounds bounds, Domain.Range range) {
        return writer.out.local(
                "long", "Ints.count(" + bounds.arguments() + ", " + writer.out.site(range.span()) + ")");
    }

    /** Runs the body, which evaluates these results, once for each way through the clauses. */
    void clauses(List<? extends Clause> clauses, List<Expr> results, Runnable body) {
        if (clauses.isEmpty()) {
            body.run();
            return;
        }
        List<? extends Clause> rest = clauses.subList(1, clauses.size());
        Runnable inner = () -> clauses(rest, results, body);
        clauses.get(0)
                .accept(new Clause.Visitor<Runnable>() {
                    @Override
                    public Runnable loop(Clause.For loop) {
                        return () -> LoopWriter.this.loop(loop, Operations.steps(Uses.within(rest, results)), inner);
                    }

                    @Override
                    public Runnable test(Clause.If test) {
                        return () -> {
                            writer.out.line(
                                    "if (" + writer.value(test.condition()).code() + ") {");
                            inner.run();
                            writer.out.line("}");
                        };
                    }

                    @Override
                    public Runnable let(Clause.Let let) {
                        return () -> writer.bind(let.variable(), writer.value(let.value()), inner);
                    }
                })
                .run();
    }

    final void loop(Clause.For loop, int steps, Runnable body) {
        Variable variable = loop.variable();
        if (loop.domain() instanceof Domain.Range range) {
            Bounds bounds = bounds(range);
            overRange(variable, bounds, count(bounds, range), steps, body);
        } else if (loop.domain() instanceof Domain.Elements elements) {
            overElements(
                    writer.value(elements.sequence()), steps, (i, element) -> writer.bind(variable, element, body));
        } else {
            // ValueSet enumerates any domain. The two above are written in line only for speed.
            overMembers(variable, valueSet(loop.domain()) + ".inOrder(budget)", steps, "{", body);
        }
    }

    /** Code for the {@code ValueSet} of a domain. */
    final String valueSet(Domain domain) {
        String parts = "java.util.Arrays.asList(" + writer.boxed(domain.parts()) + ")";
        return "ValueSet.of(" + writer.out.object(domain, Domain.class) + ", " + parts + ", budget)";
    }

    /** The opening starts the block in which each member is made, so it may pass over some. */
    final void overMembers(Variable variable, String members, int steps, String opening, Runnable body) {
        ClassWriter out = writer.out;
        String cursor = out.local("Members", members);
        out.line("while (" + cursor + ".next()) " + opening + " budget.spend(" + (steps - 1) + "L);");
        writer.bind(variable, out.local(variable.type(), Operand.unboxed(cursor + ".value()", variable.type())), body);
        out.line("}");
    }

    /** Writes the body, given an index and an element, for each element of a sequence. */
    void overElements(Operand given, int steps, BiConsumer<String, Operand> body) {
        ClassWriter out = writer.out;
        Operand sequence = out.local(given.type(), given.plain());
        String i = out.fresh();
        out.line("budget.spend(" + steps + "L * " + sequence.length() + ");");
        out.line("for (int " + i + " = 0; " + i + " < " + sequence.length() + "; " + i + "++) {");
        body.accept(i, writer.element(sequence, i));
        out.line("}");
    }

    /** The inner loop counts in an int and spends no steps, which is the shape that the JIT compiler does best. */
    final void overRange(Variable variable, Bounds bounds, String left, int steps, Runnable body) {
        ClassWriter out = writer.out;
        String at = out.local("long", bounds.low());
        String room = out.local("int", Integer.toString(FIRST_CHUNK));
        Optional<CountingLoop> loop = countsByOne(bounds)
                ? Optional.of(CountingLoop.open(writer, variable, bounds.high()))
                : Optional.empty();
        out.line("while (" + left + " > 0L) {");
        String chunk = out.local("int", "(int) Math.min(" + left + ", (long) " + room + ")");
        String i = out.fresh();
        out.line("budget.spend(" + steps + "L * " + chunk + ");");
        out.line("for (int " + i + " = 0; " + i + " < " + chunk + "; " + i + "++) {");
        within(
                loop,
                () -> writer.bind(variable, out.local(ValueType.INT, at + " + " + i + " * " + bounds.step()), body));
        out.line("}");
        out.line(at + " += " + chunk + " * " + bounds.step() + "; " + left + " -= " + chunk + ";");
        out.line(room + " = Math.min(" + LARGEST_CHUNK + ", 4 * " + room + ");");
        out.line("}");
    }

    static boolean countsByOne(Bounds bounds) {
        return bounds.step().equals(Operand.literal(1));
    }

    /** Writes the body of a loop over a range, which is given if it counts up by one. */
    final void within(Optional<CountingLoop> loop, Runnable body) {
        Optional<CountingLoop> outer = innermost;
        innermost = loop;
        body.run();
        innermost = outer;
    }

    /** The innermost loop over a range that is being written, if it counts up by one. */
    final Optional<CountingLoop> innermost() {
        return innermost;
    }

    /** A fold whose result is not a sequence. */
    Operand fold(Expr.Fold fold) {
        ClassWriter out = writer.out;
        Reducer reducer = fold.reducer();
        if (reducer == Reducer.MEX) {
            String row = out.local("Row", "new Row(budget)");
            clauses(fold.clauses(), List.of(fold.element()), () -> writer.sequences.append(fold.element(), row));
            return out.local(ValueType.INT, row + ".mex()");
        }
        int site = out.site(fold.span());
        Operand result = out.local(
                fold.type(),
                switch (reducer) {
                    case MIN -> "Long.MAX_VALUE";
                    case MAX -> "Long.MIN_VALUE";
                    case ALL -> "true";
                    default -> ExpressionWriter.zero(fold.type());
                });
        String empty = out.local("boolean", "true");
        String label = out.fresh();
        out.line(label + ": {");
        clauses(fold.clauses(), List.of(fold.element()), () -> {
            Operand element = writer.value(fold.element());
            String name = result.code();
            out.line(empty + " = false;");
            out.line(
                    switch (reducer) {
                        case ANY -> "if (" + element.code() + ") { " + name + " = true; break " + label + "; }";
                        case ALL -> "if (!" + element.code() + ") { " + name + " = false; break " + label + "; }";
                        case COUNT -> "if (" + element.code() + ") " + name + " += 1L;";
                        default ->
                            name + " = "
                                    + Operations.code(
                                            reducer.pairwise().orElseThrow(),
                                            List.of(result, element),
                                            ValueType.INT,
                                            site)
                                    + ";";
                    });
        });
        out.line("}");
        if (reducer == Reducer.MIN || reducer == Reducer.MAX) {
            out.line("if (" + empty + ") throw nothing(" + site + ");");
        }
        return result;
    }
}
