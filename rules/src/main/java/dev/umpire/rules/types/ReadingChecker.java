package dev.umpire.rules.types;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Ending;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Sample;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Types a file under one reading, in two passes: first the rules, and then, once the position variables of all readings
 * are known, what is said about them.
 */
final class ReadingChecker {
    private static final Set<String> NOT_RULES =
            Set.of("game", "require", "answer", "accept", "layout", "sample", "claim", "upto");

    private final Source source;
    private final Reading reading;
    private final Errors errors;
    private final Declarations declared = new Declarations();
    private final Inference inference;
    private final ExpressionChecker checker;
    private final VariableChecker variables;
    private final ClaimChecker claims;
    private final Map<String, Def> defs = new LinkedHashMap<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<Ending> endings = new ArrayList<>();

    private boolean endingsAreWhole;

    private ReadingChecker(Source source, Reading reading, Errors errors, Inference inference) {
        this.source = source;
        this.reading = reading;
        this.errors = errors;
        this.inference = inference;
        checker = new ExpressionChecker(declared, inference);
        variables = new VariableChecker(checker);
        claims = new ClaimChecker(checker, variables);
    }

    /** A checker that knows the types which the file does not write, from drafts of both passes. */
    static ReadingChecker of(Source source, Reading reading, Errors errors) {
        var inference = new Inference();
        inference.learnFrom(() -> {
            var draft = new ReadingChecker(source, reading, new Errors(), inference);
            draft.checkRest(draft.checkRules(), true);
        });
        return new ReadingChecker(source, reading, errors, inference);
    }

    /** The first pass. Returns the names of the variables that this reading's rules use. */
    Set<String> checkRules() {
        reading.all(Statement.Broken.class).forEach(broken -> declared.broken.addAll(broken.words()));
        reading.all(Statement.Declare.class)
                .forEach(each -> declared.announced.add(each.name().text()));
        reading.only(Statement.Players.class).ifPresent(this::namePlayers);
        checkDefs();
        for (Statement.Declare each : reading.all(Statement.Declare.class)) {
            if (!errors.passes(() -> variables.declare(each))) {
                declared.broken.add(each.name().text());
            }
        }
        Scope scope = Scope.of(Scope.Kind.RULE, declared.variables).with(Variable.TURN);
        moves.addAll(errors.each(reading.all(Statement.MoveOf.class), new MoveChecker(checker, scope)::move));
        checkEndings(new EndingChecker(checker, scope));
        Set<Variable> used = Mechanics.used(moves, endings);
        declared.sum.ifPresent(sum -> used.add(sum.variable()));
        return used.stream().map(Variable::name).collect(Collectors.toSet());
    }

    /** A result with no condition comes last, since it applies only once there is no move. The first of those counts. */
    private void checkEndings(EndingChecker rules) {
        List<Statement.Aim> aims = reading.all(Statement.Aim.class).stream()
                .sorted(Comparator.comparing(aim -> aim.condition().isEmpty()))
                .toList();
        endings.addAll(errors.each(reading.all(Statement.EndingOf.class), rules::ending));
        endings.addAll(errors.each(aims, aim -> rules.aim(aim, moves)));
        endingsAreWhole =
                endings.size() == reading.all(Statement.EndingOf.class).size() + aims.size();
        if (!aims.isEmpty() && aims.get(aims.size() - 1).condition().isPresent()) {
            endings.add(EndingChecker.stuckIsAnError(aims.get(0), moves));
        }
    }

    private void namePlayers(Statement.Players players) {
        if (players.first().text().equals(players.second().text())) {
            errors.add(players.second().span().error("both players have this name", "rename one"));
        }
        declared.players.set(0, players.first().text());
        declared.players.set(1, players.second().text());
    }

    private void checkDefs() {
        DefChecker defChecker = checker.defs;
        List<Statement.Define> announced = new ArrayList<>();
        for (Statement.Define def : reading.all(Statement.Define.class)) {
            if (errors.passes(() -> defChecker.announce(def))) {
                announced.add(def);
            } else {
                declared.brokenDefs.add(def.name().text());
            }
        }

        for (Statement.Define def : announced) {
            errors.attempt(() -> defChecker.check(def)).ifPresent(checked -> defs.put(checked.name(), checked));
        }
        announced.stream()
                .map(def -> def.name().text())
                .filter(name -> !defs.containsKey(name))
                .forEach(name -> {
                    declared.parameters.remove(name);
                    declared.brokenDefs.add(name);
                });
    }

    /** Whether the first pass left out no rule for its errors. */
    boolean rulesAreWhole() {
        return !moves.isEmpty()
                && moves.size() == reading.all(Statement.MoveOf.class).size()
                && endingsAreWhole
                && declared.variables.size()
                        == reading.all(Statement.Declare.class).size()
                && reading.all(Statement.Broken.class).stream()
                        .allMatch(broken -> NOT_RULES.contains(broken.span().text()));
    }

    /** The second pass; empty if there are errors. */
    Optional<Rules> checkRest(Set<String> positionNames, boolean rulesAreWhole) {
        declared.rulesAreWhole = rulesAreWhole;
        var top = new Span(source, 0, 0);
        Mechanics mechanics = mechanics(positionNames);
        Optional<Expr> accepted = checkAnswer(mechanics, top);
        Optional<Queries> queries =
                reading.only(Statement.Times.class).flatMap(each -> errors.attempt(() -> variables.queries(each)));
        boolean queryIsBroken = queries.isEmpty()
                && (reading.only(Statement.Times.class).isPresent() || declared.broken.contains("query"));
        Scope limit = Scope.of(Scope.Kind.LIMIT, declared.inputs());
        List<Expr> requires = errors.each(
                reading.all(Statement.Require.class), each -> checker.check(ValueType.BOOL, each.condition(), limit));
        List<Statement.PastedSample> pasted = reading.all(Statement.PastedSample.class);
        if (!pasted.isEmpty()
                && reading.only(Statement.LayoutOf.class).isEmpty()
                && !declared.broken.contains("layout")) {
            errors.add(pasted.get(0)
                    .span()
                    .error(
                            "a pasted sample is read by the layout, and the file has none",
                            "add one, such as `layout cases: n`"));
        }
        Optional<Layout> layout = reading.only(Statement.LayoutOf.class)
                .filter(each -> !queryIsBroken)
                .flatMap(each -> errors.attempt(() -> new LayoutChecker(checker).layout(each, queries, pasted)));
        List<Sample> samples =
                errors.each(reading.all(Statement.SampleOf.class), each -> claims.sample(each, accepted.isPresent()));
        List<FileClaim> checked = errors.each(reading.all(Statement.ClaimOf.class), this::claim);
        List<Cap> caps = errors.each(reading.all(Statement.CapOf.class), each -> cap(each, checked));
        if (!errors.isEmpty() || inference.isDraft()) {
            return Optional.empty();
        }
        String title = reading.only(Statement.Title.class)
                .map(Statement.Title::text)
                .orElse(source.name().replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.game$", ""));
        return Optional.of(new Rules(
                source,
                title,
                reading.name(),
                reading.words(),
                List.copyOf(declared.players),
                variables.inputs(),
                queries,
                requires,
                defs,
                mechanics,
                place(List.of(), top),
                declared.answer.orElseThrow(),
                accepted,
                layout,
                samples,
                checked,
                caps));
    }

    /** Declares the answer, and returns the list of right outputs if the file has {@code accept}. */
    private Optional<Expr> checkAnswer(Mechanics mechanics, Span top) {
        var answers = new AnswerChecker(checker);
        Optional<Statement.Answer> written = reading.only(Statement.Answer.class);
        List<Statement.Accept> accepts = reading.all(Statement.Accept.class);
        if (accepts.isEmpty()) {
            if (written.isPresent() || Collections.disjoint(declared.broken, Set.of("answer", "accept"))) {
                declared.answer = errors.attempt(
                        () -> written.isPresent() ? answers.written(written.get()) : answers.byDefault(mechanics, top));
            }
            return Optional.empty();
        }
        written.ifPresent(answer -> errors.add(answer.span()
                .error(
                        "`accept`, on line " + accepts.get(0).span().line() + ", takes the place of `answer`",
                        "write this as one more `accept`")));
        List<Expr> outputs = errors.each(accepts, answers::outputs);
        Optional<Expr> accepted = outputs.size() < accepts.size()
                ? Optional.empty()
                : Optional.of(Exprs.combined(Op.CONCAT, outputs, accepts.get(0).span()));
        declared.answer = accepted.map(answers::first);
        return accepted;
    }

    private Mechanics mechanics(Set<String> positionNames) {
        Optional<Span> misere = reading.only(Statement.WhenStuck.class)
                .filter(Statement.WhenStuck::misere)
                .map(Statement::span);
        List<Variable> position = declared.variables.stream()
                .filter(each -> positionNames.contains(each.name()))
                .toList();
        var mechanics = new Mechanics(
                position,
                declared.sum.map(Place.Sum::variable),
                moves,
                endings,
                misere.isPresent(),
                reading.only(Statement.Aim.class)
                        .map(aim -> aim.isHigh() ? Mechanics.Goal.MAXIMISE : Mechanics.Goal.MINIMISE));
        Optional<Span> split = Stream.concat(
                        reading.all(Statement.Declare.class).stream().map(Statement.Declare::value),
                        reading.all(Statement.MoveOf.class).stream()
                                .map(move -> move.values().get(0)))
                .filter(node -> checker.calls.builtIn(node, Set.of("split")).isPresent())
                .map(Node::span)
                .findFirst();
        errors.passes(() -> {
            EndingChecker.requireOneAim(reading);
            EndingChecker.requireCoherence(mechanics, misere, split);
        });
        declared.mechanics = Optional.of(mechanics);

        return mechanics;
    }

    private FileClaim claim(Statement.ClaimOf claim) {
        try {
            return claims.claim(claim);
        } catch (InvalidGame failure) {
            if (reading.name().equals(Rules.STATED) || failure.diagnostics().isEmpty()) {
                throw failure;
            }
            return ClaimChecker.meaningless(claim, failure.diagnostics().get(0).cause());
        }
    }

    private Cap cap(Statement.CapOf cap, List<FileClaim> checked) {
        boolean claimsAreWhole =
                checked.size() == reading.all(Statement.ClaimOf.class).size() && !declared.broken.contains("claim");
        if (reading.name().equals(Rules.STATED) && claimsAreWhole) {
            claims.requireTarget(cap, cappable(checked));
        }
        return claims.cap(cap);
    }

    List<Variable> cappable(List<FileClaim> checked) {
        List<Variable> cappable = new ArrayList<>(declared.inputs());
        checked.forEach(claim -> cappable.addAll(claim.forVariables()));
        return cappable;
    }

    ClaimChecker claims() {
        return claims;
    }

    /** The position that constant settings, such as {@code n=4}, describe. */
    Place place(List<Node.Binding> settings, Span span) {
        List<Node.Argument> arguments = settings.stream()
                .map(each -> new Node.Argument(Optional.of(each.name()), each.value(), Optional.empty()))
                .toList();
        inference.learnFrom(() -> checker.queries.place(arguments, span, Scope.constant()));
        return checker.queries.place(arguments, span, Scope.constant());
    }

    Variable variable(Node.Name name) {
        return name.text().equals("turn")
                ? Variable.TURN
                : declared.require(name, declared.variables, "an input, a state or `turn`");
    }

    Expr constant(Variable variable, Node value) {
        return checker.expect.valueFor(variable, checker.check(value, Scope.constant()));
    }
}
