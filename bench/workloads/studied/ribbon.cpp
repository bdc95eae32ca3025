// Cut a ribbon and keep a piece: interval DP, with a transposed copy so that both scans are contiguous. Prints the sum of the leads.
#include <bits/stdc++.h>
#pragma GCC optimize("O3")
const int N = 800, RIBBONS = 190;
int a[N], from[N][N], to[N][N];
int main() {
  long long sum = 0;
  for (int s = 1; s <= RIBBONS; s++) {
    for (int i = 1; i <= N; i++) a[i - 1] = (1LL * i * i * 271 + 1LL * i * s * 5381 + s * 97) % 99991 + 1;
    for (int l = N - 1; l >= 0; l--)
      for (int r = l + 1; r < N; r++) {
        int best = INT_MIN;
        for (int k = l; k < r; k++) {
          int left = __builtin_abs(a[l] - a[k]) - to[r][k + 1], right = __builtin_abs(a[k + 1] - a[r]) - from[l][k];
          int better = left > right ? left : right;
          best = best > better ? best : better;
        }
        from[l][r] = to[r][l] = best;
      }
    sum += from[0][N - 1];
  }
  std::printf("%lld\n", sum);
}
