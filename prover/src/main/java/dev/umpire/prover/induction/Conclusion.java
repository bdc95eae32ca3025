package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.abs;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.and;
import static dev.umpire.prover.logic.Logic.equal;
import static dev.umpire.prover.logic.Logic.implies;
import static dev.umpire.prover.logic.Logic.less;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Valuation;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** The last step of a proof: from lemmas about the game, or about each of its summands, to the claim. */
final class Conclusion {
    private static final int MOST_EARLIER = 16;

    final ClaimFormulas statement;
    private final FileClaim claim;
    private final Function<List<Formula>, Formula> domain;
    private final String source;

    /** The statement's values are right in the domain. The source, such as "the induction", is what shows that. */
    Conclusion(FileClaim claim, ClaimFormulas statement, Function<List<Formula>, Formula> domain, String source) {
        this.claim = claim;
        this.statement = statement;
        this.domain = domain;
        this.source = source;
    }

    static Conclusion of(
            Rules rules, FileClaim claim, Names names, Coordinates coordinates, Measure measure, List<Lemma> lemmas) {
        var statement = new ClaimFormulas(
                rules,
                claim,
                names,
                new Valuation(
                        coordinates,
                        measure,
                        position -> lemmas.stream()
                                .map(lemma -> lemma.value(lemma.board.share(position)))
                                .reduce(Bits::xor)
                                .orElse(ZERO)));
        if (lemmas.isEmpty() && !statement.asked().isEmpty()) {
            throw new IllegalStateException("the claim asks about positions, and nothing is known of them");
        }
        return new Conclusion(
                claim,
                statement,
                position -> and(lemmas.stream()
                        .map(lemma -> lemma.domain.of(lemma.board.share(position)))
                        .toList()),
                "the induction");
    }

    void prove(Ledger ledger, Suspects suspects) {
        List<Formula> small = statement.symbols();
        boolean isDefined = false;
        try {
            ledger.requireAll("the claim has no error in any case", List.of(), statement.checks(), small, this::at);
            if (!statement.asked().isEmpty()) {
                ledger.require(
                        new Obligation(
                                "the domain holds every position that the claim asks about", List.of(), covered()),
                        small,
                        where -> "the claim asks about a position that " + source + " does not cover" + at(where));
            }
            isDefined = true;
            String complaint = statement.asked().isEmpty()
                    ? "Z3 could not rule out that it fails"
                    : "it does not follow from what " + source + " shows";
            ledger.require(follows(), small, where -> complaint + at(where));
        } catch (Ledger.NotShown failure) {
            failure.where().ifPresent(where -> suspects.add(statement, where));
            if (isDefined && failure.where().isPresent() && isOrderedBySymbols()) {
                firstFailure(failure.where().get(), ledger.session)
                        .ifPresent(first -> suspects.addFirst(statement, first));
            }
            throw failure;
        }
    }

    boolean isOrderedBySymbols() {
        return isOfInts()
                && claim.clauses().stream()
                        .allMatch(clause ->
                                !(clause instanceof Clause.For loop) || loop.domain() instanceof Domain.Range);
    }

    /** Moves to an earlier case that fails until Z3 shows that there is none. */
    private Optional<Decision.Broken> firstFailure(Decision.Broken known, Session session) {
        List<Formula> keys = new ArrayList<>(List.of(ZERO));
        statement.variables().forEach((variable, symbol) -> {
            keys.add(symbol);
            if (variable.role() == Variable.Role.INPUT) {
                keys.set(0, plus(keys.get(0), abs(symbol)));
            }
        });
        Decision answer = known;
        for (int round = 0; round < MOST_EARLIER && answer instanceof Decision.Broken failing; round++) {
            Map<Formula, Formula> values = new HashMap<>();
            statement.variables().values().forEach(symbol -> values.put(symbol, number(failing.value(symbol))));
            Formula isEarlier = Logic.FALSE;
            for (int i = keys.size() - 1; i >= 0; i--) {
                Formula there = keys.get(i).with(values);
                isEarlier = or(less(keys.get(i), there), and(equal(keys.get(i), there), isEarlier));
            }
            answer = session.probe(follows().assuming(isEarlier));
            if (answer instanceof Decision.Valid) {
                return Optional.of(failing);
            }
        }
        return Optional.empty();
    }

    Formula covered() {
        return and(statement.asked().stream()
                .map(asked -> implies(asked.path(), domain.apply(asked.position())))
                .toList());
    }

    private Obligation follows() {
        return new Obligation("the claim is true in every case", List.of(statement.cases()), statement.condition());
    }

    private boolean isOfInts() {
        return statement.lists().isEmpty() && statement.fixedLists().isEmpty();
    }

    private String at(Decision.Broken where) {
        var words = new StringJoiner(", ", " at ", "").setEmptyValue("");
        statement.variables().forEach((variable, symbol) -> words.add(variable.name() + " = " + where.value(symbol)));
        return isOfInts() ? words.toString() : "";
    }
}
