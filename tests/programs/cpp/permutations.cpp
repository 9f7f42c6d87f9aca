#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int main() {
  int n, total = 0;
  scanf("%d", &n);
  std::vector<int> queens(n);
  std::iota(queens.begin(), queens.end(), 0);
  do {
    bool peaceful = true;
    for (int a = 0; a < n; a++)
      for (int b = 0; b < a; b++) peaceful &= abs(queens[a] - queens[b]) != a - b;
    total += peaceful;
  } while (std::next_permutation(queens.begin(), queens.end()));
  printf("%d\n", total);
}
