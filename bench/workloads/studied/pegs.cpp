// Peg solitaire for two, by memoised search on bitboards with two bits a board. Prints a weighted count of the winning starts.
#include <bits/stdc++.h>
const int H = 4, W = 7;
const unsigned ALL = (1ULL << H * W) - 1;
unsigned across;
std::vector<unsigned char> memo((1ULL << H * W) / 4);
bool wins(unsigned b) {
  int shift = b % 4 * 2, known = memo[b / 4] >> shift & 3;
  if (known) return known - 1;
  unsigned holes = ALL & ~b;
  bool result = false;
  for (unsigned m = b >> 1 & ((b & holes >> 2) | (holes & b >> 2)) & across; m && !result; m &= m - 1) result = !wins(b ^ (m & -m) * 7);
  for (unsigned m = b >> W & ((b & holes >> 2 * W) | (holes & b >> 2 * W)); m && !result; m &= m - 1)
    result = !wins(b ^ (m & -m) * (1 | 1 << W | 1 << 2 * W));
  memo[b / 4] |= (result + 1) << shift;
  return result;
}
int main() {
  for (int p = 0; p < H * W; p++)
    if (p % W + 2 < W) across |= 1u << p;
  long long sum = 0;
  for (int p = 0; p < H * W; p++)
    for (int q = p; q <= std::min(p + 2, H * W - 1); q++)
      if (wins(ALL & ~(1u << p | 1u << q))) sum += (p + 1) * (q + 1);
  std::printf("%lld\n", sum);
}
