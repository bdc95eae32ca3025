# game: games/classics/hackenbush.game
# against: colon_principle
# bug: sum for xor | ^= value | += value
# bug: wrong order | range(n, 1, -1) | range(2, n + 1)
# bug: values in a byte | ^= value[v] + 1 | ^= (value[v] + 1) % 256
# bug: array too small | [0] * (n + 1) | [0] * min(n + 1, 10005)
# bug: values capped | value[v] + 1 | min(value[v] + 1, 8)
for _ in range(int(input())):
    n = int(input())
    parent = [0, 0] + list(map(int, input().split()))
    value = [0] * (n + 1)
    for v in range(n, 1, -1):
        value[parent[v]] ^= value[v] + 1
    print("First" if value[1] else "Second")
