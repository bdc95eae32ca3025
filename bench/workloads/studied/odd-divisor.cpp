// Divide by an odd divisor or subtract 1: each lost number marks those that lead to it. Prints on how many inputs the formula is right.
#include <bits/stdc++.h>
const int N = 450000000;
std::bitset<N + 2> wins;
std::bitset<N / 4 + 1> composite;  // bit i stands for 2i + 1
int main() {
  for (long long p = 3; p * p <= N / 2; p += 2)
    if (!composite[p / 2])
      for (long long v = p * p; v <= N / 2; v += 2 * p) composite[v / 2] = true;
  int right = 0;
  for (int n = 1; n <= N; n++) {
    if (!wins[n]) {
      wins[n + 1] = true;
      for (long long v = 3LL * n; v <= N; v += 2LL * n) wins[v] = true;
    }
    right += wins[n] == (n == 2 || !((n & (n - 1)) == 0 || (n % 4 == 2 && !composite[n / 4])));
  }
  std::printf("%d\n", right);
}
