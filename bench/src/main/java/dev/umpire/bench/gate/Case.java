package dev.umpire.bench.gate;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;

/**
 * One benchmark at one choice of its parameters: a row of the table.
 *
 * @param benchmark the method's full name
 * @param mode the JMH mode where it must be told apart from another, and otherwise empty
 */
record Case(String benchmark, SortedMap<String, String> params, String mode) implements Comparable<Case> {
    static final String SINGLE_SHOT = "ss";
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    /** The class, the method and the parameters, without the package. */
    String label() {
        return benchmark.substring(benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1) + suffix();
    }

    /** The full name of the benchmark's class. */
    String owner() {
        return benchmark.substring(0, Math.max(0, benchmark.lastIndexOf('.')));
    }

    /** The text that a filter is matched against. */
    String fullLabel() {
        return benchmark + suffix();
    }

    private String suffix() {
        StringBuilder text = new StringBuilder();
        params.forEach(
                (name, value) -> text.append(' ').append(name).append('=').append(value));
        return mode.isEmpty() ? text.toString() : text + " (" + mode + ")";
    }

    /** Whether the two differ in one numeric parameter and nothing else. */
    boolean differsOnlyInSize(Case other) {
        if (!benchmark.equals(other.benchmark)
                || !mode.equals(other.mode)
                || !params.keySet().equals(other.params.keySet())) {
            return false;
        }
        List<String> differing = params.entrySet().stream()
                .filter(param -> !param.getValue().equals(other.params.get(param.getKey())))
                .map(Map.Entry::getValue)
                .toList();
        return differing.size() == 1 && NUMBER.matcher(differing.get(0)).matches();
    }

    /** Orders by name, and then by parameters with the shorter value first, which puts sizes in order. */
    @Override
    public int compareTo(Case other) {
        return Comparator.comparing(Case::benchmark)
                .thenComparing(Case::mode)
                .thenComparingInt(each -> each.suffix().length())
                .thenComparing(Case::suffix)
                .compare(this, other);
    }
}
