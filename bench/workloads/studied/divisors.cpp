// Subtract a proper divisor, with divisors from a sieve. Prints how many Grundy values are the number of twos in n.
#include <bits/stdc++.h>
int main() {
  const int N = 8000000;
  std::vector<int> factor(N + 1), divisors;
  for (int p = 2; p <= N; p++)
    if (!factor[p])
      for (int m = p; m <= N; m += p) factor[m] = p;
  std::vector<unsigned char> g(N + 1);
  int right = 0;
  for (int n = 1; n <= N; n++) {
    divisors.assign(1, 1);
    for (int rest = n; rest > 1;) {
      int p = factor[rest], fresh = divisors.size();
      for (; rest % p == 0; rest /= p)
        for (int i = 0; i < fresh; i++) divisors.push_back(divisors[divisors.size() - fresh] * p);
    }
    unsigned seen = 0;
    for (int d : divisors)
      if (d < n) seen |= 1u << g[n - d];
    g[n] = __builtin_ctz(~seen);
    right += g[n] == __builtin_ctz(n);
  }
  std::printf("%d\n", right);
}
