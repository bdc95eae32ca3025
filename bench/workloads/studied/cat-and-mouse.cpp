// Cat and mouse (LeetCode 913) on sparse graphs, by retrograde analysis. Prints, over all starts, twice the cat's wins plus the draws.
#include <bits/stdc++.h>
const int N = 2000, GRAPHS = 8;
int main() {
  long long sum = 0;
  for (int s = 1; s <= GRAPHS; s++) {
    std::vector<std::vector<int>> next(N + 1);
    auto join = [&](int u, int v) { next[u].push_back(v), next[v].push_back(u); };
    for (int v = 2; v <= N; v++) {
      join(v / 2, v);
      if (int u = (v * v * 7 + s * v) % (v - 1) + 1; (v + s) % 3 == 0 && u != v / 2) join(u, v);
    }
    auto id = [](int m, int c, int turn) { return (m * (N + 1) + c) * 2 + turn; };
    std::vector<signed char> value(id(N, N, 1) + 1);
    std::vector<short> left(value.size());
    std::vector<int> queue;
    for (int m = 1; m <= N; m++)
      for (int c = 2; c <= N; c++)
        for (int turn = 0; turn < 2; turn++) {
          int p = id(m, c, turn);
          left[p] = turn ? next[c].size() - std::count(next[c].begin(), next[c].end(), 1) : next[m].size();
          value[p] = m == 1 ? (turn ? -1 : 1) : m == c ? (turn ? 1 : -1) : left[p] ? 0 : -1;
          if (value[p]) queue.push_back(p);
        }
    for (size_t head = 0; head < queue.size(); head++) {
      int p = queue[head], mover = !(p & 1), m = p / 2 / (N + 1), c = p / 2 % (N + 1);
      for (int from : next[mover ? c : m]) {
        if (mover && from == 1) continue;
        int q = mover ? id(m, from, 1) : id(from, c, 0);
        if (!value[q] && (value[p] < 0 || !--left[q])) value[q] = -value[p], queue.push_back(q);
      }
    }
    for (int m = 1; m <= N; m++)
      for (int c = 2; c <= N; c++) sum += 1 - value[id(m, c, 0)];
  }
  std::printf("%lld\n", sum);
}
