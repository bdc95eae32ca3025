// Take any card, and score its distance from the last one taken. Memoised on the set and the last. Prints the sum of the leads.
#include <bits/stdc++.h>
const int N = 19, DEALS = 6;
int a[N];
std::vector<int> memo;
int lead(int used, int last) {
  if (used == (1 << N) - 1) return 0;
  int &best = memo[used * N + last];
  if (best == INT_MIN)
    for (int i = 0; i < N; i++)
      if (!(used >> i & 1)) best = std::max(best, std::abs(a[i] - a[last]) - lead(used | 1 << i, i));
  return best;
}
int main() {
  long long sum = 0;
  for (int s = 1; s <= DEALS; s++) {
    for (int i = 1; i <= N; i++) a[i - 1] = (i * i * 37 + s * i * 101 + s) % 1000 + 1;
    memo.assign(N << N, INT_MIN);
    sum += lead(0, 0);
  }
  std::printf("%lld\n", sum);
}
