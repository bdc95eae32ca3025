# game: games/contests/cf-1373b.game
# against: rarer_digit
# bug: max for min | min( | max(
# bug: buffer one short | s = input() | s = input()[:99]
# bug: one pass of deletions | min(s.count("0"), s.count("1")) | (s.count("01") + s.replace("01", "").count("10"))
# bug: loop cut off | s.count("1")) | s.count("1"), 32)
for _ in range(int(input())):
    s = input()
    print("DA" if min(s.count("0"), s.count("1")) % 2 else "NET")
