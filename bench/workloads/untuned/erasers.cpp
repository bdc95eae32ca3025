// Erase a number with its divisors: Grundy values, memoised on the mask of the numbers left. Prints a weighted sum over n.
#include <bits/stdc++.h>
using U = unsigned long long;
const int N = 32, BITS = 23;
U divisors[N + 1], memo[1 << BITS];  // open addressing; an entry is mask << 6 | value
int grundy(U left) {
  if (!left) return 0;
  auto slot = [left] {
    U i = left * 0x9E3779B97F4A7C15ull >> (64 - BITS);
    while (memo[i] && memo[i] >> 6 != left) i = (i + 1) % (1 << BITS);
    return i;
  };
  if (U known = memo[slot()]) return known & 63;
  U seen = 0;
  for (U moves = left; moves; moves &= moves - 1) seen |= 1ull << grundy(left & ~divisors[__builtin_ctzll(moves)]);
  int value = __builtin_ctzll(~seen);
  memo[slot()] = left << 6 | value;
  return value;
}
int main() {
  for (int d = 1; d <= N; d++)
    for (int k = d; k <= N; k += d) divisors[k] |= 1ull << d;
  int sum = 0;
  for (int n = 1; n <= N; n++) sum += n * grundy((2ull << n) - 2);
  std::printf("%d\n", sum);
}
