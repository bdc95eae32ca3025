package dev.umpire.prover.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The statement that the goal follows from the assumptions, for all values of their symbols.
 *
 * @param title the statement in words, which heads it in a certificate
 */
public record Obligation(String title, List<Formula> assumptions, Formula goal) {
    public Obligation {
        assumptions =
                assumptions.stream().filter(each -> !each.equals(Logic.TRUE)).toList();
    }

    public Obligation assuming(Formula more) {
        List<Formula> all = new ArrayList<>(assumptions);
        all.add(more);
        return new Obligation(title, all, goal);
    }

    /** Whether these values are seen to break it when each opaque function has its real meaning. */
    public boolean isReallyBrokenBy(Decision.Broken broken) {
        Formula denial = Logic.and(denial());
        List<Formula> symbols = List.copyOf(denial.free());
        return broken.point(symbols)
                .filter(point -> Interpreter.holds(denial, symbols, point))
                .isPresent();
    }

    public boolean usesList() {
        return denial().stream().anyMatch(Formula::usesList);
    }

    /** The opaque functions that it uses, in the language's words. */
    public Set<String> opaque() {
        return Opaque.within(Logic.and(denial()));
    }

    /** What a counterexample makes true. */
    List<Formula> denial() {
        List<Formula> all = new ArrayList<>(assumptions);
        all.add(Logic.not(goal));
        return all;
    }
}
