package dev.umpire.rules.naive;

import dev.umpire.rules.syntax.Statement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Size order by its definition: make every input, drop those outside the caps and {@code require}, and sort. */
final class NaiveInputs {
    /**
     * Values of the first inputs.
     *
     * @param ties what settles a tie: each int, and each sequence's length and then its elements
     */
    private record Case(Map<String, Object> values, BigInteger size, List<Object> ties) {}

    private NaiveInputs() {}

    static List<Map<String, Object>> inOrder(NaiveGame game) {
        List<Case> cases = List.of(new Case(Map.of(), BigInteger.ZERO, List.of()));
        for (Statement.Declare input : game.all(Statement.Declare.class).stream()
                .sorted(Comparator.comparing(Statement.Declare::isQuery))
                .toList()) {
            if (input.isInput()) {
                cases = cases.stream()
                        .flatMap(each -> extended(each, input, game).stream())
                        .toList();
                NoValue.requireSmall(cases.size() <= NaiveValues.LONGEST);
            }
        }
        return cases.stream()
                .filter(each -> game.all(Statement.Require.class).stream()
                        .allMatch(require -> game.evaluator.isTrue(require.condition(), each.values())))
                .sorted(Comparator.comparing(Case::size).thenComparing(Case::ties, NaiveValues::compare))
                .map(Case::values)
                .toList();
    }

    private static List<Case> extended(Case earlier, Statement.Declare input, NaiveGame game) {
        String name = input.name().text();
        List<Case> cases = new ArrayList<>();
        for (NaiveFamilies.Member member : game.evaluator.members(input.value(), earlier.values())) {
            if (isWithinCaps(name, member, game)) {
                List<Object> ties = new ArrayList<>(earlier.ties());
                ties.addAll(member.ties());
                cases.add(new Case(
                        NaiveEvaluator.with(earlier.values(), name, member.value()),
                        earlier.size().add(member.size()),
                        ties));
            }
        }
        return cases;
    }

    private static boolean isWithinCaps(String name, NaiveFamilies.Member member, NaiveGame game) {
        return game.all(Statement.CapOf.class).stream()
                .filter(cap -> cap.name().text().equals(name))
                .allMatch(cap -> (cap.ofLength() ? member.lengths() : member.numbers())
                        .stream()
                                .allMatch(each ->
                                        NaiveValues.compare(each, game.evaluator.value(cap.value(), Map.of())) <= 0));
    }
}
