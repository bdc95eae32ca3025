package dev.umpire.rules.layout;

import static java.util.Objects.requireNonNull;

import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns expressions into {@link Item}s. */
final class ItemCompiler implements Expr.Visitor<Item> {
    final CaseState state;

    /** For each variable in scope, what a mention of it becomes. */
    private final Map<Variable, Function<Expr, Item>> variables = new HashMap<>();

    ItemCompiler(CaseState state) {
        this.state = state;
    }

    Item of(Expr expr) {
        return Uses.free(expr).isEmpty() ? Item.constant(state, expr) : expr.accept(this);
    }

    void declare(Variable input, Supplier<Hole> hole) {
        variables.put(input, mention -> Item.named(state, mention, hole));
    }

    /** Declares a loop's variable, and returns its slot in the state. */
    int declare(Variable local) {
        int slot = state.newSlot();
        declare(local, () -> state.bound(slot));
        return slot;
    }

    /** The variable of a {@code let} stands for its expression, which can then be run backwards through it. */
    void define(Variable variable, Expr value) {
        Item item = of(value);
        variables.put(variable, mention -> item);
    }

    @Override
    public Item constant(Expr.Constant constant) {
        return Item.constant(state, constant);
    }

    @Override
    public Item ref(Expr.Ref ref) {
        return requireNonNull(variables.get(ref.variable())).apply(ref);
    }

    @Override
    public Item apply(Expr.Apply apply) {
        if (apply.op() == Op.AND || apply.op() == Op.OR) {
            return whole(apply);
        }
        List<Item> arguments = apply.args().stream().map(this::of).toList();
        if (apply.op() == Op.IF) {
            return new BranchItem(state, apply, arguments);
        }
        List<Variable> parameters = parametersFor(apply.args());
        var body = new Expr.Apply(apply.op(), mentions(parameters, apply.args()), apply.type(), apply.span());
        return new OperationItem(state, apply, body, parameters, arguments);
    }

    @Override
    public Item call(Expr.Call call) {
        List<Variable> parameters = parametersFor(call.args());
        var body = new Expr.Call(call.def(), mentions(parameters, call.args()), call.type(), call.span());
        return new ComputedItem(
                state,
                call,
                body,
                parameters,
                call.args().stream().map(this::of).toList());
    }

    @Override
    public Item let(Expr.Let let) {
        define(let.variable(), let.value());
        return of(let.body());
    }

    @Override
    public Item fold(Expr.Fold fold) {
        if (fold.reducer() != Reducer.LIST && fold.reducer() != Reducer.JOIN) {
            return whole(fold);
        }
        List<Variable> free = List.copyOf(Uses.free(fold));
        var loop = new LayoutLoop(this, fold.clauses());
        return new ComprehensionItem(state, fold, free, itemsOf(free, fold), loop, of(fold.element()));
    }

    @Override
    public Item inRange(Expr.InRange inRange) {
        return whole(inRange);
    }

    @Override
    public Item query(Expr.Query query) {
        return whole(query);
    }

    @Override
    public Item canMove(Expr.CanMove canMove) {
        return whole(canMove);
    }

    /** An expression that is evaluated as it stands, once every variable in it is known. */
    private Item whole(Expr expr) {
        List<Variable> free = List.copyOf(Uses.free(expr));
        return new ComputedItem(state, expr, expr, free, itemsOf(free, expr));
    }

    private List<Item> itemsOf(List<Variable> free, Expr user) {
        return free.stream()
                .map(variable -> ref(new Expr.Ref(variable, user.span())))
                .toList();
    }

    private static List<Variable> parametersFor(List<Expr> arguments) {
        List<Variable> parameters = new ArrayList<>();
        for (Expr argument : arguments) {
            parameters.add(new Variable(parameters.size() + 1, "", argument.type(), false, Variable.Role.TEMPORARY));
        }
        return parameters;
    }

    /** A constant stays as it is, since the index of a tuple's part must be one. */
    private static List<Expr> mentions(List<Variable> parameters, List<Expr> arguments) {
        List<Expr> mentions = new ArrayList<>();
        for (Expr argument : arguments) {
            mentions.add(
                    argument instanceof Expr.Constant
                            ? argument
                            : new Expr.Ref(parameters.get(mentions.size()), argument.span()));
        }
        return mentions;
    }
}
