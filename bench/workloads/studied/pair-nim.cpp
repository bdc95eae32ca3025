// Grundy values of three piles with four kinds of take, by plain mex. Prints their sum.
#include <bits/stdc++.h>
const int N = 220;
short g[N + 1][N + 1][N + 1];
int seen[4 * N + 2];
int main() {
  long long sum = 0;
  int stamp = 0;
  for (int a = 0; a <= N; a++)
    for (int b = 0; b <= N; b++)
      for (int c = 0; c <= N; c++) {
        stamp++;
        for (int x = 0; x < a; x++) seen[g[x][b][c]] = stamp;
        for (int t = 1, most = std::min(b, c); t <= most; t++) seen[g[a][b - t][c - t]] = stamp;
        for (int t = 1, most = std::min(a, b / 2); t <= most; t++) seen[g[a - t][b - 2 * t][c]] = stamp;
        for (int t = 1, most = std::min(c, 25); t <= most; t++) seen[g[a][b][c - t]] = stamp;
        int mex = 0;
        while (seen[mex] == stamp) mex++;
        sum += g[a][b][c] = mex;
      }
  std::printf("%lld\n", sum);
}
