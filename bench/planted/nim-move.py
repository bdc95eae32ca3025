# game: games/classics/nim-move.game
# against: to_zero
# bug: index from 0 | i + 1, | i,
# bug: only the largest pile | if p ^ total < p | if p ^ total < p == max(piles)
# bug: piles sorted | enumerate(piles) | enumerate(sorted(piles))
# bug: 29 bits | total ^= pile | total ^= pile % 2**29
# bug: 16-bit index | i + 1, | (i + 1) % 65536,
for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    total = 0
    for pile in piles:
        total ^= pile
    moves = [(i + 1, p - (p ^ total)) for i, p in enumerate(piles) if p ^ total < p]
    print(*moves[-1] if moves else [-1])
