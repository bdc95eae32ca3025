# game: games/classics/wythoff.game
# against: golden_pairs
# bug: piles not ordered | sorted(map | list(map
# bug: rounded, not floored | (d + isqrt(5 * d * d)) // 2 | round(d * (1 + 5**0.5) / 2)
# bug: ratio to three places | (d + isqrt(5 * d * d)) // 2 | int(d * 1.618)
# bug: ratio to seven places | (d + isqrt(5 * d * d)) // 2 | int(d * 1.618034)
# bug: 32-bit product | isqrt(5 * d * d) | isqrt(5 * d * d % 2**32)
from math import isqrt
a, b = sorted(map(int, input().split()))
d = b - a
print("Second" if a == (d + isqrt(5 * d * d)) // 2 else "First")
