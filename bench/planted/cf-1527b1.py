# game: games/contests/cf-1527b1.game
# against: odd_zeros
# bug: one zero forgotten | zeros > 1 | zeros > 0
# bug: length for count | zeros % 2 and | len(s) % 2 and
# bug: count in a signed byte | zeros > 1 | 1 < zeros % 256 < 128
# bug: buffer too small | s = input() | s = input()[:500]
for _ in range(int(input())):
    input()
    s = input()
    zeros = s.count("0")
    print("ALICE" if zeros % 2 and zeros > 1 else "BOB")
