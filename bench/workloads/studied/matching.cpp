// Remove pairs of matching cards (AtCoder ABC354 E), memoised on the mask of cards left. Prints the sum of the deals that the first player wins.
#include <bits/stdc++.h>
const int N = 26, DEALS = 24;
unsigned partners[N];
std::vector<signed char> memo;
bool wins(unsigned left) {
  if (memo[left] >= 0) return memo[left];
  for (unsigned first = left; first; first &= first - 1)
    for (unsigned second = partners[__builtin_ctz(first)] & left; second; second &= second - 1)
      if (!wins(left ^ (first & -first) ^ (second & -second))) return memo[left] = true;
  return memo[left] = false;
}
int side(int i, int s) { return (i * i * 131 + i * s * 719 + s * s * 37) % 1009 % (8 + s / 2 % 5) + 1; }
int main() {
  int sum = 0;
  for (int s = 1; s <= DEALS; s++) {
    for (int i = 0; i < N; i++) {
      partners[i] = 0;
      for (int j = i + 1; j < N; j++)
        if (side(i + 1, 2 * s) == side(j + 1, 2 * s) || side(i + 1, 2 * s + 1) == side(j + 1, 2 * s + 1)) partners[i] |= 1u << j;
    }
    memo.assign(1u << N, -1);
    if (wins((1u << N) - 1)) sum += s;
  }
  std::printf("%d\n", sum);
}
