package dev.umpire.rules.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.bruteforce.Budget;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Inputs;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import dev.umpire.rules.types.TypedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is written reads back as it was, in whatever order its bags were sent and whichever way round its edges. */
class RoundTripTest {
    private static final int SMALLEST_INPUTS = 60;

    private final Random random = new Random(17);

    static List<Path> casebook() throws IOException {
        List<Path> withLayouts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("umpire.root"), "games"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".game"))
                    .sorted()
                    .toList()) {
                if (Files.readString(file).contains("\nlayout")) {
                    withLayouts.add(file);
                }
            }
        }
        return withLayouts;
    }

    @ParameterizedTest
    @MethodSource("casebook")
    void theCasebooksLayoutsReadBack(Path file) {
        assertReadsBack(new Arena(new TypedFile(Source.read(file)).stated(), new Budget(), true));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "readable.txt", delimiter = '|', quoteCharacter = '\'')
    void everyReadableLayoutReadsBack(String statements) {
        assertReadsBack(Layouts.arena(statements));
    }

    @Test
    void onlyAListingShowsTheOrderInWhichABagIsSent() {
        Arena arena = Layouts.arena("""
                input g in graphs(3, 2), w in lists(1..9, 2)
                layout: g; u - 1, v - 1 for u, v in g; u, v - u for u, v in g; g[i], w[i] for i in indices(g); g[0]""");
        List<Variable> inputs = arena.rules().inputVariables();
        Value sent = Value.listOf(List.of(Value.pair(3, 2), Value.pair(1, 2)));
        assertThat(new LayoutWriter(arena)
                        .write(new LayoutCase(Map.of(inputs.get(0), sent, inputs.get(1), Value.list(7, 8)), List.of())))
                .contains(Layouts.lines("3 2 1 2 / 2 1 / 0 1 / 1 1 / 2 1 / 1 2 7 / 2 3 8 / 1 2 /"));
    }

    private void assertReadsBack(Arena arena) {
        var writer = new LayoutWriter(arena);
        var reader = new LayoutReader(arena);
        var batch = new BatchLimits(arena);
        arena.prepare(List.of());
        arena.evaluator().prepare(writer.expressions());
        int tried = 0;
        try (Inputs inputs = arena.inputs(new Clipping(Caps.NONE))) {
            for (int i = 0; i < SMALLEST_INPUTS && inputs.next(); i++) {
                LayoutCase plain = caseOf(arena.rules(), inputs.bindings());
                int copies = (int) Math.max(
                        batch.leastCases(), Math.min(2, batch.mostCases().orElse(2)));
                for (String lines :
                        writer.write(shuffled(arena.rules(), plain)).stream().toList()) {
                    String text = writer.file(Collections.nCopies(copies, lines));
                    assertThat(reader.read(text))
                            .as(text)
                            .extracting(LayoutReader.Read::inputs)
                            .isEqualTo(Collections.nCopies(copies, plain));
                    tried++;
                }
            }
        }
        assertThat(tried).isPositive();
    }

    private static LayoutCase caseOf(Rules rules, Bindings inputs) {
        List<Variable> queried = rules.queries().map(Queries::variables).orElse(List.of());
        Map<Variable, Value> written = new LinkedHashMap<>();
        rules.inputVariables().forEach(input -> written.put(input, inputs.get(input)));
        List<Value> query = queried.stream().map(written::remove).toList();
        return new LayoutCase(written, query.isEmpty() ? List.of() : List.of(query, query));
    }

    private LayoutCase shuffled(Rules rules, LayoutCase plain) {
        Map<Variable, Value> written = new LinkedHashMap<>(plain.written());
        for (Input input : rules.inputs()) {
            if (input.limits().isBag() && written.containsKey(input.variable())) {
                List<Value> elements =
                        new ArrayList<>(written.get(input.variable()).elements());
                Collections.shuffle(elements, random);
                if (input.limits() instanceof Domain.Graphs graphs
                        && !graphs.kind().isDirected()) {
                    elements.replaceAll(
                            edge -> random.nextBoolean() ? edge : Value.tuple(List.of(edge.at(1), edge.at(0))));
                }
                written.put(input.variable(), Value.listOf(elements));
            }
        }
        return new LayoutCase(written, plain.queries());
    }
}
