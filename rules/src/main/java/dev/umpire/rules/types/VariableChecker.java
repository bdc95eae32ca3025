package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Place;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** Types the declarations of inputs and states. */
final class VariableChecker {
    private final ExpressionChecker checker;
    private final Declarations declared;
    private final List<Input> inputs = new ArrayList<>();

    VariableChecker(ExpressionChecker checker) {
        this.checker = checker;
        declared = checker.declared;
    }

    /** Those of the query come last. */
    List<Input> inputs() {
        return inputs.stream()
                .sorted(Comparator.comparing(input -> declared.queried.contains(input.variable())))
                .toList();
    }

    Queries queries(Statement.Times times) {
        if (declared.queried.isEmpty() || !declared.broken.isEmpty()) {
            throw Declarations.alreadyReported();
        }
        List<ValueType> types = declared.queried.stream().map(Variable::type).toList();
        ValueType list = ValueType.listOf(types.size() == 1 ? types.get(0) : ValueType.tupleOf(types));
        return new Queries(
                List.copyOf(declared.queried),
                checker.domains.counts(times.count(), Scope.of(Scope.Kind.LIMIT, declared.ownInputs())),
                declared.variable("queries", list, false, Variable.Role.LOCAL));
    }

    void declare(Statement.Declare statement) {
        Node.Name name = statement.name();
        if (declared.find(name.text()).isPresent()) {
            throw name.span().error("`" + name.text() + "` is already declared", "choose another name");
        }
        if (declared.players.contains(name.text())) {
            throw name.span().error("`" + name.text() + "` is a player's name", "choose another name");
        }
        if (declared.variables.size() == Declarations.MOST_VARIABLES) {
            throw name.span()
                    .error(
                            "there are more inputs and states than the limit of " + Declarations.MOST_VARIABLES,
                            "keep them in a list");
        }
        declared.variables.add(
                statement.isInput()
                        ? input(name.text(), statement.value(), statement.isQuery())
                        : state(name.text(), statement.value()));
    }

    private Variable input(String name, Node node, boolean isQuery) {
        Domain limits = checker.domains.limits(
                node, Scope.of(Scope.Kind.LIMIT, isQuery ? declared.inputs() : declared.ownInputs()));
        if (DomainChecker.isAlphabet(limits)) {
            throw node.span()
                    .error(
                            "an input ranges over a range, a list or a family, not over a text",
                            "for one character of it, write `texts("
                                    + node.span().text() + ", 1)`");
        }
        Variable variable = declared.variable(name, limits.elementType(), limits.isBag(), Variable.Role.INPUT);
        inputs.add(new Input(variable, limits));
        if (isQuery) {
            declared.queried.add(variable);
        }
        return variable;
    }

    private Variable state(String name, Node node) {
        Scope scope = Scope.of(Scope.Kind.STATE, declared.variables);
        Optional<Node.Call> split = checker.calls.builtIn(node, Set.of("split"));
        if (split.isPresent()) {
            return sum(name, split.get(), scope);
        }
        Expr value = rejectSum(checker.check(node, scope));
        Variable variable = declared.variable(name, value.type(), isBag(node, value), Variable.Role.STATE);
        declared.startingValues.put(variable, value);
        return variable;
    }

    private Variable sum(String name, Node.Call split, Scope scope) {
        if (declared.sum.isPresent()) {
            throw split.span()
                    .error(
                            "only one state may start as a sum, and `"
                                    + declared.sum.get().variable().name() + "` does",
                            "put all the parts in one `split`");
        }
        List<Node> nodes = Arguments.plain(split);
        List<Expr> args = nodes.stream()
                .map(arg -> checker.expect.known(rejectSum(checker.folds.listed(arg, scope))))
                .toList();
        // A lone list, and any generator, gives a part for each element. Otherwise the shallowest argument is a part.
        // Several lists of ints are each one part even if generators make them, as they were in the first release.
        boolean areIntLists = args.stream().allMatch(arg -> arg.type() == ValueType.LIST);
        IntPredicate isMany = i -> args.size() == 1
                ? args.get(0).type().isList()
                : !areIntLists && nodes.get(i).bare() instanceof Node.Generator generator && !generator.isList();
        ValueType type = ValueType.INT;
        for (int i = 0; i < args.size(); i++) {
            ValueType own =
                    isMany.test(i) ? args.get(i).type().element() : args.get(i).type();
            type = i == 0 || type == ValueType.listOf(own) ? own : type;
        }
        ValueType list = ValueType.listOf(type);
        boolean isBag = type.isList()
                && (args.get(0).type() == type
                        ? isBag(nodes.get(0), args.get(0))
                        : holdsBags(nodes.get(0), args.get(0)));
        Variable variable = declared.variable(name, type, isBag, Variable.Role.STATE);
        List<List<Expr>> listed = new ArrayList<>();
        List<Expr> lists = new ArrayList<>();
        for (int i = 0; i < args.size(); i++) {
            Expr arg = args.get(i);
            if (isMany.test(i)
                    || (!checker.inference.fits(type, arg.type()) && checker.inference.fits(list, arg.type()))) {
                Expr many = checker.expect.type(list, arg);
                lists.add(isBag ? declared.mapped(many, part -> Exprs.heldBy(variable, part)) : many);
            } else {
                listed.add(List.of(checker.expect.valueFor(variable, arg)));
                lists.add(Exprs.list(listed.get(listed.size() - 1), list, arg.span()));
            }
        }
        Parts parts = Exprs.split(listed, lists, split.span());
        declared.sum = Optional.of(new Place.Sum(variable, parts));
        return variable;
    }

    private boolean isBag(Node node, Expr value) {
        return checker.calls.builtIn(node, Set.of("bag")).isPresent() || value.isBag();
    }

    /** Whether a list is an input made of bags, or a comprehension of bags. */
    private boolean holdsBags(Node node, Expr list) {
        if (node.bare() instanceof Node.Generator generator && list instanceof Expr.Fold fold) {
            return isBag(generator.element(), fold.element());
        }
        return inputs.stream()
                .anyMatch(input -> list.is(input.variable())
                        && input.limits() instanceof Domain.Family family
                        && family.values().isBag());
    }

    private Expr rejectSum(Expr value) {
        if (declared.sum.isPresent()
                && Uses.free(value).contains(declared.sum.get().variable())) {
            throw value.span()
                    .error(
                            "`" + declared.sum.get().variable().name()
                                    + "` starts as a sum, so it has no one value to use here",
                            "use the inputs instead");
        }
        return value;
    }
}
