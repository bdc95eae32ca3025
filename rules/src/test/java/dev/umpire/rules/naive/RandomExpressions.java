package dev.umpire.rules.naive;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Writes well-typed expressions over the ints {@code x} and {@code y}, the list {@code a} and the text {@code s}, with
 * no more brackets than precedence needs. One seed gives the same flat expressions in the language and in Python.
 */
final class RandomExpressions {
    static final String DEFS = """
            def half(n) = n // 2
            def fib(n) = n if n < 2 else fib(n - 1) + fib(n - 2)
            def even(n) = n == 0 or odd(n - 1)
            def odd(n) = n != 0 and even(n - 1)
            def pick(first: bool, p: list, q: list) = p if first else q
            def flip(t: text) = t if len(t) < 2 else flip(t[1:]) + t[0]
            def ways(p: list, k) = (1 if k == 0 else 0) if p == [] else ways(p[1:], k) + ways(p[1:], k - p[0])
            """;

    /**
     * A form is its level of precedence in hexadecimal and a template. There {@code $I8} is an int of level 8 or
     * tighter, and so {@code B} for a bool, {@code L} a list, {@code T} a text and {@code N} a small int. {@code $R0} is
     * a range, and {@code $g} and a type a generator of that type.
     */
    private static final Map<Character, List<String>> FORMS =
            Map.of('I', forms("""
                    0 $I1 if $B1 else $I0
                    6 $I6 | $I7
                    7 $I7 & $I8
                    8 $I8 {<<; >>} {$N9; $N9; $I9}
                    9 $I9 + $Ia
                    9 $I9 - $Ia
                    a $Ia * $Ib
                    a $Ia {//; %} $Ib
                    a $Ia {//; %} {1; 2; 3; 4; 8; -2}
                    b {-; -; +}$Ib
                    c $Id ** {$Nb; 2; $Ib}
                    d $Ld[{$N0; 0; -1}]
                    d {abs; isqrt; popcount; bit_length; least_prime_factor; prime_count; half}({$I0; abs($I0)})
                    d binom({$I0; $N0 + 60}, {$N0; 31})
                    d {min; max; sum; xor; gcd; mex}({$I0, $I0; $I0, $N0, $I0; $L0; $R0; $gI})
                    d {len($L0); len($T0); count($L0, $N0); count($T0, $T0); count($gB)}
                    d {int($T0); int("1" * $Nb); fib($Ia % 9); ways($Ld[:4], $N0)}
                    """), 'B', forms("""
                    0 $B1 if $B1 else $B0
                    1 $B1 or $B2
                    2 $B2 and $B3
                    3 not $B3
                    4 $I5 {==; !=; <; <=; >; >=} $I5
                    4 $N5 {==; !=; <; <=} $I5 {==; !=; <; >=} $I5{; ;  <= $I5;  in $L5}
                    4 {$L5 {==; !=; <; <=; >; >=} $L5; $T5 {==; !=; <; <=; >; >=} $T5{;  <= $T5}; $B5 {==; !=} $B5}
                    4 {$I5 {in; not in} {$L5; $R0; indices($L0)}; $T5 {in; not in} $T5}
                    d {is_prime($I0); any($gB); all($gB); even($Ia % 7)}
                    """), 'L', forms("""
                    0 $L1 if $B1 else $L0
                    9 $L9 + $La
                    a {$La * $Nb; $Na * $Lb}
                    d $Ld[{; $N0; $I0}:{; $N0; $I0}]
                    d [{$I0; $I0, $I0; $I0, $I0, $I0; $gI; $gI}]
                    d {sorted; reversed; distinct; bag}({$L0; $L0; $R0; $gI})
                    d {without($L0, $N0); pick($B0, $L0, $L0); {prime_factors; divisors}({$I0; abs($I0) + 1})}
                    """), 'T', forms("""
                    0 $T1 if $B1 else $T0
                    9 $T9 + $Ta
                    a {$Ta * $Nb; $Na * $Tb}
                    d $Td[{; $N0; $I0}:{; $N0; $I0}]
                    d $Td[{$N0; 0; -1}]
                    d {sorted; reversed; distinct; flip}($T0)
                    d {without($T0, $N0); join($gT)}
                    """));

    private static final Map<Character, List<String>> LEAVES = Map.of(
            'I',
            forms("""
                    d {x; y; x; y; {0~12}}
                    d {x; y; {0~3}; {0~3}; {4611686018427387904; 9223372036854775807; 3037000500; 2147483648; 63; 64}}
                    b -{x; y; {1~4}}
                    """),
            'N',
            forms("d {0~3}\nd {0~3}\nb -{1~3}\na {x; y} % 4\n"),
            'B',
            forms("d {True; False}\n4 {x; y} {<; ==; >=} {x; y; 0; 2}\n"),
            'L',
            forms("d {a; a; a; []; [{0~3}]; [2, 0, 2, -1]}\n"),
            'T',
            forms("d {s; s; s; \"\"; \"a\"; \"1\"; \"ab\"; \"07\"; \"aaa\"; \"\uD835\uDD38\"; \"\uFF21\"}\n"));

    private static final Pattern HOLE = Pattern.compile("\\$(..)");

    private final Dice dice;
    private final boolean python;
    private final boolean nested;
    /** The clause variables in scope, each after the letter of its type. */
    private final List<String> bound = new ArrayList<>();

    /** With {@code NESTED}, the forms of {@link NestedForms} are used too. */
    enum Dialect {
        PYTHON,
        FLAT,
        NESTED
    }

    RandomExpressions(long seed, Dialect dialect) {
        dice = new Dice(seed);
        python = dialect == Dialect.PYTHON;
        nested = dialect == Dialect.NESTED;
    }

    private static List<String> forms(String lines) {
        return lines.lines().toList();
    }

    String next() {
        return write(letter(nested ? "IIBBLLTPGGWMQ" : "IIBLT"), 0, 1 + dice.below(4));
    }

    private char letter(String types) {
        return types.charAt(dice.below(types.length()));
    }

    private String write(char type, int level, int depth) {
        boolean isLeaf = depth <= 0 || type == 'N' || dice.oneIn(8);
        List<String> names =
                bound.stream().filter(name -> name.charAt(0) == type).toList();
        if (isLeaf && !names.isEmpty() && !dice.oneIn(3)) {
            return dice.oneOf(names).substring(1);
        }
        boolean isNested = !LEAVES.containsKey(type) || (nested && !isLeaf && !dice.oneIn(3));
        String form = dice.oneOf(isNested ? NestedForms.of(type, isLeaf) : (isLeaf ? LEAVES : FORMS).get(type));
        String text = fill(form.substring(2), depth - 1);
        return Character.digit(form.charAt(0), 16) < level ? "(" + text + ")" : text;
    }

    private String fill(String template, int depth) {
        return Dice.replace(HOLE, dice.roll(template), hole -> switch (hole.charAt(0)) {
            case 'R' -> range(depth);
            case 'g' -> generator(hole.charAt(1), depth);
            default -> write(hole.charAt(0), Character.digit(hole.charAt(1), 16), depth);
        });
    }

    private String range(int depth) {
        String low = fill("{$N6; $N6; $I6}", depth);
        String high = fill("{$N6; $N9 + 3; $I6}", depth);
        String step = fill("{1; 1; 2; 3; x % 4; 4611686018427387904}", depth);
        return python
                ? "span(" + low + ", " + high + ", " + step + ")"
                : low + ".." + high + (step.equals("1") ? "" : " step " + step);
    }

    private String generator(char type, int depth) {
        int outer = bound.size();
        var clauses = new StringBuilder();
        for (int i = dice.below(3); i >= 0; i--) {
            // Python hides an outer name from the first clause on, so only that one may hide it in both languages.
            String name = clauses.isEmpty() && dice.oneIn(4) ? "x" : "v" + bound.size();
            char element = name.equals("x") ? 'I' : letter(nested ? "IITLPPPGWMQ" : "IIITTL");
            String parts = "PQ".indexOf(element) < 0 || dice.oneIn(3) ? "" : element == 'P' ? "II" : "TL";
            String names = parts.isEmpty() ? name : name + "a, " + name + "b";
            if (dice.oneIn(4)) {
                String value = write(element, 0, depth);
                clauses.append(python ? " for " + names + " in [" + value + "]" : " let " + names + " = " + value);
            } else {
                boolean isNested = !LEAVES.containsKey(element) || (nested && dice.oneIn(2));
                clauses.append(" for " + names + " in "
                        + fill(isNested ? NestedForms.domain(element) : domain(element), depth));
            }
            bound.addAll(
                    parts.isEmpty()
                            ? List.of(element + name)
                            : List.of(parts.charAt(0) + name + "a", parts.charAt(1) + name + "b"));
            clauses.append(fill("{; ;  if $B1}", depth));
        }
        String text = write(type, 0, depth) + clauses;
        bound.subList(outer, bound.size()).clear();
        return text;
    }

    private static String domain(char element) {
        return switch (element) {
            case 'I' -> "{$L1; $R0; $R0; indices({$L0; $T0})}";
            case 'T' -> "{$T1; $T1; texts($Td[:3], {0~2})}";
            default -> "{lists; bags}($Ld[:3], {0~2})";
        };
    }
}
