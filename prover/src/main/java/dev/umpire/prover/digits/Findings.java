package dev.umpire.prover.digits;

import dev.umpire.prover.logic.OutOfReach;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The relations that a proof has found to be empty, which are all that it rests on. docs/automata.md gives their written form. */
public final class Findings {
    private final Map<Relation, String> empty = new LinkedHashMap<>();

    /** Whether there is no exception to a statement. If so, that is kept. */
    public boolean shows(String statement, Relation exceptions) {
        if (exceptions.isEmpty()) {
            empty.putIfAbsent(exceptions, statement);
        }
        return exceptions.isEmpty();
    }

    /** As {@link #shows}, and ends the attempt if there is an exception. */
    public void require(String statement, Relation exceptions) {
        if (!shows(statement, exceptions)) {
            throw new OutOfReach("automata could not show that " + statement);
        }
    }

    public void addAll(Findings others) {
        empty.putAll(others.empty);
    }

    /** The certificate, in which {@code values} is the first relation. */
    public String written(List<String> heading, Numeration numeration, Relation values) {
        var text = new StringBuilder();
        heading.forEach(line -> text.append("# ")
                .append(line.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "))
                .append('\n'));
        text.append("umpire-automata 1\n")
                .append(numeration.isFibonacci() ? "zeckendorf" : "base " + numeration.base())
                .append('\n');
        Map<Relation, String> names = new HashMap<>();
        define(values, names, text);
        empty.forEach((relation, statement) -> {
            String name = define(relation, names, text);
            text.append("empty " + name + " # " + statement + "\n");
        });
        return text.toString();
    }

    private static String define(Relation relation, Map<Relation, String> names, StringBuilder text) {
        String known = names.get(relation);
        if (known != null) {
            return known;
        }
        var line = new StringBuilder(relation.definition);
        relation.parts.forEach(part -> line.append(' ').append(define(part, names, text)));
        if (relation.definition.equals("table")) {
            Dfa dfa = relation.dfa;
            line.append(" " + dfa.tracks.length + " " + dfa.size());
            for (int state = 0; state < dfa.size(); state++) {
                line.append(dfa.accepts(state) ? "\n  accept" : "\n  reject");
                for (int letter = 0; letter < dfa.letters; letter++) {
                    line.append(' ').append(dfa.next(state, letter));
                }
            }
        }
        String name = "r" + names.size();
        names.put(relation, name);
        text.append(name).append(" = ").append(line).append('\n');
        return name;
    }
}
