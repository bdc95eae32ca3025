// Misere Cram with one square blocked, by memoised minimax on bitboards. Prints a mask of the squares that let the first player win.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using U = unsigned long long;
const int H = 5, W = 6;
struct Mix { size_t operator()(U x) const { return __builtin_bswap64(x * 0x9E3779B97F4A7C15ull); } };
__gnu_pbds::gp_hash_table<U, bool, Mix> memo;
U notLast;
bool wins(U empty) {
  if (auto known = memo.find(empty); known != memo.end()) return known->second;
  bool stuck = true;
  for (int d : {W, 1})
    for (U moves = empty & empty >> d & (d == 1 ? notLast : ~0ull); moves; moves &= moves - 1) {
      U cell = moves & -moves;
      stuck = false;
      if (!wins(empty ^ cell ^ cell << d)) return memo[empty] = true;
    }
  return memo[empty] = stuck;
}
int main() {
  for (int i = 0; i < H * W; i++) notLast |= U(i % W < W - 1) << i;
  U sum = 0;
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++) sum += U(wins((1ull << H * W) - 1 - (1ull << (y * W + x)))) << (3 * y + x);
  std::printf("%llu\n", sum);
}
