package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.syntax.Spelling;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Signature;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Types calls. Those of the functions in {@link Op} are checked against their signatures there. */
final class CallChecker {
    private static final Map<String, List<Op>> FUNCTIONS = new HashMap<>();
    private static final Set<String> FORMS = Set.of("indices", "bag", "split", "can_move", "winning");

    static {
        for (Op op : Op.values()) {
            if (!op.signature().function().isEmpty()) {
                FUNCTIONS
                        .computeIfAbsent(op.signature().function(), name -> new ArrayList<>())
                        .add(op);
            }
        }
    }

    private final ExpressionChecker checker;

    CallChecker(ExpressionChecker checker) {
        this.checker = checker;
    }

    /** The functions of this name in the table. */
    static List<Op> named(String name) {
        return FUNCTIONS.getOrDefault(name, List.of());
    }

    boolean knows(String name) {
        return names().contains(name);
    }

    /** The node as a call of one of these built-ins, unless a def hides it. */
    Optional<Node.Call> builtIn(Node node, Set<String> names) {
        return node.bare() instanceof Node.Call call
                        && names.contains(call.function().text())
                        && !checker.declared.parameters.containsKey(
                                call.function().text())
                        && !checker.declared.brokenDefs.contains(call.function().text())
                ? Optional.of(call)
                : Optional.empty();
    }

    Expr check(Node.Call call, Scope scope) {
        String name = call.function().text();
        if (checker.declared.parameters.containsKey(name)) {
            return checker.defs.call(call, scope);
        }
        if (checker.declared.brokenDefs.contains(name)) {
            throw Declarations.alreadyReported();
        }
        if (QueryChecker.TERMS.containsKey(name)) {
            return checker.queries.query(call.function(), call.arguments(), call.span(), scope);
        }
        List<Op> fitting = named(name).stream()
                .filter(op ->
                        op.signature().parameters().size() == call.arguments().size())
                .toList();
        Reducer reducer = FoldChecker.REDUCERS.get(name);
        if (fitting.isEmpty() && reducer != null) {
            return checker.folds.reduce(reducer, call, scope);
        }
        if (named(name).isEmpty()) {
            return form(call, scope);
        }
        return function(fitting.isEmpty() ? named(name).subList(0, 1) : fitting, call, scope);
    }

    private Expr function(List<Op> candidates, Node.Call call, Scope scope) {
        List<Signature.Slot> slots = candidates.get(0).signature().parameters();
        List<Node> nodes = Arguments.exactly(call, slots.size());
        List<Expr> given = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            given.add(
                    slots.get(i) == Signature.Slot.INT
                            ? checker.check(nodes.get(i), scope)
                            : checker.folds.listed(nodes.get(i), scope));
        }
        if (candidates.get(0) == Op.LENGTH && given.get(0).type().isTuple()) {
            return checker.declared.holding(
                    given.get(0), tuple -> Exprs.number(tuple.type().parts().size(), call.span()));
        }
        Expr first = first(slots.get(0), given.get(0));
        Op op = candidates.stream()
                .max(Comparator.comparingInt(each -> fitting(each, first.type(), given)))
                .orElseThrow();
        Signature signature = op.signature();
        if (checker.inference.isDraft()
                && candidates.stream()
                                .filter(each -> fitting(each, first.type(), given) == given.size())
                                .count()
                        > 1) {
            // An empty list fits several, and something else may yet tell its type.
            return Inference.standIn(typeOf(signature.result(), first.type()), call.span());
        }
        List<Expr> args = new ArrayList<>(List.of(first(signature.parameters().get(0), first)));
        for (int i = 1; i < given.size(); i++) {
            args.add(checker.expect.type(typeOf(signature.parameters().get(i), first.type()), given.get(i)));
        }
        return new Expr.Apply(op, args, typeOf(signature.result(), first.type()), call.span());
    }

    /** The first argument, whose type settles those of the others. */
    private Expr first(Signature.Slot slot, Expr given) {
        return switch (slot) {
            case SEQUENCE -> checker.expect.sequence(checker.folds.tupleAsList(given));
            case LIST -> checker.expect.list(given);
            case ROWS ->
                isRows(checker.expect.known(given).type())
                        ? checker.expect.known(given)
                        : checker.expect.type(ValueType.GRID, given);
            // Nobody means `int(c)` for a condition's digits, so the mend for bools fits better.
            case TEXT ->
                checker.expect.type(
                        ValueType.TEXT,
                        given.type() == ValueType.BOOL ? checker.expect.type(ValueType.INT, given) : given);
            default -> checker.expect.type(typeOf(slot, given.type()), given);
        };
    }

    private static boolean isRows(ValueType type) {
        return type.isList() && type.element().isSequence();
    }

    /** How many arguments, from the left, fit a function. Of several with one name, the first that fits most is taken. */
    private int fitting(Op op, ValueType first, List<Expr> given) {
        List<Signature.Slot> slots = op.signature().parameters();
        if (slots.get(0) == Signature.Slot.ROWS && !isRows(first)) {
            return 0;
        }
        int count = 1;
        while (count < slots.size()
                && checker.inference.fits(
                        typeOf(slots.get(count), first), given.get(count).type())) {
            count++;
        }
        return count;
    }

    private static ValueType typeOf(Signature.Slot slot, ValueType first) {
        return switch (slot) {
            case INT -> ValueType.INT;
            case BOOL -> ValueType.BOOL;
            case TEXT -> ValueType.TEXT;
            case INTS -> ValueType.LIST;
            case PAIRS -> ValueType.GRAPH;
            case TEXTS -> ValueType.GRID;
            case SEQUENCE, LIST, ROWS, ANY -> first;
            case ELEMENT -> first.element();
            case CELL -> first.element().element();
        };
    }

    /** What looks like a call, but is not of a function on values. */
    private Expr form(Node.Call call, Scope scope) {
        String name = call.function().text();
        Span span = call.span();
        if (DomainChecker.FAMILIES.contains(name)) {
            throw span.error(
                    "`" + name + "` belongs after `input ... in` or `for ... in`",
                    name.equals("bags")
                            ? "to sort one list, write `bag(a)`"
                            : "for a list of its members, write `[x for x in ...]`");
        }
        return switch (name) {
            case "bag" -> {
                Expr list = checker.expect.list(
                        checker.folds.listed(Arguments.exactly(call, 1).get(0), scope));
                yield Exprs.apply(Op.SORTED, list.type(), span, list);
            }
            case "indices" -> checker.folds.listed(call, scope);
            case "can_move" -> checker.queries.canMove(call, scope);
            case "winning" -> new WinningMoves(checker, span).of(call, scope);
            case "split" ->
                throw span.error(
                        "`split` must be the whole value of a move or a state",
                        "to split only sometimes, write two moves");
            case "answer" ->
                throw span.error(
                        "`answer` takes no arguments",
                        "ask with `wins(...)`, `winner(...)`, `score(...)` or `grundy(...)`");
            default ->
                throw checker.declared.broken.contains(name)
                        ? Declarations.alreadyReported()
                        : call.function()
                                .span()
                                .error(
                                        "unknown function `" + name + "`",
                                        CallMends.insteadOf(name)
                                                .orElse(
                                                        scope.find(name).isPresent()
                                                                ? "`" + name + "` is a variable; write `" + name
                                                                        + "[i]` for an element, or `*` for a product"
                                                                : Spelling.suggest(
                                                                        name,
                                                                        names(),
                                                                        "define it with `def`; the functions include")));
        };
    }

    private Set<String> names() {
        Set<String> names = new HashSet<>(FORMS);
        names.addAll(FUNCTIONS.keySet());
        names.addAll(DomainChecker.FAMILIES);
        names.addAll(FoldChecker.REDUCERS.keySet());
        names.addAll(QueryChecker.TERMS.keySet());
        names.addAll(checker.declared.parameters.keySet());
        return names;
    }
}
