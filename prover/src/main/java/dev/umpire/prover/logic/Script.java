package dev.umpire.prover.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** An obligation as a whole SMT-LIB 2 script, which is {@code unsat} only if the obligation is true. */
public final class Script {
    private final Set<Definition> functions = new LinkedHashSet<>();
    private final Set<Formula> seen = new HashSet<>();
    private final String text;
    private boolean isQuantified;
    private boolean isLinear = true;
    private boolean hasOpaque;

    Script(Obligation obligation, List<Formula> aboutDivision) {
        List<Formula> facts = new ArrayList<>(aboutDivision);
        facts.addAll(Shifts.facts(obligation.denial()));
        List<Formula> all = new ArrayList<>(obligation.denial());
        all.addAll(facts);
        Set<Formula> symbols = new LinkedHashSet<>();
        for (Formula each : all) {
            survey(each);
            symbols.addAll(each.free());
        }
        var out = new StringBuilder(comment(obligation.title()));
        out.append("(set-logic ").append(logic()).append(")\n");
        functions.forEach(function -> out.append(comment(function.comment())).append(declaration(function)));
        symbols.forEach(symbol -> out.append("(declare-const " + symbol + " " + symbol.sort() + ")\n"));
        facts.forEach(fact -> out.append("(assert ").append(fact).append(") ; true of all ints\n"));
        obligation.denial().forEach(each -> out.append("(assert ").append(each).append(")\n"));
        text = out.append("(check-sat)\n").toString();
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

    String logic() {
        return (isQuantified ? "" : "QF_") + (hasOpaque ? "UF" : "") + (isLinear ? "LIA" : "NIA");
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
