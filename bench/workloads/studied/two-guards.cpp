// Two guards chase a thief on a digraph, by retrograde analysis. Prints, over all starts, twice the guards' wins plus the draws.
#include <bits/stdc++.h>
const int N = 251, TOWNS = 9;
int id(int t, int p, int q, int turn) { return ((t * N + p) * N + q) * 2 + turn; }
int main() {
  long long sum = 0;
  std::vector<signed char> value(2 * N * N * N), left(value.size());
  std::vector<int> queue;
  queue.reserve(value.size());
  for (int s = 1; s <= TOWNS; s++) {
    std::vector<int> before[N], out(N);
    for (int u = 1; u <= N; u++)
      for (int v : std::set<int>{u % N, (u * u + s) % N, (u * 7 + s * 3) % N})
        if (v != u - 1) before[v].push_back(u - 1), out[u - 1]++;
    queue.clear();
    for (int t = 0; t < N; t++)
      for (int p = 0; p < N; p++)
        for (int q = 0; q < N; q++)
          for (int turn = 0; turn < 2; turn++) {
            int at = id(t, p, q, turn);
            left[at] = turn ? out[p] + out[q] : out[t];
            value[at] = t == p || t == q ? (turn ? 1 : -1) : t == 0 ? (turn ? -1 : 1) : 0;
            if (value[at]) queue.push_back(at);
          }
    for (size_t head = 0; head < queue.size(); head++) {
      int at = queue[head], q = at / 2 % N, p = at / 2 / N % N, t = at / 2 / N / N, known = value[at];
      auto reach = [&](int from) {
        if (!value[from] && (known < 0 || !--left[from])) value[from] = -known, queue.push_back(from);
      };
      if (at & 1) {
        for (int u : before[t]) reach(id(u, p, q, 0));
      } else {
        for (int u : before[p]) reach(id(t, u, q, 1));
        for (int u : before[q]) reach(id(t, p, u, 1));
      }
    }
    for (size_t at = 0; at < value.size(); at += 2) sum += 1 - value[at];
  }
  std::printf("%lld\n", sum);
}
