package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what a bare name stands for, or says why it cannot be used where it is. */
final class NameChecker {
    private final ExpressionChecker checker;

    NameChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    Expr check(Node.Name name, Scope scope) {
        Declarations declared = checker.declared;
        Optional<Variable> variable = scope.find(name.text());
        if (variable.isPresent()) {
            return new Expr.Ref(variable.get(), name.span());
        }
        if (declared.players.contains(name.text())) {
            return declared.player(declared.players.indexOf(name.text()), name.span());
        }
        if (QueryChecker.TERMS.containsKey(name.text()) && !declared.announced.contains(name.text())) {
            return checker.queries.query(name, List.of(), name.span(), scope);
        }
        if (name.text().equals("answer")) {
            return checker.queries.answer(name, scope);
        }
        throw unknown(name, scope);
    }

    private InvalidGame unknown(Node.Name name, Scope scope) {
        Declarations declared = checker.declared;
        String text = name.text();
        Span span = name.span();
        if (text.equals("turn")) {
            return span.error(
                    "`turn` belongs in moves and endings, not in " + scope.kind().words,
                    scope.kind() == Scope.Kind.DEF
                            ? "pass in a bool, such as `turn == " + declared.players.get(0) + "`"
                            : "a claim asks about the other player's turn with `wins(turn=" + declared.players.get(1)
                                    + ")`");
        }
        if (declared.broken.contains(text)) {
            return Declarations.alreadyReported();
        }
        if (scope.kind() == Scope.Kind.LAYOUT
                && declared.queried.stream().anyMatch(each -> each.name().equals(text))) {
            String all = declared.queried.stream().map(Variable::name).collect(Collectors.joining(", "));
            return span.error(
                    "`" + text + "` belongs to the query, and a case holds many queries",
                    "list them all: `" + all + " for " + all + " in queries`");
        }
        if (declared.announced.contains(text)) {
            return switch (scope.kind()) {
                case DEF ->
                    span.error(
                            "a def sees only its parameters, and `" + text + "` is not one",
                            "pass it in as a parameter");
                case CONSTANT ->
                    span.error("a constant is needed here, and `" + text + "` is a variable", "write its value");
                case STATE ->
                    span.error(
                            "`" + text + "` is declared later, and a state may use only earlier variables",
                            "move its declaration up");
                case LIMIT ->
                    span.error(
                            "a limit may use only earlier inputs, and `" + text + "` is not one",
                            "change the order of the inputs, or use `require`");
                default ->
                    span.error(
                            "`" + text + "` is a state, and " + scope.kind().words + " sees only the inputs",
                            "to ask about a position, write `wins(" + text + "=...)`, perhaps with `for " + text
                                    + " in ...`");
            };
        }
        if (text.equals("queries") && !declared.queried.isEmpty()) {
            return span.error(
                    "only the layout sees `queries`", "everywhere else there is one query, in its own variables");
        }
        if (checker.calls.knows(text)) {
            return span.error("`" + text + "` is a function, not a variable", "call it: `" + text + "(...)`");
        }
        Set<String> known = new HashSet<>(scope.variables().keySet());
        known.addAll(declared.players);
        if (scope.kind() == Scope.Kind.CLAIM || scope.kind() == Scope.Kind.ANSWER) {
            known.addAll(QueryChecker.TERMS.keySet());
        }
        return span.error("unknown name `" + text + "`", Spelling.suggest(text, known, "the names known here are"));
    }
}
