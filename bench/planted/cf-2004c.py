# game: games/contests/cf-2004c.game
# against: close_the_gaps
# bug: odd item forgotten |  + n % 2 * a[-1] |
# bug: sorted as text | reverse=True | reverse=True, key=str
# bug: negative result | max(0, gaps - k) | gaps - k
# bug: array too small | range(0, n - 1, 2) | range(0, min(n, 100000) - 1, 2)
# bug: single precision | max(0, gaps - k) | max(0, int(float("%.7g" % gaps)) - k)
for _ in range(int(input())):
    n, k = map(int, input().split())
    a = sorted(map(int, input().split()), reverse=True)
    gaps = sum(a[i] - a[i + 1] for i in range(0, n - 1, 2))
    print(max(0, gaps - k) + n % 2 * a[-1])
