// Take a stone from another pile than the last (Codeforces 1396B), memoised on the piles in base M + 1. Prints on how many lists the editorial is right.
#include <bits/stdc++.h>
const int M = 8, N = 8;
int n, a[N], place[N + 1];
std::vector<signed char> memo;
bool wins(int piles, int last) {
  signed char &known = memo[(long long)piles * (n + 1) + last + 1];
  if (known < 0) {
    bool result = false;
    for (int i = 0; i < n && !result; i++)
      if (i != last && a[i] > 0) a[i]--, result = !wins(piles - place[i], i), a[i]++;
    known = result;
  }
  return known;
}
int right(int filled, int piles, int sum, int most) {
  if (filled == n) return wins(piles, -1) == (2 * most > sum || sum % 2 == 1);
  int count = 0;
  for (int v = 1; v <= M; v++) a[filled] = v, count += right(filled + 1, piles + v * place[filled], sum + v, std::max(most, v));
  return count;
}
int main() {
  int count = 0;
  for (n = 1; n <= N; n++) {
    place[n - 1] = 1;
    for (int i = n - 2; i >= 0; i--) place[i] = place[i + 1] * (M + 1);
    memo.assign((long long)place[0] * (M + 1) * (n + 1), -1);
    count += right(0, 0, 0, 0);
  }
  std::printf("%d\n", count);
}
