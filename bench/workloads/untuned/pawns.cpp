// A pawn race, by memoised minimax on bitboards. Prints a mask of the pairs of missing pawns with which White wins.
#include <bits/stdc++.h>
using U = unsigned long long;
const int H = 7, W = 6, GAPS = 2, BITS = 24;
const U ROW = (1ull << W) - 1, TOP = ROW << (H - 1) * W;
struct Entry { U white, rest; } memo[1 << BITS];  // rest is black << 2 | turn << 1 | value; a clash overwrites
U notFirst, notLast;
template <int turn> bool wins(U white, U black) {
  U mine = turn ? black : white, theirs = turn ? white : black;
  U ahead = turn ? mine >> W : mine << W;
  U targets[] = {(ahead & notFirst) >> 1 & theirs, (ahead & notLast) << 1 & theirs, ahead & ~(white | black)};
  if ((targets[0] | targets[1] | targets[2]) & (turn ? ROW : TOP)) return true;
  U rest = black << 2 | turn << 1, hash = white * 0x9E3779B97F4A7C15ull;
  Entry &entry = memo[((hash ^ hash >> 29) + rest) * 0xBF58476D1CE4E5B9ull >> (64 - BITS)];
  if (entry.white == white && (entry.rest & ~1ull) == rest) return entry.rest & 1;
  bool won = false;
  for (int kind = 0; kind < 3 && !won; kind++)
    for (U moves = targets[kind]; moves && !won;) {
      U to = turn ? moves & -moves : 1ull << (63 - __builtin_clzll(moves));  // the most advanced pawn first
      moves ^= to;
      U level = kind == 0 ? to << 1 : kind == 1 ? to >> 1 : to, moved = mine ^ to ^ (turn ? level << W : level >> W);
      won = turn ? !wins<0>(theirs & ~to, moved) : !wins<1>(moved, theirs & ~to);
    }
  entry = {white, rest | won};
  return won;
}
int main() {
  for (int i = 0; i < H * W; i++) notFirst |= U(i % W > 0) << i, notLast |= U(i % W < W - 1) << i;
  int sum = 0;
  for (int p = 0; p < GAPS; p++)
    for (int q = 0; q < W; q++) sum += wins<0>(ROW ^ 1ull << p, TOP ^ 1ull << ((H - 1) * W + q)) << (W * p + q);
  std::printf("%d\n", sum);
}
