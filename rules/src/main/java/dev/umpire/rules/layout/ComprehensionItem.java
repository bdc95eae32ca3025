package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Variable;
import java.util.Iterator;
import java.util.List;

/** A list comprehension, read an element at a time, or a {@code join} of one letter for each way through its clauses. */
final class ComprehensionItem extends ComputedItem {
    private final Reducer reducer;
    private final LayoutLoop loop;
    private final Item element;

    ComprehensionItem(
            CaseState state, Expr.Fold fold, List<Variable> free, List<Item> arguments, LayoutLoop loop, Item element) {
        super(state, fold, fold, free, arguments);
        reducer = fold.reducer();
        this.loop = loop;
        this.element = element;
    }

    @Override
    void read(boolean endsLine) {
        if (reducer == Reducer.JOIN) {
            super.read(endsLine);
        } else {
            loop.run(endsLine ? state.tokens::lineGoesOn : null, () -> element.read(false));
        }
    }

    @Override
    boolean invert(Value value) {
        Iterator<Value> elements = value.elements().iterator();
        loop.run(mayBeEmpty -> elements.hasNext(), () -> {
            if (!elements.hasNext()) {
                throw wrongLength(value, "short");
            }
            element.take(elements.next());
        });
        if (elements.hasNext()) {
            throw wrongLength(value, "long");
        }
        return true;
    }

    private MalformedInputException wrongLength(Value value, String fault) {
        return state.tokens.error("a length of " + value.length() + " is too " + fault + " for " + any().name);
    }
}
