package dev.umpire.rules.layout;

import static java.util.Objects.requireNonNull;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Layout;
import dev.umpire.rules.tree.Queries;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads one case after another, and holds each against the limits. */
final class CaseReader {
    private record ReadableLine(LayoutLoop loop, List<Item> items) {}

    private final CaseState state;
    private final Layout layout;
    private final Optional<Queries> queries;
    private final CaseLimits limits;

    /** What the layout must show: the inputs that are not the query's, and then the list of queries if there is one. */
    private final List<Variable> shown = new ArrayList<>();

    private final List<Extent> extents = new ArrayList<>();
    private final List<Hole> holes = new ArrayList<>();
    private final List<ReadableLine> lines = new ArrayList<>();

    /** The groups of inputs that a line shows side by side, where just one is a bag. It comes first. */
    private final List<List<Variable>> ties = new ArrayList<>();

    CaseReader(CaseState state) {
        this.state = state;
        Rules rules = state.arena.rules();
        layout = rules.layout().orElseThrow();
        queries = rules.queries();
        limits = new CaseLimits(state);
        var items = new ItemCompiler(state);
        List<Extent> queried = new ArrayList<>();
        for (Input input : rules.inputs()) {
            Extent extent =
                    input.limits().accept(new Extents(items, input.variable().name()));
            if (queries.filter(each -> each.variables().contains(input.variable()))
                    .isPresent()) {
                // Limits that depend on it are checked later, for each query.
                Extent any = Extent.any(state, extent.type, extent.name);
                items.declare(input.variable(), () -> new Hole(any));
                queried.add(extent);
            } else {
                show(items, input.variable(), extent);
            }
        }
        queries.ifPresent(each -> show(items, each.list(), queryList(items, each, queried)));
        for (Layout.Line line : layout.lines()) {
            var loop = new LayoutLoop(items, line.clauses());
            lines.add(
                    new ReadableLine(loop, line.items().stream().map(items::of).toList()));
            List<Variable> zipped = Listings.zipped(line.clauses(), line.items()).stream()
                    .filter(variable -> variable.role() == Variable.Role.INPUT
                            && variable.type().isSequence())
                    .sorted(Comparator.comparing(variable -> !variable.isBag()))
                    .toList();
            if (zipped.size() > 1 && zipped.get(0).isBag() && !zipped.get(1).isBag()) {
                ties.add(zipped);
            }
        }
    }

    private void show(ItemCompiler items, Variable variable, Extent extent) {
        int index = shown.size();
        shown.add(variable);
        extents.add(extent);
        holes.add(new Hole(extent));
        items.declare(variable, () -> holes.get(index));
    }

    private Extent queryList(ItemCompiler items, Queries query, List<Extent> queried) {
        Variable list = query.list();
        Extent one = queried.size() == 1
                ? queried.get(0)
                : new Extent(state, list.type().element(), "a query", null, null, queried);
        return new Extent(
                state,
                list.type(),
                "`queries`",
                null,
                new Extents(items, list.name()).lengths(query.times()),
                List.of(one));
    }

    /** The next case, with its bags sorted. It starts on this line. */
    LayoutCase read(int line) {
        state.startCase();
        for (int i = 0; i < holes.size(); i++) {
            holes.set(i, new Hole(extents.get(i)));
        }
        queries.ifPresent(each -> holes.get(holes.size() - 1).keepParts());
        for (int i = 0; i < lines.size(); i++) {
            read(lines.get(i), i == lines.size() - 1 && layout.framing() == Layout.Framing.ONE);
        }
        complete();
        Map<Variable, Value> inputs = new LinkedHashMap<>();
        for (int i = 0; i < holes.size() - (queries.isPresent() ? 1 : 0); i++) {
            Hole hole = holes.get(i);
            Value value = requireNonNull(hole.sorted());
            hole.extent.check(value, hole.line());
            inputs.put(shown.get(i), value);
        }
        while (state.retry()) {
            state.arena.budget().spend(1);
        }
        ties.forEach(tie -> reorder(tie, inputs));
        Bindings bindings = Bindings.of(inputs);
        limits.checkCase(bindings, line);
        return new LayoutCase(inputs, queries.isPresent() ? checkedQueries(bindings) : List.of());
    }

    /** Only the last line of the whole input may be repeated an unknown number of times. */
    private void read(ReadableLine line, boolean endsInput) {
        List<Item> items = line.items();
        line.loop().run(endsInput ? mayBeEmpty -> !state.tokens.atEnd() : null, () -> {
            for (int i = 0; i < items.size(); i++) {
                items.get(i).read(i == items.size() - 1);
            }
            state.tokens.endLine();
        });
    }

    /** Works out the inputs that the text did not give outright. */
    private void complete() {
        for (int missing = firstMissing(); missing >= 0; missing = firstMissing()) {
            state.clues.values().forEach(GraphClues::conclude);
            Hole hole = holes.get(missing);
            if (hole.value() == null && hole.extent.candidates().size() == 1) {
                hole.set(hole.extent.candidates().get(0), state.tokens.line());
            }
            if (hole.value() == null && !state.retry()) {
                String name = hole.extent.name;
                throw state.stuckOn(shown.get(missing))
                        .map(item -> state.obstacle(item.span(), "its value does not tell what " + name + " is"))
                        .orElseGet(() -> layout.span()
                                .error(
                                        "the layout cannot be read back: it does not show all of " + name,
                                        CaseState.MEND));
            }
        }
    }

    private int firstMissing() {
        for (int i = 0; i < holes.size(); i++) {
            if (holes.get(i).value() == null) {
                return i;
            }
        }
        return -1;
    }

    /** Moves the elements of the lists beside a bag as its own move when it is sorted, so that a weight stays with its edge. */
    private void reorder(List<Variable> tie, Map<Variable, Value> inputs) {
        Hole bag = holes.get(shown.indexOf(tie.get(0)));
        ValueSet allowed = requireNonNull(bag.extent.values());
        List<Value> keys = requireNonNull(bag.value()).elements().stream()
                .map(element -> allowed.normalised(Value.listOf(List.of(element))))
                .toList();
        List<Integer> order = IntStream.range(0, keys.size())
                .boxed()
                .sorted(Comparator.comparing(keys::get))
                .toList();
        for (Variable beside : tie.subList(1, tie.size())) {
            Hole written = holes.get(shown.indexOf(beside));
            written.setLength(order.size());
            inputs.put(
                    beside,
                    new Hole(written.extent, order.stream().map(written::part).toList()).value());
        }
    }

    private List<List<Value>> checkedQueries(Bindings inputs) {
        Hole list = holes.get(holes.size() - 1);
        List<List<Value>> checked = new ArrayList<>();
        for (int i = 0; i < list.length(); i++) {
            Hole query = list.part(i);
            checked.add(limits.checkQuery(requireNonNull(query.value()), i + 1, inputs, query.line()));
        }
        return checked;
    }
}
