package dev.umpire.rules.types;

import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Types what a file says about its game: claims, samples and caps. */
final class ClaimChecker {
    private final ExpressionChecker checker;
    private final Declarations declared;
    private final VariableChecker declarations;

    ClaimChecker(ExpressionChecker checker, VariableChecker declarations) {
        this.checker = checker;
        this.declarations = declarations;
        declared = checker.declared;
    }

    FileClaim claim(Statement.ClaimOf claim) {
        ClauseChecker.Checked checked =
                checker.clauses.outer(claim.clauses(), Scope.of(Scope.Kind.CLAIM, declared.inputs()));
        Expr condition = checker.check(ValueType.BOOL, claim.condition(), checked.scope());
        if (!declared.rulesAreWhole) {
            throw Declarations.alreadyReported();
        }
        boolean overInputs = !Uses.free(checked.clauses(), List.of(condition)).isEmpty();
        List<Clause> loops =
                checked.clauses().stream().filter(Clause.For.class::isInstance).toList();
        ClauseChecker.requireEnds(loops.subList(overInputs || loops.isEmpty() ? 0 : 1, loops.size()));
        List<Variable> variables = new ArrayList<>(overInputs ? declared.inputs() : List.of());
        loops.forEach(loop -> variables.addAll(((Clause.For) loop).names()));
        Map<Variable, Expr> at = constants(claim.at(), variables, "a variable that this claim ranges over");
        FileClaim.Expectation expectation = switch (claim.expected()) {
            case "proved" -> FileClaim.Expectation.PROVED;
            case "refuted" -> FileClaim.Expectation.REFUTED;
            default -> FileClaim.Expectation.TRUE;
        };
        return new FileClaim(
                claim.name().text(),
                words(claim),
                expectation,
                at,
                checked.clauses(),
                condition,
                overInputs,
                Optional.empty(),
                claim.name().span());
    }

    /** A claim that is sound under the stated rules, but cannot be asked in this reading. */
    static FileClaim meaningless(Statement.ClaimOf claim, String why) {
        Span span = claim.name().span();
        return new FileClaim(
                claim.name().text(),
                words(claim),
                FileClaim.Expectation.TRUE,
                Map.of(),
                List.of(),
                new Expr.Constant(Value.of(false), span),
                false,
                Optional.of(why),
                span);
    }

    /** Without its clauses a condition would say more than the claim does. */
    private static String words(Statement.ClaimOf claim) {
        return claim.words().isEmpty() ? claim.body().text() : claim.words();
    }

    /** Under {@code accept}, an answer is just its tokens, and may be written as a value of any type. */
    Sample sample(Statement.SampleOf sample, boolean isAnyType) {
        Map<Variable, Expr> inputs = constants(sample.inputs(), declared.inputs(), "an input");
        for (Variable input : declared.inputs()) {
            if (!inputs.containsKey(input)) {
                throw sample.span()
                        .error("this sample gives no value for `" + input.name() + "`", "a sample gives every input");
            }
        }
        ValueType wanted =
                declared.answer.orElseThrow(Declarations::alreadyReported).type();
        if (wanted == ValueType.TEXT
                && sample.answer() instanceof Node.Name word
                && !declared.players.contains(word.text())) {
            throw word.span()
                    .error("unknown name `" + word.text() + "`", "a text goes in quotes: \"" + word.text() + "\"");
        }
        Expr answer = checker.check(sample.answer(), Scope.constant());
        // Any answer may be written as a text, and a player's name is printed alike with quotes and without.
        boolean isText =
                answer.type() == ValueType.TEXT || (wanted == ValueType.TEXT && answer.type() == ValueType.PLAYER);
        if (!isText && !isAnyType && !checker.inference.unify(wanted, answer.type())) {
            throw answer.span()
                    .error(
                            "this sample's answer is " + Expect.article(answer.type()) + ", but the game's is "
                                    + Expect.article(wanted),
                            wanted == ValueType.PLAYER
                                    ? "name a player, or say what the judge prints: `answer \"YES\" if wins else \"NO\"`"
                                    : "write it as `answer` gives it");
        }
        return new Sample(inputs, answer, sample.span());
    }

    /** Constant values for some of these variables, in their order. */
    private Map<Variable, Expr> constants(List<Node.Binding> bindings, List<Variable> variables, String what) {
        Map<Variable, Expr> values = new TreeMap<>(Comparator.comparingInt(variables::indexOf));
        for (Node.Binding binding : bindings) {
            Variable variable = declared.require(binding.name(), variables, what);
            Expr given = checker.check(variable.type(), binding.value(), Scope.constant());
            Expr value = declarations.inputs().stream()
                    .filter(input -> input.variable().equals(variable))
                    .findFirst()
                    .map(input -> input.limits().accept(new Normaliser(declared, given)))
                    .orElseGet(() -> Exprs.heldBy(variable, given));
            if (values.put(variable, value) != null) {
                throw binding.name().span().error("`" + variable.name() + "` is given twice", "remove one");
            }
        }
        return new LinkedHashMap<>(values);
    }

    Cap cap(Statement.CapOf cap) {
        return new Cap(cap.name().text(), cap.ofLength(), checker.check(ValueType.INT, cap.value(), Scope.constant()));
    }

    /** Rejects a cap that binds none of these variables. */
    void requireTarget(Statement.CapOf cap, List<Variable> cappable) {
        String name = cap.name().text();
        Variable variable =
                declared.require(cap.name(), cappable, "an input or a claim's `for` variable, so it cannot be capped");
        if (cap.ofLength()
                && cappable.stream()
                        .noneMatch(
                                each -> each.name().equals(name) && each.type().width() == ValueType.VARIES)) {
            throw cap.name()
                    .span()
                    .error(
                            "`" + name + "` is " + Expect.article(variable.type()) + ", which has no length",
                            "write `" + name + " = ...`");
        }
    }
}
