// Take one end for free or three for a fee (after AtCoder ABC303 G), by interval length on rolling rows. Prints the sum of the scores.
#include <bits/stdc++.h>
const int N = 3000, ROWS = 400;
int prefix[N + 1], rest[4][N + 1];  // rest[length % 4][l] is the interval's sum plus its score.
int main() {
  long long total = 0;
  for (int s = 1; s <= ROWS; s++) {
    int fee = 900 + s;
    for (long long i = 1; i <= N; i++) prefix[i] = prefix[i - 1] + (i * i * 53 + i * s * 613 + s * 17) % 20011 % 1000 + 1;
    std::memset(rest, 0, sizeof rest);
    for (int length = 1; length <= N; length++) {
      int *now = rest[length & 3], *one = rest[(length - 1) & 3], *three = rest[(length - 3) & 3];
      for (int l = 0; l + length <= N; l++) {
        int least = std::min(one[l], one[l + 1]);
        if (length >= 3) least = std::min(least, fee + std::min(std::min(three[l], three[l + 1]), std::min(three[l + 2], three[l + 3])));
        now[l] = 2 * (prefix[l + length] - prefix[l]) - least;
      }
    }
    total += rest[N & 3][0] - prefix[N];
  }
  std::printf("%lld\n", total);
}
