# game: games/classics/nim.game
# bug: sum for xor | total ^= pile | total += pile
# bug: low bits only | if total else | if total & 65535 else
# bug: array too small | split())): | split()))[:10000]:
# bug: repeats dropped | list(map | set(map
# bug: not cleared between cases | total = 0 | total = globals().get("total", 0)
for _ in range(int(input())):
    n = int(input())
    total = 0
    for pile in list(map(int, input().split())):
        total ^= pile
    print("First" if total else "Second")
