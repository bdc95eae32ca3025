package dev.umpire.verifier.check;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.Bindings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a judge accepts for one input. Outputs are compared token by token.
 *
 * @param all the answer, or under {@code accept} each right output; the first is the one to show
 */
public record RightOutputs(List<String> all) {
    /** It searches, so it may throw what search does. */
    public static RightOutputs of(Arena arena, Bindings inputs) {
        // The answer comes first, since it is what fails if nothing is accepted.
        String answer = arena.answer(inputs).printed();
        return new RightOutputs(arena.rules()
                .accepted()
                .map(accepted -> arena.evaluate(accepted, inputs).elements().stream()
                        .map(Value::printed)
                        .distinct()
                        .toList())
                .orElse(List.of(answer)));
    }

    public String first() {
        return all.get(0);
    }

    /** The right output that has the same tokens as this one, if there is one. */
    public Optional<String> matching(String output) {
        List<String> tokens = tokens(output);
        return all.stream().filter(each -> tokens(each).equals(tokens)).findFirst();
    }

    /** The first of these outputs that the others lack, if there is one. */
    public Optional<String> firstNotIn(RightOutputs others) {
        if (all.equals(others.all)) {
            return Optional.empty();
        }
        Set<List<String>> theirs = others.all.stream().map(RightOutputs::tokens).collect(Collectors.toSet());
        return all.stream().filter(each -> !theirs.contains(tokens(each))).findFirst();
    }

    /** The words of an output. */
    static List<String> tokens(String output) {
        return output.isBlank() ? List.of() : List.of(output.strip().split("\\s+", -1));
    }
}
