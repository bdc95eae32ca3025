// Clobber on chequered boards with a few stones turned over, by memoised minimax on bitboards. Prints the sum of the boards that Black wins.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using U = unsigned long long;
const int H = 4, W = 5, BOARDS = 20;
struct Mix { size_t operator()(U x) const { return __builtin_bswap64((x ^ x >> 29) * 0x9E3779B97F4A7C15ull); } };
__gnu_pbds::gp_hash_table<U, bool, Mix> memo;
unsigned beside[H * W];
bool wins(unsigned mine, unsigned theirs) {
  U key = U(mine) << 32 | theirs;
  if (auto known = memo.find(key); known != memo.end()) return known->second;
  for (unsigned from = mine; from; from &= from - 1)
    for (unsigned to = beside[__builtin_ctz(from)] & theirs; to; to &= to - 1)
      if (!wins(theirs ^ (to & -to), mine ^ (from & -from) ^ (to & -to))) return memo[key] = true;
  return memo[key] = false;
}
int main() {
  for (int p = 0; p < H * W; p++)
    for (int q = 0; q < H * W; q++) beside[p] |= unsigned(std::abs(p / W - q / W) + std::abs(p % W - q % W) == 1) << q;
  int sum = 0;
  for (int s = 1; s <= BOARDS; s++) {
    unsigned stones[2] = {};
    for (int p = 0; p < H * W; p++) stones[(p / W + p % W) % 2 != ((p + 1) * (s + 30) * (s + 30) % 101 < 15)] |= 1u << p;
    memo.clear();
    if (wins(stones[0], stones[1])) sum += s;
  }
  std::printf("%d\n", sum);
}
