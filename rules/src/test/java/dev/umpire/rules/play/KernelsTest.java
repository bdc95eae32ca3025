package dev.umpire.rules.play;

import static dev.umpire.rules.play.Twins.assertSameValues;
import static dev.umpire.rules.play.Twins.pick;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds indexed search against plain search, on random games of each way to hold a position. */
class KernelsTest {
    private static final int TRIES = Integer.getInteger("umpire.kernelTries", 8);

    private static final String[] TURNS = {"", "", "", " if turn == First", " if turn == Second"};

    /** A way to play, as its statements, what follows each move's values, and the term to ask for. */
    private record Style(String statements, String[] effects, String term, boolean isImpartial) {
        static Style of(Random random, String ending, String... gains) {
            String[] none = {""};
            return switch (random.nextInt(6)) {
                case 0 -> new Style(pick(random, "", "lose if " + ending), none, "grundy", true);
                case 1 -> new Style("misere", none, "winner", false);
                case 2 ->
                    new Style(pick(random, "win", "draw", "winner Second") + " if " + ending, none, "winner", false);
                case 3 -> new Style("", new String[] {"", "", " again"}, "winner", false);
                default ->
                    new Style(
                            "payoff " + pick(random, "3", "-40000") + " if " + ending,
                            new String[] {
                                " gain " + pick(random, gains),
                                " gain " + pick(random, gains) + pick(random, "", "", " again")
                            },
                            "score",
                            false);
            };
        }

        /** Each move has a {@code |} where its clauses begin. */
        String rules(Random random, int count, String... moves) {
            var rules = new StringBuilder(statements + "\n");
            for (int i = 0; i < count; i++) {
                rules.append("move ")
                        .append(pick(random, moves).replace(" | ", pick(random, effects) + " "))
                        .append(isImpartial ? "" : pick(random, TURNS))
                        .append('\n');
            }
            return rules.toString();
        }

        String claim(String arguments, String clauses) {
            return "claim c: [" + term + "(" + arguments + ") " + clauses + "] != []\n";
        }
    }

    @Property(tries = 1, seed = "21")
    void numbers(@ForAll long seed) {
        repeat(seed, random -> {
            Style style =
                    Style.of(random, "x % 11 == 7 and y == k", "x * y", "x // 3 - y % k", "x << 40", "abs(y - x)");
            return "input k in 1..9, x in 0.., y in 0..\ndef half(v) = v // 2\n"
                    + "def digits(v) = [int(c) for c in str(v) if c > \"0\"]\n"
                    + style.rules(
                            random,
                            1 + random.nextInt(3),
                            "x -> x - t | for t in [1, 3, k] if t <= x + y * 0",
                            "x, y -> x - 1, (y * 5 - k) % 7 | if x > 0",
                            "x, y -> half(x), y + d | if x > 0 for d in -1..1",
                            "y, x -> t, x - t | for t in 1..min(x, k) if t != y",
                            "x -> x - t * t | for t in 1..isqrt(x) if (y & t) >> 1 != k",
                            "x -> x - d | if x > 0 for d in divisors(x) if xor(d, y) % 3 != k",
                            "x -> x - max(digits(x)) | if x > 0",
                            "x -> x - d | for d in digits(x * 10**(k + 9) - y) if d <= x",
                            "x -> x - int(c) - 1 | for c in str(y - x)[k % 2:] if x > 9 and (x + k)**2 % 7 != sum(digits(y))",
                            "x -> int(str(x)[:-1]) | if len(str(x)) > 1  and any(v > k for v in digits(x + y))",
                            "x, y -> x - 1, y + 2**31 | if 0 < x < 4 and k > 1")
                    + style.claim(
                            "k=c, x=u, y=v",
                            pick(
                                    random,
                                    "for c in 1..3 for u in 0..60 for v in 0..3",
                                    "for u in [90, 5, 300] for v in 0..2 for c in [2, 7]",
                                    "for c in [4] for v in [1] for u in 0..700"));
        });
    }

    @Property(tries = 1, seed = "22")
    void sequences(@ForAll long seed) {
        repeat(seed, random -> {
            Style style = Style.of(random, "len(a) == 2 and a[-1] == 1", "a[0]", "sum(a[1:])", "max(a) - len(a)");
            String family = pick(random, "lists", "bags");
            String[] slices = {
                "a -> a[1:] | if len(a) > 0",
                "a -> a[:-t] | for t in 1..2 if t <= len(a) and a[-t] != 2",
                "a -> a[1:][:-1] | if len(a) > 1 and a[0] <= a[-1]"
            };
            String[] others = {
                "a[i] -> y | for i in indices(a) for y in -1..a[i] - 1",
                "a[i] -> a[i] - 1 | for i in indices(a) if i != len(a) // 2 and a[i] > 0",
                "a -> without(a, i) | for i in indices(a) if a[i] % 2 == 1",
                "a -> a[:i] + [a[i] + a[i + 1]] + a[i + 2:] | for i in 0..len(a) - 2",
                "a -> reversed(a[1:]) | if len(a) > 0 and 0 not in a",
                "a[0], a[-1] -> a[0] - 1, a[-1] - 1 | if len(a) > 1 and min(a[0], a[-1]) > 0",
                "a -> [v for v in a if v != w] | for w in distinct(a)",
                "a -> sorted(a[1:]) if a[0] > 1 else a[:-1] | if len(a) > 0"
            };
            return "input a in " + family + "(0.., 0..)\n"
                    + style.rules(random, 2, random.nextInt(3) == 0 ? slices : others)
                    + style.claim("a=b", "for b in " + family + pick(random, "(0..3, 0..4)", "(0..2, 0..5)"));
        });
    }

    @Property(tries = 1, seed = "23")
    void textsAndGrids(@ForAll long seed) {
        repeat(seed, random -> {
            if (random.nextBoolean()) {
                Style style = Style.of(random, "\"ca\" in s", "count(s, \"a\")", "len(s)");
                return "input s in texts(\"abc\", 0..)\n"
                        + style.rules(
                                random,
                                2,
                                "s -> s[:i] + s[i + 2:] | for i in 0..len(s) - 2 if s[i] != s[i + 1]",
                                "s[i] -> \"é\" if i % 2 == 0 else \"c\" | for i in indices(s) if s[i] == \"a\"",
                                "s[i], s[i + 1] -> s[i + 1], s[i] | for i in 0..len(s) - 2 if s[i] < s[i + 1] == \"b\"",
                                "s -> s[1:] | if s[:1] == \"b\"")
                        + style.claim("s=t", "for t in texts(\"abc\", 0..5)");
            }
            Style style = Style.of(random, "g[0] == \"##\"", "len(g[0])", "count(g[-1], \".\")");
            return "input g in grids(\".#\", 3, 3)\n"
                    + style.rules(
                            random,
                            2,
                            "g[i][j], g[i - 1][j] -> \"#\", \"#\" | for i, j in cells(g) if i > 0 and g[i][j] == g[i - 1][j] == \".\"",
                            "g -> put(g, [(i, j)] + neighbours(g, i, j), \"#\") | for i, j in cells(g) if g[i][j] == \".\"",
                            "g[i][j], g[y][x] -> \"x\", \"#\" | for i, j in cells(g) if g[i][j] == \".\" for y, x in neighbours(g, i, j - 1) if x < j",
                            "g[y][x] -> \"#\" | for i in -1..2 for y, x in neighbours([\"ab\", \"c\"], i, 0) if y < len(g) and g[y][x] == \".\"",
                            "g -> put(g, [(i, c) for c in 0..j], \"x\") | for i, j in cells(g) if g[i][j] == \".\"",
                            "g -> [\"#\" * len(g[0])] + g[1:] | if \".\" in g[0]")
                    + style.claim("g=f", "for h, w in [(2, 3), (3, 2), (1, 4)] for f in grids(\".#\", h, w)");
        });
    }

    @Property(tries = 1, seed = "24")
    void totalsThatMayFollowFromAMask(@ForAll long seed) {
        repeat(seed, random -> {
            Style style = Style.of(random, "total >= goal", "total", "popcount(used)");
            return "input goal in 1..99\nstate used = 0, total = 0\n"
                    + style.rules(
                            random,
                            1 + random.nextInt(2),
                            "used, total -> used + (1 << i), total + i * i - 3 | for i in 0..7 if used >> i & 1 == 0 and total < goal",
                            "used, total -> used + (1 << i), total + i * i - 3 | for i in 0..7 if used >> i & 1 == 0 and total < goal",
                            "used, total -> used + (1 << i), total + popcount(used) * i | for i in 0..7 if used >> i & 1 == 0 and total < goal",
                            "used, total -> used + (3 << i), total + 1 | for i in 0..6 if used >> i & 3 == 0 and total < goal")
                    + style.claim(
                            "goal=t, used=m, total=s",
                            "for t in 5..60 step 9 for m in " + pick(random, "[0]", "[0]", "[0, 4]") + " for s in "
                                    + pick(random, "[0]", "[1, 0, 9]"));
        });
    }

    @Property(tries = 1, seed = "25")
    void loops(@ForAll long seed) {
        repeat(seed, random -> {
            var style = new Style(
                    pick(random, "", "misere\n", "draw if p == (2, 2)\n") + "winner First if p[0] == z and p[1] == 1",
                    new String[] {""},
                    "winner",
                    false);
            return "input n in 2..9\nstate p = (0, 0), z = 0, g = [(v, v * v % n) for v in 0..n]\n"
                    + style.rules(
                            random,
                            3,
                            "p -> (p[0] + d, p[1]) | for d in [-1, 1] if 0 <= p[0] + d < n",
                            "p -> (p[1], p[0]) | if (p[0] + 2 * p[1] + z) % 5 != 1",
                            "p, z -> (p[0], (p[1] + 2) % n), (z + 1) % n | if z != p[1]",
                            "z -> z - 1 | if z > -2",
                            "z -> v | for v in neighbours(g, z) - [n]",
                            "z -> z * 2 | if 0 < z < 9 * n")
                    + style.claim(
                            "n=m, p=(i, j), z=k",
                            "for m in [4, 6, 3] for i in 0..m - 1 for j in 0..m - 1 for k in 0..m");
        });
    }

    @Property(tries = 1, seed = "26")
    void splits(@ForAll long seed) {
        repeat(seed, random -> {
            var style = new Style("", new String[] {""}, "grundy", true);
            return random.nextBoolean()
                    ? "input w in 1.., h in 1..\n"
                            + style.rules(
                                    random,
                                    2,
                                    "w, h -> split((a, h), (w - a, h)) | for a in 1..w // 2 if h > 1",
                                    "h -> split([d] * (h // d)) | for d in divisors(h) if d < h",
                                    "w, h -> split((a, a) for a in 1..min(w, h) - 1) | if w + h > 2")
                            + style.claim("w=u, h=v", "for u in [20, 3, 40] for v in 1..25")
                    : "input s in texts(\"ab\", 0..)\n"
                            + style.rules(
                                    random,
                                    2,
                                    "s -> split(s[:i], s[i + 1:]) | for i in indices(s) if s[i] == \"a\"",
                                    "s -> split(pieces(s, c)) | for c in distinct(s)")
                            + style.claim("s=t", "for t in texts(\"ab\", 0..7)");
        });
    }

    /** Conditions on bits and on packed elements, some of which are errors in some passes. */
    @Property(tries = 1, seed = "27")
    void loopsThatJumpOverPasses(@ForAll long seed) {
        repeat(seed, random -> {
            if (random.nextBoolean()) {
                Style style = Style.of(random, "popcount(m) == 2 and m % 3 == 0", "m % 7", "popcount(m)");
                String test =
                        pick(random, "m >> i & 1 == 1", "(m >> i) % 2 != 0", "m & 1 << i > 0", "not 2**i & m == 0")
                                + pick(
                                        random,
                                        "",
                                        " and m >> i + 1 & 1 == 0",
                                        " and m >> i + 2 & 1 == m >> i + 1 & 1",
                                        " and i > 0 and m >> i - 1 & 1 == 1",
                                        " and 7 // (m - 77) < 9 and m & 1 << i + 1 != 1");
                return "input m in 0..\n"
                        + style.rules(
                                random,
                                2,
                                "m -> m - (1 << i) | for i in " + pick(random, "0..8", "2..m % 9", "0..62", "0..m % 70")
                                        + " if " + test,
                                "m -> m // 2 | for i in 0..3 if m > 0 and not (m >> i & 1 == 0 or m >> i + 3 & 1 == 1)")
                        + style.claim("m=v", "for v in 0..300");
            }
            Style style = Style.of(random, "\"cc\" in s", "count(s, \"a\")", "len(s)");
            String test = pick(random, "s[i] == \"a\"", "s[i] != \"c\"")
                    + pick(
                            random,
                            "",
                            " and s[i - 1] == s[i]",
                            " and i + 1 < len(s) and s[i + 1] != \"b\"",
                            " and s[i + 1] == \"c\"",
                            " and s[i] != \"z\"");
            return "input s in texts(\"abc\", 0..)\n"
                    + style.rules(
                            random,
                            2,
                            "s[i] -> \"c\" | for i in "
                                    + pick(random, "indices(s)", "0..len(s) - 2", "-len(s) + 1..len(s) - 2") + " if "
                                    + test,
                            "s -> s[1:] | for i in 1..len(s) - 1 if not (s[i] == \"b\" or s[i - 1] != s[i])")
                    + style.claim("s=t", "for t in texts(\"abc\", 0..5)");
        });
    }

    /** Boxes that are large enough to be swept, in which moves are legal within straight edges. */
    @Property(tries = 1, seed = "28")
    void rowsWithAnInterior(@ForAll long seed) {
        repeat(seed, random -> {
            Style style = Style.of(
                    random,
                    pick(random, "x + y < 3", "y > 2 * x + 150", "x * y == 40"),
                    "a[y]",
                    "a[x] - a[y // 2]",
                    "sum(a[y - 2:x - k])",
                    "x - 2 * y");
            String steps = "move x -> x - 1 if x > 0\nmove y -> y - 1 if "
                    + pick(random, "y > 0", "y > x // 4", "3 * y > x", "y >= 1 and y + 99 > x") + "\n";
            return "input k in 1..9, x in 0.., y in 0..\nstate a = [i * i * k % 23 for i in 0..230]\n"
                    + style.rules(
                            random,
                            1 + random.nextInt(2),
                            "y -> y - t | for t in [2, k] if t <= y",
                            "x, y -> x - k, y - 2 | if x >= k and y >= 2 and x != y",
                            "x, y -> x - 2, y + 1 | if 2 <= x and y < 215",
                            "y -> y - 3 | if 3 <= y <= 2 * x - k and a[y - 3] > 4",
                            "x -> x - 2 | if not (x < 2 or x + 50 < y) and a[x - y // 2] != 3",
                            "x, y -> y, 0 | if y < x")
                    + steps
                    + style.claim(
                            "k=c, x=u, y=v",
                            pick(
                                    random,
                                    "for c, u, v in [(3, 220, 210), (4, 220, 210), (3, 200, 230), (5, 90, 9)]",
                                    "for c in [2, 3] for u in [220, 7] for v in [215, 0, 100]"));
        });
    }

    /** Loops whose questions differ in one int that counts up, so that their answers are read ahead. */
    @Property(tries = 1, seed = "29")
    void linesOfQuestions(@ForAll long seed) {
        repeat(seed, random -> {
            Style style = Style.of(random, "x % 97 == 7 + k", "x % 5", "y - k");
            return "input k in 1..9, y in 0.., x in 0..\n"
                    + style.rules(
                            random,
                            1 + random.nextInt(2),
                            "x -> x - t | for t in [1, 3, k] if t <= x",
                            "x, y -> x - 2, y - 1 | if x > 1 and y > 0",
                            "x -> x // 2 | if x > 0 and 5 // (x - 777) < 9",
                            "y -> y - k | if y >= k")
                    + style.claim(
                            pick(
                                    random,
                                    "k=c, x=v, y=u",
                                    "k=c, x=v + u, y=2",
                                    "k=c, x=u, y=v",
                                    "k=c, x=v + 5 - c, y=u, turn=Second"),
                            "for c in [2, 5, 2] for u in [0, 1, 4] for v in "
                                    + pick(random, "0..700", "u..1500 - c", "40..300 * u")
                                    + pick(random, "", "", " if v % 50 > 3", " if v % 3 == 0"));
        });
    }

    /** Most games must be answered by a kernel, or the comparison would be of plain search with itself. */
    private static void repeat(long seed, Function<Random, String> game) {
        var random = new Random(seed);
        int byKernel = 0;
        for (int i = 0; i < TRIES; i++) {
            byKernel += assertSameValues(game.apply(random)).game().isIndexed() ? 1 : 0;
        }
        assertThat(byKernel).isGreaterThan(TRIES / 2);
    }
}
