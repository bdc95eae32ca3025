package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Coding.Kind;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Mechanics;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Parts;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides from the rules how indexed search would hold each position variable. */
public final class CodingKinds {
    private static final int MOST_AXES = 24;

    /** What a move does to a variable: how many indices its target has, and its value unless that is a generated part. */
    private record Change(int indices, Optional<Expr> value, List<Clause> clauses) {}

    private CodingKinds() {}

    /** The kinds, in the order of their axes; empty if some variable suits none. */
    public static Optional<Map<Variable, Kind>> of(Mechanics mechanics) {
        List<Variable> order = new ArrayList<>(mechanics.position());
        // A window's end must come first for games to share values. A sweep needs axes that run one way before those
        // that moves set afresh.
        order.sort(Comparator.comparing(each -> isWindow(each, mechanics)
                ? 0
                : changes(mechanics, each).stream().allMatch(change -> follows(change, each)) ? 1 : 2));
        Map<Variable, Kind> kinds = new LinkedHashMap<>();
        int axes = 0;
        for (Variable variable : order) {
            Optional<Kind> kind = mechanics.moving().contains(variable)
                    ? kindOf(variable, changes(mechanics, variable))
                    : Optional.of(Kind.CONSTANT);
            if (kind.isEmpty()) {
                return Optional.empty();
            }
            kinds.put(variable, kind.get());
            axes += kind.get().axes(variable);
        }
        return axes > 0 && axes <= MOST_AXES ? Optional.of(kinds) : Optional.empty();
    }

    private static Optional<Kind> kindOf(Variable variable, List<Change> changes) {
        ValueType type = variable.type();
        if (type.isScalar() || (type.isTuple() && type.parts().stream().allMatch(part -> part == ValueType.INT))) {
            return Optional.of(Kind.NUMBERS).filter(kind -> changes.stream().allMatch(each -> each.indices() == 0));
        }
        if (type.isFlat()) {
            return Optional.of(isWindow(variable, changes) ? Kind.WINDOW : Kind.WORD)
                    .filter(kind -> changes.stream().allMatch(each -> each.indices() <= 1));
        }
        return Optional.of(Kind.GRID)
                .filter(kind -> type.isList()
                        && type.element().isFlat()
                        && !variable.isBag()
                        && changes.stream().allMatch(each -> each.indices() == 0 || each.indices() == 2));
    }

    static boolean isWindow(Variable variable, Mechanics mechanics) {
        return isWindow(variable, changes(mechanics, variable));
    }

    private static boolean isWindow(Variable variable, List<Change> changes) {
        return variable.type().isFlat()
                && !changes.isEmpty()
                && changes.stream()
                        .allMatch(each -> each.indices() == 0
                                && each.value()
                                        .filter(value -> isSlice(value, variable))
                                        .isPresent());
    }

    private static boolean isSlice(Expr expr, Variable variable) {
        return expr instanceof Expr.Apply apply
                ? apply.op() == Op.SLICE && isSlice(apply.args().get(0), variable)
                : expr instanceof Expr.Ref ref && ref.variable().equals(variable);
    }

    /** Whether the new value is worked out from the old one, or is drawn from a range that is. */
    private static boolean follows(Change change, Variable variable) {
        Set<Variable> sources = new HashSet<>(change.value().map(Uses::free).orElse(Set.of(variable)));
        for (int i = change.clauses().size() - 1; i >= 0; i--) {
            Clause clause = change.clauses().get(i);
            boolean isList = clause instanceof Clause.For loop && !(loop.domain() instanceof Domain.Range);
            if (!isList && Uses.boundBy(clause).filter(sources::contains).isPresent()) {
                sources.addAll(Uses.free(List.of(), Uses.evaluatedBy(clause)));
            }
        }
        return sources.contains(variable);
    }

    private static List<Change> changes(Mechanics mechanics, Variable variable) {
        List<Change> changes = new ArrayList<>();
        for (Move move : mechanics.moves()) {
            for (int i = 0; i < move.targets().size(); i++) {
                Move.Target target = move.targets().get(i);
                int indices = target.indices().size();
                if (target.variable().equals(variable) && move.parts() instanceof Parts.Listed listed) {
                    for (List<Expr> part : listed.parts()) {
                        changes.add(new Change(indices, Optional.of(part.get(i)), move.clauses()));
                    }
                } else if (target.variable().equals(variable)) {
                    changes.add(new Change(indices, Optional.empty(), move.clauses()));
                }
            }
        }
        return changes;
    }
}
