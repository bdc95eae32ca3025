package dev.umpire.rules.naive;

import dev.umpire.rules.naive.RandomGames.Board;
import java.util.List;

/** Boards made of tuples, grids, graphs and lists of lists. */
final class NestedBoards {
    static final List<Board> ALL = List.of(
            new Board(
                    "input g in grids(\"x.\", {1~2}, {2~3})",
                    """
                g[i][j] -> "."@ for i, j in cells(g) if g[i][j] == "x"
                g[i][j], g[p][q] -> ".", "."@ for i, j in cells(g) for p, q in neighbours(g, i, j) if g[i][j] == g[p][q] == "x"
                g[i][j], g[i][j - 1] -> ".", "x"@ for i, j in cells(g) if j > 0 and g[i][j - 1:j + 1] == ".x"
                g -> put(g, [c] + neighbours(g, c[0], c[1]), ".")@ for c in cells(g) if g[c[0]][c[1]] == "x"
                g[i] -> {"." * len(g[i]); g[i][1:]}@ for i in indices(g) if "x" in g[i]
                g -> {g[1:]; without(g, -1); [row[1:] for row in g[1:]]}@ if g != []
                loops:
                g -> {reversed(g); [reversed(row) for row in g]}@
                """,
                    "{sum(count(row, \"x\") for row in g); len(g)}",
                    "g=reversed(g) + [\"x\"]",
                    "g=g -> g[1:]"),
            new Board(
                    "input m in {grids(0..{1~2}, 2, 2); lists(lists([0, 2], 0..2), 0..2)}",
                    """
                m[i][j] -> v@ for i, j in cells(m) for v in 0..m[i][j] - 1
                m[i][-1], m[i - 1] -> 0, m[i - 1][1:]@ for i in 1..len(m) - 1 if len(m[i]) > 0 and m[i][-1] > 0
                m[i] -> {[]; m[i][:-1]}@ for i in indices(m) if m[i] != []
                m -> m - [row]@ for row in m
                loops:
                m[0], m[-1] -> m[-1], m[0]@ if len(m) > 1
                """,
                    "{sum(sum(row) for row in m); len(cells(m))}",
                    "m=m + [[1]]",
                    "m=m -> m[1:]"),
            new Board(
                    "input n in 1..4, t in {trees(n); rooted_trees(n); graphs(n, 0..3)}\nstate at = 1",
                    """
                t -> t - [e]@ for e in t
                t -> [(u, w) for u, w in t if v not in (u, w)]@ for v in 1..n if degree(t, v) {==; >=} 1
                t, at -> [e for e in reversed(t) if at not in e], v@ for v in neighbours(t, at)
                t -> [e for e in t - [(u, v)] if e[0] in component(t - [(u, v)], 1)]@ for u, v in t
                t[i] -> (t[i][0] - 1, t[i][1])@ for i in indices(t) if t[i][0] > 1
                at -> v@ for v in successors(t, at)
                loops:
                at -> v@ for v in 1..n if distance(t, at, v) in 1..{1~2}
                """,
                    "{len(t); at + degree(t, at)}",
                    "{at=2; t=[(2, 3), (1, 2)]}",
                    "t=t -> t[1:]"),
            new Board(
                    "input p in {lists; bags; sets}((0..2, {0; -1}..1), 0..2)\nstate at = (1, 2), seen = {[]; bag([])}",
                    """
                p[i] -> (v, b)@ for i in indices(p) let a, b = p[i] for v in 0..a - 1
                p[i][0] -> p[i][0] - 1@ for i in indices(p) if p[i][0] > 0
                at[1], p -> a, p - [(a, b)]@ for a, b in p if a <= at[1]
                at, seen -> e, [at] + seen@ for e in p if e not in seen + [at]
                at -> (b, a - 1)@ let a, b = at if a > 0
                loops:
                at[0], at[1] -> at[1], at[0]@
                """,
                    "{len(p) + len(seen); at[0] + sum(a for a, b in p)}",
                    "{at=(2, 0); p=[(2, 1)] + p}",
                    "p=p -> p[1:]"),
            new Board(
                    "input k in 1..2\nquery w in lists(texts(\"ab\", 1..2), 0..2) times 1..9\nstate hand = (\"\", [true])",
                    """
                w[i], hand[0] -> w[i][1:], w[i][0]@ for i in indices(w) if w[i] > hand[0]
                w[i][j] -> "a"@ for i, j in cells(w) if w[i][j] == "b"
                w, hand -> w[k:], (w[0], hand[1] + [len(w) > k])@ if w != []
                hand[1][0] -> false@ if hand[1][0]
                w -> [q for s in w for q in pieces(s, c)]@ for c in "a".."b" if any(c in s for s in w)
                loops:
                w -> w[1:] + w[:1]@
                """,
                    "{len(w); len(hand[0]) + len(hand[1]) + len(w)}",
                    "w=[\"bb\"] + w",
                    "w=w -> w[1:]"),
            new Board(
                    "input bars in lists((1..2, 1..3), 0..2)\nstate bar = split({bars; (h, w) for w, h in bars})",
                    """
                bar -> split((v, h), (w - v, h)) let w, h = bar for v in 1..w - 1
                bar -> split([(bar[0], v)] * {1~2}) for v in 1..bar[1] - 1
                bar -> split((1, v) for v in 1..bar[1] - 1) if bar[0] > 1
                bar[1] -> {v; split(v, 1)} for v in 1..bar[1] - 1
                """,
                    "bar[0]",
                    "{bar=(2, 3); bars=[(2, 2)]}",
                    "bar=bars[0] -> bars[-1]"),
            new Board("input w in 1..3, h in 1..3", """
                w, h -> split([(v, h), (w - v, h)]) for v in 1..w - 1
                w, h -> split((v, h - 1) for v in 1..min(w, 2)) if h > 1
                w, h -> split(p, (1, 1)) for p in [(w - 1, h), (w, h - 1)] if min(p[0], p[1]) > 0
                """, "w", "w=h, h=2", "w=w -> w - 1"),
            new Board(
                    "input w in lists(texts(\"ab\", 0..{2~3}), 1..2)\nstate s = split({w; w[0], w[-1]})",
                    """
                s -> split(pieces(s, c)) for c in distinct(s)
                s -> split(e for e in s) if len(s) > 1
                s -> split([s[:i], s[i + 1:]]) for i in indices(s)
                """,
                    "len(s)",
                    "s=w[0] + \"a\"",
                    "s=w[0] -> w[0][1:]"),
            new Board(
                    "input a in {lists(1..2, 0..4); bags(1..3, 0..3); permutations(3)}",
                    """
                a -> split({a[:i], a[i + 1:]; [a[:i], a[i + 1:]]; a[i + 1:]}) for i in indices(a)
                a -> split([]) if len(a) == 2
                a -> split([e] for e in a[1:]) if len(a) > 0
                """,
                    "len(a)",
                    "a=[2] + a",
                    "a=a -> a[1:]"),
            new Board("input n in 1..4, t in {trees; rooted_trees}(n)", """
                t -> split([e for e in t - [(u, v)] if e[0] in component(t - [(u, v)], end)] for end in [u, v]) for u, v in t
                t -> split(t[:i], t[i + 2:]) for i in indices(t)
                t -> [e for e in t if e[1] not in subtree(t, u, v) and e != (u, v)] for u, v in t
                """, "len(t)", "t=t[1:]", "t=t -> t[1:]"));

    private NestedBoards() {}
}
