// King and rook against king, by retrograde analysis. Prints the sum of the half-moves to mate over White's won starts.
#include <bits/stdc++.h>
const int N = 16, C = N * N;
int X[C], Y[C];
std::vector<int> steps[C];
bool near(int p, int q) { return std::abs(X[p] - X[q]) <= 1 && std::abs(Y[p] - Y[q]) <= 1; }
bool sees(int r, int p, int k) {
  if (X[r] == X[p]) return r != p && !(X[k] == X[r] && (r < k) == (k < p));
  return Y[r] == Y[p] && !(Y[k] == Y[r] && (r < k) == (k < p));
}
int id(int k, int r, int b) { return (k * C + b) * C + r; }
int main() {
  for (int p = 0; p < C; p++) X[p] = p / N, Y[p] = p % N;
  for (int p = 0; p < C; p++)
    for (int q = 0; q < C; q++)
      if (p != q && near(p, q)) steps[p].push_back(q);
  std::vector<unsigned char> left(C * C * C), won(C * C * C);  // Black's moves not yet refuted; White's wins
  std::vector<int> lost, next;
  for (int k = 0; k < C; k++)
    for (int b = 0; b < C; b++)
      if (!near(k, b))
        for (int r = 0; r < C; r++)
          if (r != k && r != b) {
            int moves = 0;
            for (int p : steps[b]) moves += !near(p, k) && !sees(r, p, k);
            left[id(k, r, b)] = moves;
            if (!moves && sees(r, b, k)) lost.push_back(id(k, r, b));
          }
  long long sum = 0;
  for (int depth = 1; !lost.empty(); depth += 2, lost.swap(next), next.clear())
    for (int p : lost) {
      int k = p / C / C, b = p / C % C, r = p % C;
      auto win = [&](int k, int r) {
        if (won[id(k, r, b)] || sees(r, b, k)) return;
        won[id(k, r, b)] = 1, sum += depth;
        for (int from : steps[b])
          if (from != r && !near(from, k) && !--left[id(k, r, from)]) next.push_back(id(k, r, from));
      };
      for (int from : steps[k])
        if (from != r && !near(from, b)) win(from, r);
      auto slide = [&](int step, int room) {
        for (int from = r + step; room-- && from != k && from != b; from += step) win(k, from);
      };
      slide(-1, Y[r]), slide(1, N - 1 - Y[r]), slide(-N, X[r]), slide(N, N - 1 - X[r]);
    }
  std::printf("%lld\n", sum);
}
