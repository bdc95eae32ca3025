// Take any run from either end, by an interval table with a running best for each end. Prints the sum of the leads.
#include <bits/stdc++.h>
const int N = 100, LISTS = 400000;
int prefix[N + 1], fromLeft[N + 1];
int main() {
  long long sum = 0;
  for (long long s = 1; s <= LISTS; s++) {
    for (long long i = 1; i <= N; i++) prefix[i] = prefix[i - 1] + (i * i * 389 + i * s * 7207 + s * 61) % 1000003 % 2001 - 1000;
    int lead = 0;
    for (int l = N - 1; l >= 0; l--) {
      // fromLeft[r] is the best prefix[k] - lead(k, r) so far, and fromRight the best -prefix[k] - lead(l, k).
      fromLeft[l + 1] = prefix[l + 1];
      int fromRight = -prefix[l];
      for (int r = l + 1; r <= N; r++) {
        lead = std::max(fromLeft[r] - prefix[l], fromRight + prefix[r]);
        fromLeft[r] = std::max(fromLeft[r], prefix[l] - lead);
        fromRight = std::max(fromRight, -prefix[r] - lead);
      }
    }
    sum += lead;
  }
  std::printf("%lld\n", sum);
}
