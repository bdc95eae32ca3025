package dev.umpire.rules.layout;

import static java.util.Objects.requireNonNull;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the items share while a case is read: the text, the loops' variables, and the values that were put off. */
final class CaseState {
    static final String MEND = "list each input, with its length before it; docs/layouts.md says what can be read";

    /** A value from which nothing could be learnt when it was read, with the loops' variables as they stood. */
    private static final class PutOff {
        private final Item item;
        private final Value value;
        private final @Nullable Hole[] bound;
        private final int line;

        PutOff(Item item, Value value, @Nullable Hole[] bound, int line) {
            this.item = item;
            this.value = value;
            this.bound = bound;
            this.line = line;
        }
    }

    final Arena arena;
    final Map<Hole, GraphClues> clues = new LinkedHashMap<>();
    InputTokens tokens = new InputTokens("");

    private final List<Expr> uncompiled = new ArrayList<>();
    private List<PutOff> putOff = new ArrayList<>();
    private @Nullable Hole[] bound = {};
    private long number;

    CaseState(Arena arena) {
        this.arena = arena;
    }

    void startCase() {
        number++;
        putOff.clear();
        clues.clear();
    }

    /** Tells this case from all the others that were read. */
    long number() {
        return number;
    }

    int newSlot() {
        bound = Arrays.copyOf(bound, bound.length + 1);
        return bound.length - 1;
    }

    void bind(int slot, Hole hole) {
        bound[slot] = hole;
    }

    Hole bound(int slot) {
        return requireNonNull(bound[slot]);
    }

    /** Announces an expression, so that all are compiled together when the first is needed. */
    void mayEvaluate(Expr expr) {
        uncompiled.add(expr);
    }

    Value evaluate(Expr expr, Bindings bindings) {
        if (!uncompiled.isEmpty() && !(expr instanceof Expr.Constant)) {
            arena.evaluator().prepare(uncompiled);
            uncompiled.clear();
        }
        return arena.evaluate(expr, bindings);
    }

    void putOff(Item item, Value value) {
        putOff.add(new PutOff(item, value, bound.clone(), tokens.line()));
    }

    /** Tries again each value that was put off, and says whether any is now settled. */
    boolean retry() {
        if (putOff.isEmpty()) {
            return false;
        }
        List<PutOff> waiting = putOff;
        putOff = new ArrayList<>();
        boolean isAnySettled = false;
        for (PutOff each : waiting) {
            bound = each.bound;
            if (tokens.atLine(each.line, () -> each.item.settles(each.value))) {
                isAnySettled = true;
            } else {
                putOff.add(each);
            }
        }
        return isAnySettled;
    }

    /** The first item that is still put off and mentions this input, or a loop's variable, which may stand for a part of it. */
    Optional<Expr> stuckOn(Variable input) {
        return putOff.stream()
                .map(each -> each.item.expr)
                .distinct()
                .filter(expr -> Uses.free(expr).stream()
                        .anyMatch(used -> used.equals(input) || used.role() != Variable.Role.INPUT))
                .findFirst();
    }

    /** The error for a layout that cannot be run backwards. */
    InvalidGame obstacle(Span span, String why) {
        return span.error("the layout cannot be read back at " + span.quoted() + ": " + why, MEND);
    }
}
