// A rook against a walker in a maze, by retrograde analysis. Prints, over all starts, twice the rook's wins plus the draws.
#include <bits/stdc++.h>
const int N = 56, BOARDS = 20;
int main() {
  long long sum = 0;
  std::vector<signed char> value;
  std::vector<unsigned char> left;
  std::vector<int> queue;
  for (int s = 1; s <= BOARDS; s++) {
    int cell[N][N], m = 0;
    for (int r = 0; r < N; r++)
      for (int c = 0; c < N; c++) cell[r][c] = (r * r * 61 + c * c * 149 + r * c * 23 + s * (r * 7 + c + 3) * 37) % 1009 % 100 < 28 ? -1 : m++;
    auto free = [&](int r, int c) { return 0 <= r && r < N && 0 <= c && c < N && cell[r][c] >= 0; };
    std::vector<std::vector<int>> slides(m), steps(m);
    for (int r = 0; r < N; r++)
      for (int c = 0; c < N; c++)
        if (free(r, c))
          for (auto [dr, dc] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            if (free(r + dr, c + dc)) steps[cell[r][c]].push_back(cell[r + dr][c + dc]);
            for (int y = r + dr, x = c + dc; free(y, x); y += dr, x += dc) slides[cell[r][c]].push_back(cell[y][x]);
          }
    // A position is (turn, resting piece, moving piece), so that the positions before it lie in one row.
    auto id = [&](int turn, int resting, int moving) { return (turn * m + resting) * m + moving; };
    value.assign(2 * m * m, 0);
    left.resize(value.size());
    queue.clear();
    for (int turn = 0; turn < 2; turn++)
      for (int a = 0; a < m; a++)
        for (int b = 0; b < m; b++) {
          int at = id(turn, a, b);
          left[at] = (turn ? steps : slides)[b].size();
          if (a == b || !left[at]) value[at] = -1, queue.push_back(at);
        }
    for (size_t head = 0; head < queue.size(); head++) {
      int at = queue[head], turn = at >= m * m, resting = at / m - turn * m, row = id(!turn, at % m, 0), known = value[at];
      for (int u : (turn ? slides : steps)[resting])
        if (!value[row + u] && (known < 0 || !--left[row + u])) value[row + u] = -known, queue.push_back(row + u);
    }
    for (int at = 0; at < m * m; at++) sum += 1 + value[at];
  }
  std::printf("%lld\n", sum);
}
