// Three-row Chomp, with a bitset of the Grundy values seen along each ray. Prints the sum of all Grundy values.
#include <bits/stdc++.h>
const int N = 820, WORDS = 3 * N / 64 + 1;
struct Seen {
  uint64_t word[WORDS] = {};
  void add(int g) { word[g / 64] |= 1ULL << g % 64; }
};
int main() {
  long long sum = 0;
  // first[b, c] has what a bite in the first row reaches, and second[c] what one in the second row does, for this a.
  std::vector<Seen> first((N + 1) * (N + 2) / 2), second(N + 1);
  auto id = [](int b, int c) { return b * (b + 1) / 2 + c; };
  for (int a = 1; a <= N; a++) {
    for (int c = 0; c <= a; c++) first[id(a, c)] = first[id(a - 1, std::min(c, a - 1))];
    for (int b = 0; b <= a; b++) {
      second[b] = b ? second[b - 1] : Seen();
      Seen third;
      for (int c = 0; c <= b; c++) {
        Seen &one = first[id(b, c)], &two = second[c];
        int i = 0;
        uint64_t missing;
        while (!(missing = ~(one.word[i] | two.word[i] | third.word[i]))) i++;
        int g = 64 * i + __builtin_ctzll(missing);
        one.add(g), two.add(g), third.add(g);
        sum += g;
      }
    }
  }
  std::printf("%lld\n", sum);
}
