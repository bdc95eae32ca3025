// Take from either end and score what is left (LeetCode 1690), on lists of many lengths. Prints the sum of the leads.
#include <bits/stdc++.h>
const int N = 2000, LISTS = 600;
int prefix[N + 1], dp[N + 1][N + 1];
int main() {
  long long sum = 0;
  for (int s = 1; s <= LISTS; s++) {
    int n = N - s;
    for (long long i = 1; i <= n; i++) prefix[i] = prefix[i - 1] + (i * i * 31 + i * s * 977 + s) % 10007 % 1000 + 1;
    for (int l = n - 1; l >= 0; l--)
      for (int r = l + 1; r <= n; r++)
        dp[l][r] = std::max(prefix[r] - prefix[l + 1] - dp[l + 1][r], prefix[r - 1] - prefix[l] - dp[l][r - 1]);
    sum += dp[0][n];
  }
  std::printf("%lld\n", sum);
}
