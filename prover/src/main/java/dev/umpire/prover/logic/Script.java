package dev.umpire.prover.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An obligation as a whole SMT-LIB 2 script, which is {@code unsat} only if the obligation is true. */
public final class Script {

    private final Set<Definition> functions = new LinkedHashSet<>();
    private final Set<Formula> seen = new HashSet<>();
    private final String text;
    private boolean isQuantified;
    private boolean isLinear = true;
    private boolean hasOpaque;
    private final boolean isLarge;

    Script(Obligation obligation, Detail detail) {
        var totals = new TotalFacts(obligation.denial(), detail);
        List<Formula> all = new ArrayList<>(totals.plain());
        totals.facts().forEach(fact -> all.add(fact.holds()));
        List<Fact> ofInts = aboutInts(all, totals.central(), detail, !obligation.usesList());
        ofInts.forEach(fact -> all.add(fact.holds()));
        Set<Formula> symbols = new LinkedHashSet<>();
        for (Formula each : all) {
            survey(each);
            symbols.addAll(each.free());
        }
        var out = new StringBuilder(comment(obligation.title()));
        out.append("(set-logic ").append(logic()).append(")\n");
        functions.forEach(function -> out.append(comment(function.comment())).append(declaration(function)));
        symbols.forEach(symbol -> out.append("(declare-const " + symbol + " " + symbol.sort() + ")\n"));
        totals.legend().forEach(line -> out.append(comment(line)));
        Stream.concat(totals.facts().stream(), ofInts.stream())
                .forEach(fact ->
                        out.append("(assert ").append(fact.holds()).append(") ").append(comment(fact.why())));

        totals.plain().forEach(each -> out.append("(assert ").append(each).append(")\n"));
        isLarge = detail != Detail.PLAIN;
        text = out.append("(check-sat)\n").toString();
    }

    private static List<Fact> aboutInts(List<Formula> all, List<Formula> central, Detail detail, boolean isOfInts) {
        List<Fact> facts = new ArrayList<>();
        new Remainders(new GroundCalls(all))
                .facts(detail == Detail.EXACT)
                .forEach(fact -> facts.add(Fact.ofInts(fact)));
        Shifts.facts(central).forEach(fact -> facts.add(Fact.ofInts(fact)));
        if (detail != Detail.PLAIN) {
            var calls = new GroundCalls(central);
            List<Formula> more = new ArrayList<>(NumberFacts.of(calls));
            more.addAll(BitFacts.ofWholeInts(calls));
            more.addAll(detail == Detail.BITS ? BitFacts.ofTellingBits(calls) : List.of());
            more.addAll(detail == Detail.LOW_BITS && isOfInts ? BitFacts.ofLowBits(calls) : List.of());
            facts.addAll(calls.abbreviated(more));
        }
        facts.removeIf(fact -> fact.holds().equals(Logic.TRUE));
        return facts;
    }

    /** Any text as one line of comment, or nothing if it is empty. */
    public static String comment(String words) {
        return words.isEmpty() ? "" : "; " + words.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ") + "\n";
    }

    private void survey(Formula formula) {
        if (!seen.add(formula)) {
            return;
        }
        formula.args().forEach(this::survey);
        isQuantified |= formula.head() == Formula.Head.EXISTS;
        isLinear &= formula.head() != Formula.Head.MULTIPLY || formula.arg(0).isNumber();
        if (formula.head() == Formula.Head.CALL) {
            hasOpaque |= formula.called().body().isEmpty();
            formula.called().body().ifPresent(this::survey);
            functions.add(formula.called());
        }
    }

    private static String declaration(Definition function) {
        var parameters = new StringJoiner(" ", " (", ") ");
        if (function.body().isEmpty()) {
            function.parameters().forEach(each -> parameters.add(each.sort()));
            return "(declare-fun " + function.name() + parameters + "Int)\n";
        }
        function.parameters().forEach(each -> parameters.add("(" + each + " " + each.sort() + ")"));
        Formula body = function.body().get();
        return "(define-fun " + function.name() + parameters + body.sort() + "\n  " + body + ")\n";
    }

    private String logic() {
        return (isQuantified ? "" : "QF_") + (hasOpaque ? "UF" : "") + (isLinear ? "LIA" : "NIA");
    }

    /** Whether it has more than the plain facts, so that simplifying it first pays. */
    boolean isLarge() {
        return isLarge;
    }

    boolean isQuantified() {
        return isQuantified;
    }

    boolean isLinear() {
        return isLinear;
    }

    boolean hasOpaque() {
        return hasOpaque;
    }

    public String text() {
        return text;
    }
}
