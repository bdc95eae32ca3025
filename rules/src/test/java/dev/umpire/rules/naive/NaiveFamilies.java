package dev.umpire.rules.naive;

import static dev.umpire.rules.naive.NaiveValues.big;
import static dev.umpire.rules.naive.NaiveValues.items;
import static dev.umpire.rules.naive.NaiveValues.like;
import static dev.umpire.rules.naive.NaiveValues.small;

import dev.umpire.rules.naive.NaiveValues.Tuple;
import dev.umpire.rules.syntax.Node;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Families by their definitions: make every list or every set of pairs, and keep those that qualify. */
final class NaiveFamilies {
    static final Set<String> GRAPHS = Set.of("trees", "rooted_trees", "graphs", "connected_graphs", "digraphs", "dags");
    private static final Set<String> SEQUENCES = Set.of("lists", "bags", "sets", "texts", "grids", "permutations");

    /**
     * A value with what size order and caps go by.
     *
     * @param ties each int and letter's place, with each sequence's length before its elements
     * @param numbers the ints and the letters' places
     */
    record Member(Object value, BigInteger size, List<Object> ties, List<Object> numbers, List<Object> lengths) {
        static Member of(Object value, BigInteger number) {
            return new Member(value, number.abs(), List.of(number), List.of(number.abs()), List.of());
        }

        static Member tuple(Object value, List<Member> parts) {
            return new Member(
                    value,
                    parts.stream().map(Member::size).reduce(BigInteger.ZERO, BigInteger::add),
                    all(parts, Member::ties),
                    all(parts, Member::numbers),
                    all(parts, Member::lengths));
        }

        static Member sequence(Object model, List<Member> elements) {
            List<Object> length = List.of(big(elements.size()));
            var head = new Member("", big(elements.size()), length, List.of(), length);
            return tuple(
                    like(model, values(elements)),
                    Stream.concat(Stream.of(head), elements.stream()).toList());
        }

        private static List<Object> all(List<Member> parts, Function<Member, List<Object>> field) {
            return parts.stream().flatMap(part -> field.apply(part).stream()).toList();
        }
    }

    private final Function<Node, Object> evaluate;

    NaiveFamilies(Function<Node, Object> evaluate) {
        this.evaluate = evaluate;
    }

    static boolean isFamily(String function) {
        return GRAPHS.contains(function) || SEQUENCES.contains(function);
    }

    static List<Object> values(List<Member> members) {
        return members.stream().map(Member::value).toList();
    }

    /** In the order of their ties, which is that of a {@code for}. */
    List<Member> members(Node domain) {
        return unordered(domain.bare()).stream()
                .sorted(Comparator.comparing(Member::ties, NaiveValues::compare))
                .toList();
    }

    private List<Member> unordered(Node domain) {
        if (domain instanceof Node.Tuple tuple) {
            return product(tuple.items().stream().map(this::members).toList()).stream()
                    .map(parts -> Member.tuple(new Tuple(values(parts)), parts))
                    .toList();
        }
        if (!(domain instanceof Node.Call call && isFamily(call.function().text()))) {
            return listed(evaluate.apply(domain));
        }
        String kind = call.function().text();
        List<Node> args = call.arguments().stream().map(Node.Argument::value).toList();
        if (GRAPHS.contains(kind)) {
            int n = small(evaluate.apply(args.get(0)));
            return graphs(kind, n, args.size() == 1 ? List.of(big(n - 1)) : counts(args.get(1)));
        }
        if (kind.equals("permutations")) {
            int n = small(evaluate.apply(args.get(0)));
            return sequences(List.of(), listed(upTo(n)), List.of(big(n))).stream()
                    .filter(each -> items(each.value()).containsAll(upTo(n)))
                    .toList();
        }
        Object alphabet = kind.equals("texts") || kind.equals("grids") ? evaluate.apply(args.get(0)) : List.of();
        List<Member> elements = alphabet instanceof String text ? letters(text) : members(args.get(0));
        List<Object> lengths = counts(args.get(1));
        if (kind.equals("grids")) {
            return sequences(List.of(), sequences(alphabet, elements, counts(args.get(2))), lengths);
        }
        return sequences(alphabet, elements, lengths).stream()
                .filter(each -> !List.of("bags", "sets").contains(kind)
                        || each.value().equals(NaiveValues.sorted(each.value())))
                .filter(each -> !kind.equals("sets")
                        || each.value().equals(NaiveFunctions.call("distinct", List.of(each.value()))))
                .toList();
    }

    private List<Object> counts(Node node) {
        Object counts = evaluate.apply(node);
        return counts instanceof BigInteger ? List.of(counts) : items(counts);
    }

    private static List<Object> upTo(int n) {
        return IntStream.rangeClosed(1, n).<Object>mapToObj(NaiveValues::big).toList();
    }

    private static List<Member> letters(String alphabet) {
        List<Object> letters = items(alphabet).stream().distinct().toList();
        return letters.stream()
                .map(letter -> Member.of(letter, big(letters.indexOf(letter))))
                .toList();
    }

    private static List<Member> listed(Object sequence) {
        if (sequence instanceof String alphabet) {
            return sequences("", letters(alphabet), List.of(big(1)));
        }
        List<Object> alphabet = NaiveValues.leaves(sequence).stream()
                .filter(String.class::isInstance)
                .flatMap(text -> items(text).stream())
                .distinct()
                .sorted(NaiveValues::compare)
                .toList();
        return items(sequence).stream()
                .distinct()
                .map(each -> measured(each, alphabet))
                .toList();
    }

    private static Member measured(Object value, List<Object> alphabet) {
        if (value instanceof BigInteger number) {
            return Member.of(number, number);
        }
        List<Member> parts = items(value).stream()
                .map(part -> value instanceof String
                        ? Member.of(part, big(alphabet.indexOf(part)))
                        : measured(part, alphabet))
                .toList();
        return value instanceof Tuple ? Member.tuple(value, parts) : Member.sequence(value, parts);
    }

    private static List<Member> sequences(Object model, List<Member> elements, List<Object> lengths) {
        return lengths.stream()
                .filter(length -> small(length) >= 0)
                .flatMap(length -> product(Collections.nCopies(small(length), elements)).stream())
                .map(chosen -> Member.sequence(model, chosen))
                .toList();
    }

    private static <T> List<List<T>> product(List<List<T>> factors) {
        List<List<T>> chosen = List.of(List.of());
        for (List<T> factor : factors) {
            NoValue.requireSmall((long) chosen.size() * factor.size() <= NaiveValues.LONGEST);
            chosen = chosen.stream()
                    .flatMap(start -> factor.stream()
                            .map(next -> Stream.concat(start.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return chosen;
    }

    private static List<Member> graphs(String kind, int n, List<Object> counts) {
        boolean directed = kind.startsWith("d");
        List<Object> pairs = product(List.of(upTo(n), upTo(n))).stream()
                .filter(ends ->
                        directed ? !ends.get(0).equals(ends.get(1)) : NaiveValues.compare(ends.get(0), ends.get(1)) < 0)
                .<Object>map(Tuple::new)
                .toList();
        NoValue.requireSmall(pairs.size() <= 12);
        List<Member> graphs = new ArrayList<>();
        for (int mask = 0; n >= 0 && mask < 1 << pairs.size(); mask++) {
            List<Object> chosen = new ArrayList<>();
            for (int i = 0; i < pairs.size(); i++) {
                chosen.addAll(pairs.subList(i, i + (mask >> i & 1)));
            }
            if (counts.contains(big(chosen.size())) && qualifies(kind, upTo(n), new NaiveGraph(chosen))) {
                Member list = measured(chosen, List.of());
                graphs.add(new Member(chosen, big(chosen.size()), list.ties(), list.numbers(), list.lengths()));
            }
        }
        return graphs;
    }

    private static boolean qualifies(String kind, List<Object> vertices, NaiveGraph graph) {
        return switch (kind) {
            case "trees", "connected_graphs" -> graph.component(big(1)).equals(vertices);
            case "rooted_trees" ->
                vertices.stream()
                        .skip(1)
                        .allMatch(v -> graph.neighbours(v).stream()
                                        .filter(u -> NaiveValues.compare(u, v) < 0)
                                        .count()
                                == 1);
            case "dags" -> vertices.stream().noneMatch(graph::isOnDirectedCycle);
            default -> true;
        };
    }
}
