# game: games/contests/cf-1537d.game
# against: even_but_odd_powers
# bug: every power of two | and n.bit_length() % 2 == 0 |
# bug: table of powers too short | n.bit_length() % 2 == 0 | n.bit_length() in range(2, 30, 2)
# bug: floating logarithm | n & (n - 1) == 0 and | log(n, 2).is_integer() and
# bug: loose tolerance | n & (n - 1) == 0 and | log(n, 2) % 1 < 1e-7 and
from math import log
for _ in range(int(input())):
    n = int(input())
    odd_power = n & (n - 1) == 0 and n.bit_length() % 2 == 0
    print("Bob" if n % 2 or odd_power else "Alice")
