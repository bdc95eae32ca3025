# game: games/contests/cf-1033c.game
# bug: only to the right | range(i % a[i], n, | range(i, n,
# bug: last cell left out | n, a[i])) | n - 1, a[i]))
# bug: only near jumps | range(i % a[i], n, a[i]) | range(i % a[i], min(n, i + 20 * a[i]), a[i])
# bug: array too small | [False] * n | [False] * min(n, 10005)
n = int(input())
a = list(map(int, input().split()))
wins = [False] * n
for i in sorted(range(n), key=lambda i: -a[i]):
    wins[i] = any(a[j] > a[i] and not wins[j] for j in range(i % a[i], n, a[i]))
print("".join("A" if each else "B" for each in wins))
