package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.MemberCursor;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clauses of a line or of a comprehension, gone through while the values that they range over are being read. */
final class LayoutLoop {
    /** Says whether the text holds another round, for a loop whose number of rounds is not known. */
    interface MoreRounds {
        boolean goesOn(boolean mayBeEmpty);
    }

    private interface Step {
        void run(@Nullable MoreRounds more, Runnable rest);
    }

    private final ItemCompiler items;
    private final CaseState state;
    private final List<Step> steps = new ArrayList<>();

    /** Also declares the clauses' variables to the compiler. */
    LayoutLoop(ItemCompiler items, List<Clause> clauses) {
        this.items = items;
        state = items.state;
        for (Clause clause : clauses) {
            steps.addAll(clause.accept(new Clause.Visitor<List<Step>>() {
                @Override
                public List<Step> loop(Clause.For loop) {
                    return List.of(over(loop));
                }

                @Override
                public List<Step> test(Clause.If test) {
                    return List.of(filter(items.of(test.condition())));
                }

                @Override
                public List<Step> let(Clause.Let let) {
                    items.define(let.variable(), let.value());
                    return List.of();
                }
            }));
        }
    }

    /** Runs the body for each way through the clauses. Only the outermost loop may ask whether there are more. */
    void run(@Nullable MoreRounds more, Runnable body) {
        run(0, more, body);
    }

    private void run(int step, @Nullable MoreRounds more, Runnable body) {
        if (step == steps.size()) {
            body.run();
        } else {
            steps.get(step).run(more, () -> run(step + 1, null, body));
        }
    }

    private Step filter(Item condition) {
        return (more, rest) -> {
            Value isTrue = condition.known();
            if (isTrue == null) {
                throw state.obstacle(condition.expr.span(), "it is needed before the values in it have been read");
            }
            if (isTrue.number() != 0) {
                rest.run();
            }
        };
    }

    private Step over(Clause.For loop) {
        Domain domain = loop.domain();
        List<Item> parts = domain.parts().stream().map(items::of).toList();
        int slot = items.declare(loop.variable());
        if (domain instanceof Domain.Elements) {
            return (more, rest) -> parts.get(0).filling(list -> overElements(list, domain, slot, more, rest));
        }
        Extent any = Extent.any(
                state, domain.elementType(), "`" + loop.names().get(0).name() + "`");
        return (more, rest) -> {
            List<Value> known = Item.operands(parts);
            if (known != null) {
                MemberCursor members =
                        ValueSet.of(domain, known, state.arena.budget()).inOrder(state.arena.budget());
                while (members.next()) {
                    round(slot, new Hole(any, members.value()), rest);
                }
                return;
            }
            Value first = parts.get(0).known();
            if (more == null
                    || first == null
                    || !(domain instanceof Domain.Range)
                    || !Value.of(1).equals(parts.get(2).known())) {
                throw noCount(domain);
            }
            long next = first.number();
            for (; more.goesOn(false); next++) {
                openRound(domain, next - first.number(), slot, new Hole(any, Value.of(next)), rest);
            }
            parts.get(1).take(Value.of(next - 1));
        };
    }

    private void overElements(Hole list, Domain domain, int slot, @Nullable MoreRounds more, Runnable rest) {
        int length = list.length();
        for (int i = 0; i < length; i++) {
            round(slot, list.part(i), rest);
        }
        if (length < 0) {
            if (more == null) {
                throw noCount(domain);
            }
            for (length = 0; more.goesOn(list.extent.mayBeEmpty()); length++) {
                openRound(domain, length, slot, list.part(length), rest);
            }
            list.setLength(length);
        }
    }

    private void round(int slot, Hole element, Runnable rest) {
        state.arena.budget().spend(1);
        state.bind(slot, element);
        rest.run();
        // Putting it together now lets go of its parts.
        element.value();
    }

    /** A round of a loop that ends with the text. More rounds than characters mean that it would never end. */
    private void openRound(Domain domain, long done, int slot, Hole element, Runnable rest) {
        if (done > state.tokens.size()) {
            throw noCount(domain);
        }
        round(slot, element, rest);
    }

    private RuntimeException noCount(Domain domain) {
        return state.obstacle(domain.span(), "nothing before it says how many there are");
    }
}
