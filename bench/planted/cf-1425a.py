# game: games/contests/cf-1425a.game
# against: take_one_at_fours
# bug: four not special | n > 4 | n >= 4
# bug: floating division | n // 2 | int(n / 2)
# bug: 32-bit total | print(coins[0]) | print(coins[0] % 2**32)
# bug: loop cut off | while n: | for _ in iter(lambda s=iter(range(100, -1, -1)): n and next(s), 0):
for _ in range(int(input())):
    n = int(input())
    coins, turn = [0, 0], 0
    while n:
        take = 1 if n % 2 or n % 4 == 0 and n > 4 else n // 2
        coins[turn] += take
        n -= take
        turn ^= 1
    print(coins[0])
