// Grundy values of three bowls whose beans move to the right, with a bitset of the values on each ray. Prints their sum.
#include <bits/stdc++.h>
using U = unsigned long long;
const int N = 760, WORDS = 2 * N / 64 + 1;  // a position has at most 2 * N moves
U ab[N + 1][N + 1][WORDS], ac[N + 1][N + 1][WORDS], bc[N + 1][WORDS], eat[WORDS];
int main() {
  long long sum = 0;
  for (int a = 0; a <= N; a++) {
    std::memset(bc, 0, sizeof bc);
    for (int b = 0; a + b <= N; b++) {
      std::memset(eat, 0, sizeof eat);
      int full = 0;  // the words of eat before this one are all ones
      for (int c = 0; a + b + c <= N; c++) {
        U *p = ab[a + b][c], *q = ac[b][a + c], *r = bc[b + c], unseen;
        while (!~eat[full]) full++;
        int w = full;
        while (!(unseen = ~(p[w] | q[w] | r[w] | eat[w]))) w++;
        U bit = unseen & -unseen;
        p[w] |= bit, q[w] |= bit, r[w] |= bit, eat[w] |= bit;
        sum += 64 * w + __builtin_ctzll(bit);
      }
    }
  }
  std::printf("%lld\n", sum);
}
