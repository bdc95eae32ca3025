# game: games/contests/cf-1194d.game
# bug: wrong period | k + 1 | k
# bug: boundary left out | n == k and | n > k and
# bug: one subtraction for a remainder | n %= k + 1 | n -= (k + 1) * min(n // (k + 1), 1000)
# bug: 16-bit int | if k % 3 == 0: | if (k & 65535) % 3 == 0:
# bug: special case only for small k | n == k and | n == k < 10**6 and
for _ in range(int(input())):
    n, k = map(int, input().split())
    if k % 3 == 0:
        n %= k + 1
    print("Alice" if n % 3 or n == k and k % 3 == 0 else "Bob")
