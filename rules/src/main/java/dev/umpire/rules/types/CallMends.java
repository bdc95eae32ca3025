package dev.umpire.rules.types;

import java.util.Optional;
import java.util.stream.Collectors;

/** Mends for calls: how each built-in is called, and what stands in for Python's functions. */
final class CallMends {
    private CallMends() {}

    static String of(String builtIn) {
        return switch (builtIn) {
            case "min", "max", "sum", "xor", "gcd", "mex" ->
                "give it several ints, or one list, range or generator of ints";
            case "any", "all" -> "write `" + builtIn + "(x > 0 for x in a)`";
            case "count" -> "write `count(a, element)` or `count(x > 0 for x in a)`";
            case "join" -> "write `join(c for c in s if ...)`, or join texts with `+`";
            case "bag" -> "write `bag([1, 2])`, or `bag([])` for an empty one";
            case "lists", "bags" -> "give the elements and then the lengths: `" + builtIn + "(1..9, 1..5)`";
            case "texts" -> "give the alphabet and then the lengths: `texts(\"01\", 1..100)`";
            case "sets" -> "give the elements and then the sizes: `sets(1..9, 1..5)`";
            case "grids" -> "give the cells, the height and the width: `grids(\".#\", h, w)`";
            case "indices" -> "write `indices(a)`";
            case "permutations", "trees", "rooted_trees" -> "write `" + builtIn + "(n)`";
            case "graphs", "connected_graphs", "digraphs", "dags" ->
                "give the numbers of vertices and of edges: `" + builtIn + "(n, m)`";
            default ->
                CallChecker.named(builtIn).stream()
                        .map(op -> "`" + op.signature().usage() + "`")
                        .collect(Collectors.joining(" or ", "write ", ""));
        };
    }

    static Optional<String> insteadOf(String missing) {
        return Optional.ofNullable(
                switch (missing) {
                    case "range" -> "write `a..b`, which includes both ends";
                    case "pow" -> "write `a ** b`";
                    case "sqrt" -> "write `isqrt(n)`";
                    case "set" -> "write `distinct(a)`";
                    case "list" -> "write `[x for x in ...]`, or for a family `lists(1..9, 1..5)`";
                    case "tuple" -> "write `(a, b)`";
                    case "ord" -> "`index(\"a\"..\"z\", c)` is a letter's place in the alphabet";
                    case "neighbors" -> "write `neighbours`";
                    case "depth" -> "write `distance(g, root, v)`";
                    case "bin", "bit_count" -> "write `popcount(n)`, `bit_length(n)` or `n >> i & 1`";
                    case "log", "log2" -> "`bit_length(n) - 1` is the logarithm to base 2, rounded down";
                    case "floor" -> "`a // b` rounds down";
                    case "ceil" -> "`(a + b - 1) // b` rounds up";
                    case "lcm" -> "write `a // gcd(a, b) * b`";
                    case "comb", "choose" -> "write `binom(n, k)`";
                    case "enumerate", "zip" -> "write `for i in indices(a)`";
                    case "map", "filter" -> "write `[f(x) for x in a if ...]`";
                    case "sg", "nimber" -> "write `grundy(...)`";
                    case "loses" -> "write `not wins(...)`";
                    default -> null;
                });
    }
}
