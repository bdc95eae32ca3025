package dev.umpire.verifier.oracle;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import java.util.List;

/**
 * What a program should print for one input.
 *
 * @param outputs every right output; there are several only under {@code accept}
 * @param oracle how that is known: "sample", "search", or words that name a claim and say whether it is proved
 */
@Internal
public record Answer(List<String> outputs, String oracle) {
    public static final String SAMPLE = "sample";
    public static final String SEARCH = "search";

    /** The output to show. */
    public String text() {
        return outputs.get(0);
    }

    /** Whether it rests on a claim that holds as far as it was tried, and is not proved. */
    public boolean isUnproved() {
        return oracle.endsWith(standing(false));
    }

    static String claim(String name, boolean isProved) {
        return "claim " + name + standing(isProved);
    }

    private static String standing(boolean isProved) {
        return isProved ? " (proved)" : " (holds, not proved)";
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
