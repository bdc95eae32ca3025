package dev.umpire.prover.automata;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.prover.digits.Dfa;
import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.Numeration;
import dev.umpire.prover.digits.Relation;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.SolvedGame;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An automaton that is proved to give the value of every position in a domain. It belongs to its arena's thread. */
public final class ProvedAutomaton {
    final DigitRules rules;
    final Relation domain;
    final Relation values;
    final boolean withGrundy;
    final Findings findings;
    private final Numeration numeration;

    ProvedAutomaton(ValueEquations equations, Relation values, Findings findings) {
        rules = equations.rules();
        domain = equations.domain();
        withGrundy = equations.withGrundy();
        this.values = values;
        this.findings = findings;
        numeration = rules.reader.relations.numeration();
    }

    /** Such as "an automaton of 8 states, which reads a, b in Zeckendorf's numeration and accepts the losing positions". */
    public String words() {
        return "an automaton of " + Words.count(values.dfa().size(), "state") + ", which reads "
                + IntStream.range(0, rules.layout.width())
                        .mapToObj(rules.layout::name)
                        .collect(Collectors.joining(", "))
                + " in " + numeration
                + (withGrundy ? " and gives the Grundy value" : " and accepts the losing positions");
    }

    Relation loses(List<List<Quantity>> parts) {
        Quantities ints = rules.reader.ints;
        return withGrundy ? ints.equal(grundy(parts), ints.of(0)) : ints.holds(values, parts.get(0));
    }

    Quantity grundy(List<List<Quantity>> parts) {
        return rules.grundy(values, parts);
    }

    /** A term's value, as {@link Oracle#ask} gives it; empty outside the domain, and for a term that it does not give. */
    public OptionalLong ask(Term term, Position position) {
        if (!(term == Term.WINS || term == Term.WINNER || (term == Term.GRUNDY && withGrundy))
                || (position.parts().size() != 1 && !withGrundy)) {
            return OptionalLong.empty();
        }
        long sum = 0;
        for (List<Value> part : position.parts()) {
            OptionalLong value = rules.layout
                    .numbers(position.turn(), part)
                    .map(this::valueOf)
                    .orElse(OptionalLong.empty());
            if (value.isEmpty()) {
                return value;
            }
            sum ^= value.getAsLong();
        }
        return OptionalLong.of(
                term == Term.GRUNDY
                        ? sum
                        : SolvedGame.result(term, sum == 0 ? Outcome.LOSS : Outcome.WIN, position.turn()));
    }

    /** The Grundy value, or without those, 0 for a loss and 1 for a win. */
    OptionalLong valueOf(long[] numbers) {
        int[] word = numeration.word(numbers);
        if (!domain.dfa().accepts(word)) {
            return OptionalLong.empty();
        }
        return withGrundy ? lastNumber(word) : OptionalLong.of(values.dfa().accepts(word) ? 0 : 1);
    }

    /** Follows every choice of the value's digits at once. The value is unique, so one choice for each state is enough. */
    private OptionalLong lastNumber(int[] word) {
        Dfa dfa = values.dfa();
        long[] weights = numeration.weights();
        int place = dfa.letters() / numeration.base();
        Map<Integer, Long> reached = Map.of(0, 0L);
        for (int left = weights.length - 1; left >= 0; left--) {
            Map<Integer, Long> further = new HashMap<>();
            for (Map.Entry<Integer, Long> from : reached.entrySet()) {
                for (int digit = 0;
                        digit < numeration.base() && digit <= (Long.MAX_VALUE - from.getValue()) / weights[left];
                        digit++) {
                    further.putIfAbsent(
                            dfa.next(
                                    from.getKey(),
                                    digit * place + (left < word.length ? word[word.length - 1 - left] : 0)),
                            from.getValue() + digit * weights[left]);
                }
            }
            reached = further;
        }
        return reached.entrySet().stream()
                .filter(each -> dfa.accepts(each.getKey()))
                .mapToLong(Map.Entry::getValue)
                .findAny();
    }
}
