// Step right or up inside a circle (Codeforces 1451D), bottom-up on one row. Prints on how many inputs the editorial is right.
#include <bits/stdc++.h>
const int D = 2200;
int main() {
  int right = 0;
  std::vector<char> wins;
  for (int d = 1; d <= D; d++)
    for (int k = 1; k <= d; k++) {
      wins.assign(d / k + 2, 1);  // A point outside counts as won, so no move goes there.
      for (int i = d / k; i >= 0; i--) {
        char above = 1, *row = wins.data();
        for (int j = int(std::sqrt(d * d - i * k * i * k)) / k; j >= 0; j--) row[j] = above = (row[j] & above) ^ 1;
      }
      int z = int(std::sqrt(d * d / 2)) / k * k;
      right += wins[0] == (z * z + (z + k) * (z + k) <= d * d);
    }
  std::printf("%d\n", right);
}
