// Gems in a shared pot: DP over the set of used sacks, with the gem totals packed one colour to a byte. Prints a weighted sum of the leads.
#include <bits/stdc++.h>
const int N = 23, DEALS = 14;
int main() {
  long long sum = 0;
  std::vector<signed char> lead(1 << N);
  std::vector<signed char> made(1 << N);
  for (int s = 1; s <= DEALS; s++) {
    int k = 8 + s % 7, sack[N] = {}, quotient[256], gems = 0;
    for (int i = 1; i <= N; i++)
      for (int c = 1; c <= 3; c++) sack[i - 1] += (i * i * 43 + i * c * 211 + s * (i + c) * 89 + c * c) % 1013 % 6 << 8 * (c - 1);
    for (int v = 0; v < 256; v++) quotient[v] = v / k;
    int before[N + 1] = {};
    for (int i = 0; i < N; i++) before[i + 1] = before[i] + sack[i];
    const int all = (1 << N) - 1;
    gems = before[N];
    for (int used = all; used >= 0; used--) {
      int here = made[used] = quotient[gems & 255] + quotient[gems >> 8 & 255] + quotient[gems >> 16];
      int best = used == all ? 0 : -128;
      for (int free = all & ~used; free; free &= free - 1) {
        int next = used | (free & -free), got = made[next] - here, then = lead[next];
        best = std::max(best, got + (got ? then : -then));
      }
      lead[used] = best;
      if (used) gems += before[__builtin_ctz(used)] - sack[__builtin_ctz(used)];
    }
    sum += s * (100 + lead[0]);
  }
  std::printf("%lld\n", sum);
}
