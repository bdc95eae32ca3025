// Divide by a prime power: Grundy values by a sieve and mex. Checks the xor of the exponents, and prints the number of cases.
#include <bits/stdc++.h>
const unsigned N = 80000000;
unsigned short factor[N / 2 + 1];  // a prime factor of each odd number, or 0 for a prime
unsigned char g[N + 1];
int main() {
  for (unsigned p = 3; p * p <= N; p += 2)
    if (!factor[p / 2])
      for (unsigned m = p * p; m <= N; m += 2 * p) factor[m / 2] = p;
  long long cases = 0;
  for (unsigned n = 1; n <= N; n++) {
    unsigned long long seen = 0;
    int nim = __builtin_ctz(n);
    for (int k = 1; k <= nim; k++) seen |= 1ull << g[n >> k];
    for (unsigned rest = n >> nim; rest > 1;) {
      unsigned p = factor[rest / 2] ? factor[rest / 2] : rest, to = n;
      int k = 0;
      do rest /= p, to /= p, k++, seen |= 1ull << g[to];
      while (rest % p == 0);
      nim ^= k;
    }
    g[n] = __builtin_ctzll(~seen);
    if (g[n] != nim) return std::printf("false at %u\n", n), 1;
    cases++;
  }
  std::printf("%lld\n", cases);
}
