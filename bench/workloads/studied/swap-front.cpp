// Lower the front number and swap it away, memoised on the list in base M + 1. Prints on how many lists the formula is right.
#include <bits/stdc++.h>
const int M = 13, N = 7;
int n, a[N], place[N + 1];
std::vector<signed char> memo;
bool wins(int code) {
  if (a[0] == 0) return false;
  signed char &known = memo[code];
  if (known < 0) {
    bool result = false;
    for (int front = a[0], i = 1; i < n && !result; i++) {
      int other = a[i];
      a[0] = other, a[i] = front - 1;
      result = !wins(code + other - front + (front - 1 - other) * place[i]);
      a[0] = front, a[i] = other;
    }
    known = result;
  }
  return known;
}
int right(int i, int code, int least) {
  if (i < 0) return wins(code) == (a[0] > least);
  int count = 0;
  for (a[i] = 1; a[i] <= M; a[i]++) count += right(i - 1, code + a[i] * place[i], std::min(least, a[i]));
  return count;
}
int main() {
  place[0] = 1;
  for (int i = 0; i < N; i++) place[i + 1] = place[i] * (M + 1);
  int count = 0;
  for (n = 2; n <= N; n++) {
    memo.assign(place[n], -1);
    count += right(n - 1, 0, M);
  }
  std::printf("%d\n", count);
}
