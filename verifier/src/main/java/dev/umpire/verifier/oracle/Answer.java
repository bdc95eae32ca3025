package dev.umpire.verifier.oracle;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import java.util.List;
import java.util.Optional;

/**
 * What a program should print for one input.
 *
 * @param outputs every right output; there are several only under {@code accept}
 * @param oracle how that is known: "sample", "search", "automaton (proved)", or words that name a claim and say whether it is proved
 */
@Internal
public record Answer(List<String> outputs, String oracle) {
    public static final String SAMPLE = "sample";
    public static final String SEARCH = "search";
    public static final String AUTOMATON = "automaton (proved)";

    /** The output to show. */
    public String text() {
        return outputs.get(0);
    }

    /** The name of the claim that it rests on, if that only holds as far as it was tried. */
    public Optional<String> unprovedClaim() {
        return Optional.of(oracle)
                .filter(words -> words.endsWith(standing(false)))
                .map(words -> words.substring(
                        "claim ".length(), words.length() - standing(false).length()));
    }

    static String claim(String name, boolean isProved) {
        return "claim " + name + standing(isProved);
    }

    private static String standing(boolean isProved) {
        return isProved ? " (proved)" : " (holds, not proved)";
    }

    /** Every right output, by whatever now answers the arena's questions. There is none if nothing is accepted. */
    static List<String> outputs(Arena arena, Bindings inputs) {
        return outputs(arena.rules(), arena.withinMemory(() -> arena.evaluate(asked(arena.rules()), inputs)));
    }

    /** The expression whose value {@link #outputs(Rules, Value)} takes. */
    static Expr asked(Rules rules) {
        return rules.accepted().orElse(rules.answer());
    }

    static List<String> outputs(Rules rules, Value asked) {
        return rules.accepted().isPresent()
                ? asked.elements().stream().map(Value::printed).toList()
                : List.of(asked.printed());
    }
}
