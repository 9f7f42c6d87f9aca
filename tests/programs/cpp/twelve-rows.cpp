#include <iostream>
#include <vector>

struct Counter {
  int n, total = 0;
  std::vector<int> col = std::vector<int>(12);

  void place(int row, int files, int left, int right) {
    total += row == n;
    for (int c = 0; c < n; c++) {
      if ((files | left | right) >> c & 1) continue;
      this->col[row] = c;
      place(row + 1, files | 1 << c, (left | 1 << c) << 1, (right | 1 << c) >> 1);
    }
  }
};

int main() {
  Counter counter;
  std::cin >> counter.n;
  counter.place(0, 0, 0, 0);
  std::cout << counter.total << "\n";
}
