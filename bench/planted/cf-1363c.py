# game: games/contests/cf-1363c.game
# against: parity
# bug: single vertex forgotten | <= 1 | == 1
# bug: edges taken as parent, child | degree[v] += 1 | degree[v] = max(degree[v], 1)
# bug: array one short | 1001 | 1000
# bug: degree in a byte | degree[x] <= 1 | degree[x] % 256 <= 1 or degree[x] % 256 > 127
# bug: not cleared between cases | [0] * 1001 | globals().get("degree", [0] * 1001)
for _ in range(int(input())):
    n, x = map(int, input().split())
    degree = [0] * 1001
    for _ in range(n - 1):
        u, v = map(int, input().split())
        degree[u] += 1
        degree[v] += 1
    print("Ayush" if degree[x] <= 1 or n % 2 == 0 else "Ashish")
