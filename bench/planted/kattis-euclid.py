# game: games/contests/kattis-euclid.game
# against: golden_ratio
# bug: equal numbers forgotten | a == b or  |
# bug: ratio to three places | a * a - a * b - b * b > 0 | a > 1.618 * b
# bug: ratio to eight places | a * a - a * b - b * b > 0 | a > 1.61803399 * b
# bug: 32-bit product | a * a - a * b - b * b > 0 | 0 < (a * a - a * b - b * b) % 2**32 < 2**31
while True:
    b, a = sorted(map(int, input().split()))
    if a == 0:
        break
    print("Stan wins" if a == b or a * a - a * b - b * b > 0 else "Ollie wins")
