// Merge neighbours by max or min, with a table for each length over all lists in base M.
// Checks that the result is the median, and prints the number of cases.
#include <bits/stdc++.h>
const int M = 8, N = 9;
int main() {
  std::vector<unsigned char> high(M), low(M);  // the result with Max or Min to move
  for (int v = 0; v < M; v++) high[v] = low[v] = v;
  long long cases = M;
  int power[N + 1] = {1};
  for (int i = 1; i <= N; i++) power[i] = power[i - 1] * M;
  for (int n = 2; n <= N; n++) {
    std::vector<unsigned char> newHigh(n < N ? power[n] : 0), newLow(n < N ? power[n] : 0);
    int a[N + 1] = {}, count[M] = {n};
    for (int code = 0; code < power[n]; code++) {
      int best = 0, worst = M, dropThis = code / M;  // the code of the list without a[i]
      for (int i = 0; i + 1 < n; i++) {
        int dropNext = dropThis + (a[i] - a[i + 1]) * power[i];
        best = std::max<int>(best, low[std::max(dropThis, dropNext)]);
        if (n < N) worst = std::min<int>(worst, high[std::min(dropThis, dropNext)]);
        dropThis = dropNext;
      }
      if (n < N) newHigh[code] = best, newLow[code] = worst;
      int median = 0;
      for (int upTo = count[0]; upTo <= n / 2;) upTo += count[++median];
      if (best != median) return std::printf("false at length %d, code %d\n", n, code), 1;
      cases++;
      int i = 0;
      for (; a[i] == M - 1; i++) a[i] = 0, count[M - 1]--, count[0]++;
      count[a[i]]--, count[++a[i]]++;
    }
    high.swap(newHigh), low.swap(newLow);
  }
  std::printf("%lld\n", cases);
}
