package dev.umpire.judge.cases;

import dev.umpire.judge.input.InputSizes;
import dev.umpire.rules.Value;
import dev.umpire.rules.layout.LayoutCase;
import dev.umpire.verifier.oracle.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One case of a judge's input, within the true limits.
 *
 * @param sent its inputs and queries, in the order in which they are written
 * @param text its lines of the judge's input
 * @param answers one for each query, or just one where there are no queries; none if no answer is known
 */
public record TestCase(LayoutCase sent, String text, List<Answer> answers, Stage stage, InputSizes sizes, Load load) {
    /** Whether a program's output can be checked. Otherwise only a crash or a time-out can fail it. */
    public boolean isAnswered() {
        return !answers.isEmpty();
    }

    /** How its answers are known. */
    public String oracle() {
        return isAnswered()
                ? answers.stream().map(Answer::oracle).distinct().sorted().collect(Collectors.joining(" and "))
                : "none";
    }

    /** The lines of an answer file. */
    String expected() {
        return answers.stream().map(answer -> answer.text() + "\n").collect(Collectors.joining());
    }

    /** The same case with an output that is known in some other way. */
    public TestCase answeredBy(Answer whole) {
        return new TestCase(sent, text, List.of(whole), stage, sizes, load);
    }

    /** The values of all the inputs as they are written, with those of one query. */
    List<Value> written(int query) {
        List<Value> values = new ArrayList<>(sent.written().values());
        values.addAll(sent.queries().isEmpty() ? List.of() : sent.queries().get(query));
        return values;
    }
}
