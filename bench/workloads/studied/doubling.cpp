// Add one or double without passing e, from e down to 1 for each e. Prints on how many inputs the formula is right.
#include <bits/stdc++.h>
const int E = 58000;
bool good(int s, int e) { return e % 2 ? s % 2 == 0 : 2 * s > e ? s % 2 == 1 : 4 * s > e || good(s, e / 4); }
char wins[E + 1];
int main() {
  long long right = 0;
  for (int e = 1; e <= E; e++) {
    bool next = true;
    for (int s = e; s >= 1; s--) {
      wins[s] = next = !next || (2 * s <= e && !wins[2 * s]);
      right += next == good(s, e);
    }
  }
  std::printf("%lld\n", right);
}
