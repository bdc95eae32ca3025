package dev.umpire.prover.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The calls of the language's own functions that some formulas make outside quantifiers, through definitions too. */
final class GroundCalls {
    private final Set<Formula> seen = new HashSet<>();
    private final List<Formula> calls = new ArrayList<>();

    GroundCalls(List<Formula> formulas) {
        formulas.forEach(this::find);
    }

    /** Those of these functions, each after the calls in its arguments. */
    List<Formula> of(Definition... functions) {
        return calls.stream()
                .filter(call -> List.of(functions).contains(call.called()))
                .toList();
    }

    /** The different arguments of those calls. */
    List<Formula> arguments(Definition... functions) {
        return of(functions).stream()
                .flatMap(call -> call.args().stream())
                .distinct()
                .toList();
    }

    /** Facts that repeat these calls and their arguments many times, with a new symbol for each, and its equation. */
    List<Fact> abbreviated(List<Formula> facts) {
        Names names = Names.forAbbreviations();
        Set<Formula> used =
                facts.stream().flatMap(fact -> fact.within().stream()).collect(Collectors.toSet());
        Map<Formula, Formula> symbols = new HashMap<>();
        List<Fact> shorter = new ArrayList<>();
        calls.stream()
                .flatMap(call -> Stream.concat(call.args().stream(), Stream.of(call)))
                .distinct()
                .filter(term -> term.size() > 3 && used.contains(term))
                .forEach(term -> {
                    Formula symbol = names.symbol("t", term.isBool());
                    shorter.add(new Fact(Logic.equal(symbol, term.with(symbols)), "an abbreviation"));
                    symbols.put(term, symbol);
                });
        facts.forEach(fact -> shorter.add(Fact.ofInts(fact.with(symbols))));
        return shorter;
    }

    private void find(Formula formula) {
        if (!seen.add(formula) || formula.head() == Formula.Head.EXISTS) {
            return;
        }
        formula.args().forEach(this::find);
        if (formula.head() != Formula.Head.CALL) {
            return;
        }
        Definition called = formula.called();
        if (called.spelling().isPresent()) {
            calls.add(formula);
        } else if (leadsToOne(called)) {
            find(called.body().orElseThrow().with(Definition.pairing(called.parameters(), formula.args())));
        }
    }

    private static boolean leadsToOne(Definition function) {
        return function.spelling().isPresent()
                || function.body().stream()
                        .flatMap(body -> body.within().stream())
                        .anyMatch(each -> each.head() == Formula.Head.CALL && leadsToOne(each.called()));
    }
}
