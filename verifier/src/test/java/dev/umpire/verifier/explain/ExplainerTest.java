package dev.umpire.verifier.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.types.TypedFile;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.CheckOptions;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.check.Replay;
import dev.umpire.verifier.oracle.Answer;
import dev.umpire.verifier.table.Answers;
import dev.umpire.verifier.table.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On every game of the casebook, what is said of a position follows from what is said of its moves. */
class ExplainerTest {
    private static final long EFFORT = CheckOptions.DEFAULT.effort();
    private static final int INPUTS = 8;

    @ParameterizedTest
    @MethodSource("casebook")
    void aPositionIsWorthItsBestMove(Path path) {
        TypedFile file = GameFile.load(path).typed();
        DeepStack.call(() -> {
            var arena = new Arena(file.stated(), new Budget(), true);
            arena.prepare(List.of());
            List<Answers.Entry> rows = new ArrayList<>();
            new Answers(arena, arena.caps(List.of()), new Listing(false, false))
                    .list(OptionalLong.of(INPUTS), EFFORT, rows::add);
            Answers.Entry row = rows.get(INPUTS - 1);
            var settings = new Settings(file, arena, Replay.arguments(row.key()));
            Explanation explanation = Explainer.explain(arena, settings, EFFORT);
            assertThat(explanation.status()).isEqualTo(Status.AS_EXPECTED);
            assertThat(explanation.answer().map(Answer::text))
                    .contains(row.cells().get(0).printed());
            assertFollowsFromItsMoves(explanation);

            GameGraph graph = GameGraph.of(arena, settings, EFFORT);
            assertThat(graph.nodes().get(0).worth().orElseThrow())
                    .usingRecursiveComparison()
                    .ignoringFields("remoteness")
                    .isEqualTo(explanation.worth().orElseThrow());
            assertThat(graph.edges().stream().anyMatch(edge -> edge.from() == 0))
                    .isEqualTo(!explanation.moves().isEmpty());

            rows.clear();
            new Answers(arena, arena.caps(List.of()), new Listing(true, false))
                    .list(OptionalLong.of(INPUTS), EFFORT, rows::add);
            return assertThat(rows.stream().map(Answers.Entry::key))
                    .hasSize(INPUTS)
                    .doesNotHaveDuplicates();
        });
    }

    private static void assertFollowsFromItsMoves(Explanation explanation) {
        Worth worth = explanation.worth().orElseThrow();
        List<Worth> moves = explanation.moves().stream()
                .map(move -> move.worth().orElseThrow())
                .toList();
        assertThat(moves.stream().map(Worth::rank).toList()).isSortedAccordingTo(Comparator.reverseOrder());
        if (!moves.isEmpty()) {
            assertThat(moves.get(0).outcome()).isEqualTo(worth.outcome());
            assertThat(moves.get(0).score()).isEqualTo(worth.score());
            assertThat(moves.get(0).finalResult()).isEqualTo(worth.finalResult());
            assertThat(moves.get(0).remoteness()).isEqualTo(worth.remoteness());
            assertThat(explanation.play().orElseThrow().steps().get(0).action())
                    .isEqualTo(explanation.moves().get(0).action());
        }
        if (worth.grundy().isPresent()) {
            Set<Long> left =
                    moves.stream().map(move -> move.grundy().orElseThrow()).collect(Collectors.toSet());
            assertThat(LongStream.iterate(0, value -> value + 1)
                            .filter(value -> !left.contains(value))
                            .findFirst())
                    .isEqualTo(worth.grundy());
        }
    }

    private static Stream<Path> casebook() throws IOException {
        return Files.walk(Path.of(System.getProperty("umpire.root"), "games"))
                .filter(file -> file.toString().endsWith(".game"))
                .sorted();
    }
}
