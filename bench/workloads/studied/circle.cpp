// Take from the piles of a circle in turn (Codeforces 1695B), memoised on the piles in octal. Prints on how many lists the editorial is right.
#include <bits/stdc++.h>
const int M = 7, N = 8;
int n, a[N];
std::vector<signed char> memo;
bool wins(int piles, int i) {
  signed char &known = memo[(long long)piles * n + i];
  if (known < 0) {
    bool result = false;
    for (int have = piles >> 3 * i & 7, y = 0; y < have && !result; y++) result = !wins(piles - ((have - y) << 3 * i), (i + 1) % n);
    known = result;
  }
  return known;
}
int right(int filled, int piles) {
  if (filled == n) return wins(piles, 0) == (n % 2 == 1 || (std::min_element(a, a + n) - a) % 2 == 1);
  int count = 0;
  for (a[filled] = 1; a[filled] <= M; a[filled]++) count += right(filled + 1, piles | a[filled] << 3 * filled);
  return count;
}
int main() {
  int count = 0;
  for (n = 1; n <= N; n++) {
    memo.assign((long long)n << 3 * n, -1);
    count += right(0, 0);
  }
  std::printf("%d\n", count);
}
