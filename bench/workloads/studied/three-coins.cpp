// Slide three coins to the left (POJ 1704), bottom-up with a stamped mex along each ray. Prints on how many inputs the xor of the gaps is right.
#include <bits/stdc++.h>
const int N = 400;
short grundy[N + 1][N + 1][N + 1];  // Indexed by b, a, c, so that the ray of c is contiguous.
short alongA[N + 1], alongB[N + 1][N + 1];  // Copies of the other two rays for the current c.
int seen[3 * N];
int main() {
  int right = 0, stamp = 0;
  for (int c = 3; c <= N; c++)
    for (int b = 2; b < c; b++)
      for (int a = 1; a < b; a++) {
        stamp++;
        for (int x = 1; x < a; x++) seen[alongA[x]] = stamp;
        for (int x = a + 1; x < b; x++) seen[alongB[a][x]] = stamp;
        for (int x = b + 1; x < c; x++) seen[grundy[b][a][x]] = stamp;
        int mex = 0;
        while (seen[mex] == stamp) mex++;
        grundy[b][a][c] = alongB[a][b] = alongA[a] = mex;
        right += mex == ((a - 1) ^ (c - b - 1));
      }
  std::printf("%d\n", right);
}
