package dev.umpire.rules.naive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.syntax.Node;
import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Search, with and without shortcuts, answers as the naive solver does. */
class GamesTest {
    private static final int MOST_INPUTS = 16;
    private static final String NO_ANSWER = "no answer";
    private static final String LOOP = "needs play without loops";

    @Property(tries = 160, seed = "4", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void randomGamesAreSolvedAsTheirRulesSay(@ForAll long seed) {
        List<String> answers = DeepStack.call(() -> compare(seed, false));
        Statistics.label("compared")
                .collect(answers.size() > MOST_INPUTS)
                .coverage(it -> it.check(true).percentage(share -> share > 90));
        for (String rare : List.of("draw", LOOP)) {
            Statistics.label(rare)
                    .collect(answers.contains(rare))
                    .coverage(it -> it.check(true).count(count -> count >= 3));
        }
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void randomGamesOnNestedValuesAreSolvedAsTheirRulesSay(@ForAll long seed) {
        Statistics.label("compared")
                .collect(DeepStack.call(() -> compare(seed, true)).size() > MOST_INPUTS)
                .coverage(it -> it.check(true).percentage(share -> share > 75));
    }

    /** Returns the answers that were compared. */
    static List<String> compare(long seed, boolean nested) {
        var dice = new Dice(seed);
        String text = RandomGames.write(dice, nested ? dice.oneOf(NestedBoards.ALL) : FlatBoards.any(dice));
        var naive = new NaiveGame(text);
        Rules rules = Compiled.rules(text);
        List<Node.ClauseNode> questions =
                naive.all(Statement.ClaimOf.class).get(0).clauses();
        List<Expr> compiled = rules.claims().get(0).clauses().stream()
                .map(clause -> ((Clause.Let) clause).value())
                .collect(Collectors.toCollection(ArrayList::new));
        rules.accepted().ifPresent(compiled::add);
        List<Arena> arenas = List.of(new Arena(rules, new Budget(), true), new Arena(rules, new Budget(), false));
        arenas.forEach(arena -> arena.evaluator().prepare(compiled));
        List<String> answers = new ArrayList<>();
        for (Map<String, Object> inputs : someInputs(naive, dice)) {
            for (int i = 0; i < compiled.size(); i++) {
                Expr question = compiled.get(i);
                Optional<Node> written = questions.stream().skip(i).findFirst().map(Node.ClauseNode::value);
                expected(() -> written.map(node -> naive.evaluator.value(node, inputs))
                                .orElseGet(() -> naive.accepted(inputs)))
                        .ifPresent(answer -> {
                            answers.add(answer);
                            for (Arena arena : arenas) {
                                assertThat(actual(arena, question, inputs, answer))
                                        .as(() -> text + question.span().text() + " at " + inputs + ", shortcuts "
                                                + (arena == arenas.get(0) ? "on" : "off"))
                                        .isEqualTo(answer);
                            }
                        });
            }
        }
        return answers;
    }

    /** Tables carry over from one question to the next, so the order of the questions is varied too. */
    private static List<Map<String, Object>> someInputs(NaiveGame naive, Dice dice) {
        List<Map<String, Object>> all = NaiveInputs.inOrder(naive);
        List<Map<String, Object>> some = new ArrayList<>(all);
        Collections.shuffle(some, new Random(dice.below(1000)));
        List<Map<String, Object>> chosen = some.subList(0, Math.min(MOST_INPUTS, some.size()));
        return dice.oneIn(2) ? chosen : all.stream().filter(chosen::contains).toList();
    }

    /** Empty where search may or may not meet an error in a move. */
    private static Optional<String> expected(Supplier<Object> question) {
        try {
            return Optional.of(NaiveValues.toValue(question.get()).toString());
        } catch (NoValue none) {
            return switch (none.reason) {
                case LOOP -> Optional.of(LOOP);
                case NO_ANSWER -> Optional.of(NO_ANSWER);
                case ERROR, TOO_LARGE -> Optional.empty();
            };
        }
    }

    private static String actual(Arena arena, Expr question, Map<String, Object> inputs, String expected) {
        try {
            return arena.evaluate(question, Compiled.bindings(arena.rules(), inputs))
                    .toString();
        } catch (EvaluationError error) {
            return error.getMessage().contains(LOOP)
                    ? LOOP
                    : expected.equals(NO_ANSWER) ? NO_ANSWER : error.getMessage();
        }
    }
}
