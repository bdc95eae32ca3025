package dev.umpire.prover.translate;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Total;
import dev.umpire.rules.syntax.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says of one position what a formula says of another: it replaces some symbols and some whole lists, all at once. */
final class ListSubstitution {
    private final Names names;
    private final Span span;
    private final Map<Formula, Formula> symbols = new HashMap<>();
    private final Map<Definition, ListView> lists = new HashMap<>();

    /** The span is what a refusal quotes. */
    ListSubstitution(Names names, Span span) {
        this.names = names;
        this.span = span;
    }

    void put(List<Formula> own, List<Formula> others) {
        if (own.size() != others.size()) {
            throw Translator.beyond(span);
        }
        symbols.putAll(Definition.pairing(own, others));
    }

    void put(Definition list, ListView other) {
        lists.put(list, other);
        symbols.put(list.length(), other.length(names));
    }

    boolean admits(Formula formula) {
        try {
            apply(formula);
            return true;
        } catch (OutOfReach e) {
            return false;
        }
    }

    /** A list in no known order can stand only in totals over all of its elements that do not use their places. */
    Formula apply(Formula f) {
        if (!f.usesList()) {
            return f.with(symbols);
        }
        if (f.head() == Formula.Head.EXISTS) {
            throw Translator.beyond(span);
        }
        if (f.head() == Formula.Head.TOTAL) {
            return total(Total.of(f));
        }
        ListView read = f.isRead() ? lists.get(f.called()) : null;
        return read == null ? f.map(this::apply) : read.indexed(span).at().apply(apply(f.arg(0)));
    }

    private Formula total(Total total) {
        Formula place = names.integer("place");
        for (Map.Entry<Definition, ListView> list : lists.entrySet()) {
            Formula read = list.getKey().of(total.index());
            if (!list.getValue().isIndexed() && total.varying().contains(read)) {
                return inAnyOrder(total, read, list.getValue(), place);
            }
        }
        Map<Formula, Formula> renamed = Map.of(total.index(), place);
        return new Total(
                        total.kind(),
                        place,
                        apply(total.low()),
                        apply(total.high()),
                        apply(total.guard().with(renamed)),
                        apply(total.value().with(renamed)))
                .formula();
    }

    private Formula inAnyOrder(Total total, Formula read, ListView view, Formula place) {
        Formula element = names.integer("element");
        Formula guard = total.guard().with(Map.of(read, element));
        Formula value = total.value().with(Map.of(read, element));
        if (total.kind() == Total.Kind.BEST
                || !total.low().equals(ZERO)
                || !total.high().equals(plus(read.called().length(), -1))
                || guard.free().contains(total.index())
                || value.free().contains(total.index())) {
            throw Translator.beyond(span);
        }
        Map<Formula, Formula> there = Map.of(element, view.at().apply(place));
        return new Total(
                        total.kind(),
                        place,
                        ZERO,
                        plus(view.extent(), -1),
                        and(view.kept().apply(place), apply(guard).with(there)),
                        apply(value).with(there))
                .formula();
    }
}
