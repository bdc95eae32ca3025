package dev.umpire.rules.naive;

import dev.umpire.rules.naive.RandomGames.Board;
import java.util.List;

/** Boards made of ints, lists of ints and texts. */
final class FlatBoards {
    private static final List<Board> ALL = List.of(
            new Board("input n in 0..{12; 40}, k in 1..3", """
                n -> n - t@ for t in {1; 1; 2; k}..{min(n, k); min(n, {2~6}); n; n // 2; n - 1; isqrt(n)}{; ;  step {2; 3; k}}
                n -> n - t@ for t in {[1, 3, 4]; [k, 2 * k + 1]; [2, 2, 5]; 1..{2~5}; k..k + 2} if t <= n
                n -> m@ for m in {0; 1; n // 2; max(0, n - k); (n + 1) // 3}..n - {1; 1; 2; k}{; ;  step 2}
                n -> m@ for m in 0..n - 1 if {gcd(n, m) == 1; (n - m) % 3 != 0; m & n == m; is_prime(n - m); m != k}
                n -> n - t@ for t in 1..n if {gcd(n, t) == 1; n % t == 0; popcount(t) == 1; isqrt(t) ** 2 == t}
                n -> {n // d; n - d}@ if n > 1 for d in {divisors(n)[1:]; prime_factors(n)}
                n -> m@ let m = {n - k; n // 2; n - 3; n & n - 1} if 0 <= m < n
                n -> n - t@ for t in 1..{n + 4; min(k, n + 4)}
                loops:
                n -> {n + k; 2 * n; n; n + 1}@ if {n < 9; n in 1..16 step 5}
                n -> m@ for m in n + 1..min(n + k, 14)
                """, "{n; n; n + k}", "n=n + {1~3}", "n=n -> n - {0~3}"),
            new Board(
                    "input x in {0; -2}..6, y in 0..6",
                    """
                x -> x - t@ for t in 1..{x; x; min(x, 2); x + 2; min(x, y)}
                y -> {y - t; t - 1}@ for t in 1..y{; ;  step 2}
                x, y -> x - t, y - t@ for t in 1..min(x, y)
                y, x -> y - t, x - 2 * t@ for t in 1..min(x // 2, y)
                x, y -> x - 2 * t, y + t@ for t in 1..x // 2
                x, y -> t, x - t@ for t in 1..x - 1
                x -> x - t * y@ if y > 0 for t in 1..x // y
                x, y -> p, q@ for p in 0..x for q in 0..y if {p + q < x + y; x + y - p - q in 1..2}
                loops:
                x, y -> y, x@{;  if x < y}
                x, y -> x + 1, y - 1@ if y > 0
                """,
                    "{x; y; x + y; x - y}",
                    "{y=x, x=y; x=3}",
                    "x=x -> x - {0~2}{; , y=y -> y - 1}"),
            new Board(
                    "input n in 0..9, k in 1..2\nstate last = {n; k; 1}, odd = n % 2 == 1, who = Second, far = 0",
                    """
                n, last -> n - t, t@ for t in 1..min(n, {2 * last; last; last + 1})
                n, last -> n - t, t@ for t in 1..min(n, 3) if t != last
                n, odd -> n - t, odd != (t % 2 == 1)@ for t in 1..min(n, k + 1)
                odd -> false@ if odd
                n, who -> n - 1, (First if who == Second else {Second; draw})@ if n > 0
                n, far -> n - 1, {far + 10**15; -far - 1; (far + 300) * 7}@ if n > 0 and who != draw
                loops:
                odd, last -> not odd, 1@ if n > 1
                """,
                    "{n; last; n + last; far + n}",
                    "{last=2; n=n + 1; odd=true, n=4}",
                    "n=n -> n - 1, last=1 -> 1"),
            new Board(
                    "input a in lists({0..2; [-1, 0, 3]}, 0..{3; 4})",
                    """
                a -> {a[1:]; a[:-1]; a[1:-1]; reversed(a[1:])}@ if len(a) > 0
                a[i] -> {v; a[i] - v - 1}@ for i in indices(a) for v in 0..a[i] - 1
                a[{0; -1}] -> 0@ if len(a) > 0 if a[0] > 0 and a[-1] > 0
                a[i], a[i - 1] -> a[i] - 1, a[i - 1] + 1@ for i in 1..len(a) - 1 if a[i] > 0
                a[i], a[j] -> a[j], a[i]@ for i in indices(a) for j in i + 1..len(a) - 1 if a[i] > a[j]
                a -> {without(a, i); a[:i] + a[i + 2:]; a[:i]}@ for i in indices(a)
                a -> a[:i] + [{max(a[i], a[i + 1]); xor(a[i], a[i + 1])}] + a[i + 2:]@ for i in 0..len(a) - 2
                a -> [e for e in a if e != v]@ for v in {a; distinct(a)}
                loops:
                a -> {reversed(a); a[1:] + a[:1]}@
                """,
                    "{len(a); sum(a); sum(a[:1])}",
                    "a={reversed(a); a + [1]}",
                    "a=a -> {a[1:]; a[:-1]}"),
            new Board(
                    "{input b in bags({0; 1}..4, 0..3)\nstate a = b; input b in lists(0..3, 0..3)\nstate a = bag(b)}",
                    """
                a[i] -> v@ for i in indices(a) for v in 0..a[i] - 1
                a[i] -> a[i] - t@ for i in indices(a) for t in 1..min(a[i], {1~3})
                a[i] -> a[i] - 1@ for i in indices(a) if a[i] > 0 and {i % 2 == 0; i > 0; a[i] > a[0]; a[i] > i}
                a[{0; -1}] -> v@ if len(a) > 0 for v in 0..a[0] - 1
                a[i], a[j] -> a[i] - 1, a[j] - 1@ for i in indices(a) for j in 0..i - 1 if a[j] > 0
                a -> {without(a, i); a[:i]; a[i + 1:]}@ for i in indices(a)
                a -> [v, a[i] - v] + without(a, i)@ for i in indices(a) for v in 1..a[i] - 1
                a -> [e - 1 for e in reversed(a) if e > 1]@ if len(a) > 0
                loops:
                a[0] -> a[0] + 1@ if len(a) > 0 and a[0] < 2
                """,
                    "{len(a); sum(a); sum(a[:1])}",
                    "{a; b}={reversed(b); b + [1]}",
                    "a=b -> {b[1:]; b[:-1]}"),
            new Board(
                    "input s in texts({\"01\", 0..5; \"1?0\", 0..3})\nstate t = \"\"",
                    """
                s -> s[:i] + s[i + 2:]@ for i in 0..len(s) - 2 if s[i] {==; !=; <} s[i + 1]
                s -> {s[1:]; s[:-1]; reversed(s[1:])}@ if s != ""
                s[i] -> c@ for i in indices(s) for c in "01" if c < s[i]
                s[i], s[i + 1] -> "0", "0"@ for i in 0..len(s) - 2 if s[i:i + 2] == "11"
                s, t -> s[1:], {s[0] + t; t[-1:] + s[0]; s[0]}@ if len(s) > 0 if s[0] >= t[:1]
                s -> join(e for e in s if e != c)@ for c in distinct(s)
                s -> without(s, i)@ for i in indices(s) if s[i] {in; not in} t + "1"
                loops:
                s, t -> {reversed(s), t; t, s}@
                """,
                    "{len(s); count(s, \"1\"); len(s + t)}",
                    "{s=s + \"1\"; t=\"1\"}",
                    "s=s -> s[{1; 2}:]"),
            new Board(
                    "input a in bags(0..{4; 5}, 0..2), k in 1..2\nstate n = split({a; a + [k]; k, sum(a); e + 1 for e in a})",
                    """
                n -> split(v, n - {0; 1; 2; k} - v) for v in 1..n - {2; 3}
                n -> split(v, n - t - v) for t in {1..2; [2]; [k, 3]} for v in 0..n - t
                n -> split(v, n - v) for v in 1..{n - 1; (n - 1) // 2}
                n -> split([d] * (n // d)) if n > 0 for d in divisors(n) if k <= d < n
                n -> split({v, v, 1; v; e for e in 1..v}) for v in 0..min(n - 2, 3)
                n -> split() if n in [1, k]
                n -> v for v in {0; max(0, n - 2)}..n - 1
                """,
                    "n",
                    "{n=k + 6; a=[5, k]}",
                    "n=k + 2 -> {0~3}"),
            new Board("input w in 1..3, h in 1..3", """
                w, h -> split((v, h), (w - v, h)) for v in 1..w - 1
                h -> split(v, h - v{;  - 1}) for v in 1..h - 1
                h, w -> split((h - 1, w), (1, 1)) if h > 1
                w, h -> w - 1, h - 1 if min(w, h) > 0
                """, "w", "w=h, h=2", "w=w -> w - 1, h=h -> h - 1"),
            new Board("input s in texts(\"ab\", 0..4)", """
                s -> split(s[:i], s[i + 1:]) for i in indices(s){;  if s[i] == "a"}
                s -> split(s[:i], s[i + 2:]) for i in 0..len(s) - 2 if s[i] != s[i + 1]
                s -> {s[1:]; split(s[1:])} if s != ""
                """, "len(s)", "s=s + \"a\"", "s=s -> s[1:]"));

    private FlatBoards() {}

    /** One heap comes up most often, since it has the most shortcuts. */
    static Board any(Dice dice) {
        return dice.oneIn(5) ? ALL.get(0) : dice.oneOf(ALL);
    }
}
