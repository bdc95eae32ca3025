// A knight that must approach the corner, bottom-up by anti-diagonals. Checks the pattern, and prints the number of cases.
#include <bits/stdc++.h>
const int N = 1560;
bool lost[2 * N + 5][N + 5];  // by x + y + 1 and x + 1; false off the board
bool cold(int n, int x, int y) {
  if (n % 4 == 1 && std::max(x, y) == n) return std::abs(x - y) != 1;
  if (n % 4 == 0 && x == n && y == n) return true;
  return (x - 1) % 4 < 2 && (y - 1) % 4 < 2;
}
int main() {
  long long cases = 0;
  for (int n = 1; n <= N; n++)
    for (int d = 2; d <= 2 * n; d++) {
      const bool *near = lost[d], *far = lost[d - 2];
      for (int x = std::max(1, d - n); x <= std::min(n, d - 1); x++) {
        bool wins = near[x - 1] | far[x - 1] | near[x + 2] | far[x];
        lost[d + 1][x + 1] = !wins;
        if (wins == cold(n, x, d - x)) return std::printf("false at %d %d %d\n", n, x, d - x), 1;
        cases++;
      }
    }
  std::printf("%lld\n", cases);
}
