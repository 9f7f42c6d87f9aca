#include <iostream>
#include <set>
#include <unordered_set>

struct Search {
  int n;
  std::set<int> files;
  std::unordered_set<int> sums, differences;

  int from(int row) {
    if (row == n) return 1;
    int ways = 0;
    for (int col = 0; col < n; col++) {
      if (files.count(col) || sums.count(row + col) || differences.count(row - col)) continue;
      files.insert(col), sums.insert(row + col), differences.insert(row - col);
      ways += from(row + 1);
      files.erase(col), sums.erase(row + col), differences.erase(row - col);
    }
    return ways;
  }
};

int main() {
  Search search;
  std::cout << "N: ";
  std::cin >> search.n;
  std::cout << search.from(0) << std::endl;
}
