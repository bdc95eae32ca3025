// Take 1, 2 or k (Codeforces 1194D), bottom-up for each k. Prints on how many inputs the editorial's formula is right.
#include <bits/stdc++.h>
int main() {
  const int N = 4000000, K = 102;
  std::vector<char> wins(N + 1);
  long long right = 0;
  for (int k = 3; k <= K; k++)
    for (int n = 0; n <= N; n++) {
      wins[n] = (n >= 1 && !wins[n - 1]) || (n >= 2 && !wins[n - 2]) || (n >= k && !wins[n - k]);
      right += wins[n] == (k % 3 ? n % 3 != 0 : n % (k + 1) == k || n % (k + 1) % 3 != 0);
    }
  std::printf("%lld\n", right);
}
