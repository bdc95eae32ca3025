package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An expression of a layout or of the limits, which can be run forwards on what is known, and backwards from its value. */
abstract class Item {
    final CaseState state;
    final Expr expr;
    private @Nullable Extent any;

    Item(CaseState state, Expr expr) {
        this.state = state;
        this.expr = expr;
    }

    /** A variable, whose hole changes from one case or one round of a loop to the next. */
    static Item named(CaseState state, Expr expr, Supplier<Hole> hole) {
        return new Item(state, expr) {
            @Override
            Hole hole() {
                return hole.get();
            }
        };
    }

    /** An expression that uses no variable. */
    static Item constant(CaseState state, Expr expr) {
        return new Item(state, expr) {
            private @Nullable Value value;

            @Override
            Value compute() {
                if (value == null) {
                    value = state.evaluate(expr, new Bindings());
                }
                return value;
            }
        };
    }

    /** The input, or the part of one, that this item stands for, if it does. */
    @Nullable
    Hole hole() {
        return null;
    }

    /** The value of an item that has no hole, if what is known settles it. */
    @Nullable
    Value compute() {
        return null;
    }

    /** Fills holes from the value of an item that has none, and says whether nothing of it is left to check. */
    boolean invert(Value value) {
        return false;
    }

    /** Adds the holes that keep it from being known, and says whether those are all that do. */
    boolean addUnknowns(Set<Hole> unknowns) {
        Hole hole = hole();
        if (hole != null && hole.value() == null) {
            unknowns.add(hole);
        }
        return hole != null || compute() != null;
    }

    /** Reads its words. Only an item that ends its line may have a length that is not known beforehand. */
    void read(boolean endsLine) {
        filling(hole -> ValueReader.fill(hole, this, endsLine));
    }

    final @Nullable Value known() {
        Hole hole = hole();
        return hole == null ? compute() : hole.value();
    }

    /** The values of items as an operation sees them, with bags sorted; null unless all are known. */
    static @Nullable List<Value> operands(List<Item> items) {
        List<Value> values = new ArrayList<>(items.size());
        for (Item item : items) {
            Hole hole = item.hole();
            Value value = hole == null ? item.compute() : hole.sorted();
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values;
    }

    /** Lets some work fill in this item's value. Where it is no hole, the work gets one of its own. */
    final void filling(Consumer<Hole> work) {
        Hole hole = hole();
        if (hole != null) {
            work.accept(hole);
            return;
        }
        Value value = compute();
        hole = value == null ? new Hole(any()) : new Hole(any(), value);
        work.accept(hole);
        if (value == null) {
            Value read = hole.value();
            if (read == null) {
                throw state.obstacle(expr.span(), "the layout shows only some of it");
            }
            take(read);
        }
    }

    /** Records that the item has this value. What cannot be learnt from it yet is put off to the end of the case. */
    final void take(Value value) {
        if (!settles(value)) {
            state.putOff(this, value);
        }
    }

    /** Checks or learns from a value, and says whether nothing of it is left to check. */
    final boolean settles(Value value) {
        Hole hole = hole();
        if (hole != null) {
            hole.set(value, state.tokens.line());
            return true;
        }
        Value known = compute();
        if (known == null) {
            return invert(value);
        }
        new Hole(any(), known).set(comparable(value), state.tokens.line());
        return true;
    }

    /** A value that was read, in the form that this item's own values have. */
    Value comparable(Value value) {
        return value;
    }

    final Extent any() {
        if (any == null) {
            any = Extent.any(state, expr.type(), expr.span().quoted());
        }
        return any;
    }

    final MalformedInputException impossible(Value value) {
        return state.tokens.error(any().name + " cannot be " + EvaluationError.brief(value));
    }
}
