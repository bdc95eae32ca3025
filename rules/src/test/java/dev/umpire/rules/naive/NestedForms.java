package dev.umpire.rules.naive;

import java.util.List;
import java.util.Map;

/**
 * The forms of {@link RandomExpressions} that Python lacks or that nest. Their types are {@code P} for a pair of ints,
 * {@code G} a list of pairs, {@code W} a list of texts, {@code M} a list of lists, and {@code Q} a text with a list.
 */
final class NestedForms {
    static final String DECLARATIONS = """
            input g in lists((0.., 0..), 0..), w in lists(texts("a", 0..), 0..)
            def swap(p: (int, int)) = (p[1], p[0])
            def turned(e: graph) = [] if e == [] else turned(e[1:]) + [swap(e[0])]
            def width(r: grid) = max([0] + [len(row) for row in r])
            def flat(m: list[list]) = [e for row in m for e in row]
            def paths(e: list[(int, int)], k) = 1 if k == 0 or e == [] else paths(e[1:], k) + paths(e[1:], k - e[0][0])
            """;

    /** What any list can do, where X is its type and E that of its elements. */
    private static final String LISTS = """
            0 {$X1 if $B1 else $X0; [] if $B1 else $X0; $X1 if $B1 else []}
            9 {$X9 {+; -} $Xa; [] + $Xa; $X9 {+; -} []}
            a {$Xa * $Nb; $Na * $Xb}
            d $Xd[{; $N0}:{; $N0}]
            d [{$E0; $E0, $E0; $gE; $gE}]
            d {sorted; reversed; distinct; bag}({$X0; $X0; $gE})
            d {without($X0, $N0); put($X0, [{; $N0; $N0, 0}], $E0)}
            """;

    private static final String ELEMENTS = """
            d $Xd[{$N0; 0; -1}]
            d {min; max}({$X0; $gE})
            """;

    private static final Map<Character, String> FORMS = Map.of(
            'I', """
            d {len({$G0; $W0; $M0}); {count; index}({$G0, $P0; $W0, $T0; $M0, $L0; $L0, $N0; $T0, $T0})}
            d $Pd[{0; 1; -1; -2}]
            d {degree($G0, $N0); {distance; parent}($G0, $N0, $N0)}
            d {width({$W0; []}); paths($Gd[:4], $N0); sum($gI); $Md[$N0][$N0]}
            """,
            'B', """
            4 {$P5 CMP $P5; $G5 CMP $G5; $W5 CMP $W5; $M5 CMP $M5; $Q5 CMP $Q5; $G5 CMP []; [] CMP $W5; ($N0, $L0) CMP (1, [])}
            4 {$P5 IN $G5; $T5 IN $W5; $L5 IN $M5; $N5 IN $P5; $P5 IN []; $Q5 IN [$Q0, $Q0]; $P5 IN ($gP); $B5 IN [$B0]}
            d {any; all}($gB)
            """.replace("CMP", "{==; !=; <; <=; >; >=}").replace("IN", "{in; not in}"),
            'L', of(ELEMENTS, 'M', 'L') + """
            9 $L9 - $La
            d {$Qd[1]; flat({$M0; []; [[]]}); put($L0, {$L0; [$N0]}, $I0); [$gI]}
            d {{neighbours; successors; component}($G0, $N0); {children; subtree}($G0, $N0, $N0)}
            """,
            'T', of(ELEMENTS, 'W', 'T') + """
            d {$Qd[0]; str($I0); put($T0, [$N0], "z"); join($gT); ("a".."{a; c}")}
            """,
            'P', of(ELEMENTS, 'G', 'P') + """
            0 $P1 if $B1 else $P0
            d {($I0, $I0); swap($P0)}
            """,
            'G', of(LISTS, 'G', 'P') + """
            d {cells({$W0; $M0}); neighbours({$W0; $M0}, $N0, $N0); turned({$G0; []})}
            """,
            'W', of(LISTS, 'W', 'T') + """
            d {pieces($T0, {"a"; "1"; "aa"; $T0}); put($W0, {$G0; [$P0]; cells(w)[:2]}, "z")}
            """,
            'M', of(LISTS, 'M', 'L') + """
            d {put($M0, {$G0; [$P0]}, $I0); [[], $L0]}
            """,
            'Q', """
            0 $Q1 if $B1 else $Q0
            d {($T0, $L0); {min; max}([$Q0, $Q0]); sorted([$Q0, $Q0, ("a", [])])[1]}
            """);

    private static final Map<Character, String> LEAVES = Map.of(
            'P', "d ({{0~3}; x % 4}, {{0~3}; y % 3})",
            'G', "d {g; g; [(0, 1), (2, 1), (1, 3)]; [({0~3}, {0~3})]}",
            'W', "d {w; w; [\"ab\", \"a\", \"\"]; [s, s]}",
            'M', "d {[a, a[1:]]; [[1, 2], [0], []]; ([[x] * 2] * 2)}",
            'Q', "d ({s; \"a\"}, {a; [1]})");

    private NestedForms() {}

    static List<String> of(char type, boolean isLeaf) {
        return (isLeaf ? LEAVES : FORMS).get(type).lines().toList();
    }

    private static String of(String forms, char list, char element) {
        return forms.replace('X', list).replace('E', element);
    }

    /** What a {@code for} may range over to give a value of this type. */
    static String domain(char element) {
        return switch (element) {
            case 'I' -> "indices({$G0; $W0})";
            case 'T' -> "{$W1; \"a\"..\"c\"}";
            case 'L' -> "{$M1; permutations($N0); sets($Ld[:3], {0~2})}";
            case 'P' -> "$G1";
            case 'G' ->
                "{{trees; rooted_trees}($N0); {graphs; connected_graphs; digraphs; dags}($N0, {$N0; 1..2});"
                        + " {lists; bags; sets}((0..1, $N6..1), {0~2})}";
            case 'W' -> "{grids(\"ba\", {0~2}, {1~2}); lists(texts(\"ba\", 0..1), {0~2})}";
            case 'M' -> "{grids(0..1, {1~2}, {0~2}); lists(bags(1..2, 0..1), 0..2)}";
            default -> "[{$Q0; $Q0, $Q0; $gQ}]";
        };
    }
}
