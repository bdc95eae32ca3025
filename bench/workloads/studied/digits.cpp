// Subtract the largest or smallest non-zero digit (USACO, Cow Digit Game), bottom-up. Prints how many starts the first player wins.
#include <bits/stdc++.h>
const long long N = 300000000;
int main() {
  bool wins[16] = {};  // A move goes back at most 9, so a ring is enough.
  long long count = 0;
  for (unsigned n = 1; n <= N; n++) {
    unsigned seen = 0;
    for (unsigned rest = n; rest; rest /= 10) seen |= 1u << rest % 10;
    int largest = 31 - __builtin_clz(seen), smallest = __builtin_ctz(seen & ~1u);
    count += wins[n & 15] = !(wins[(n - largest) & 15] & wins[(n - smallest) & 15]);
  }
  std::printf("%lld\n", count);
}
