#include <fstream>
#include <iostream>
using namespace std;

int count_from(int row, int n, bool *file, bool *up, bool *down) {
  if (row == n) return 1;
  int ways = 0;
  for (register int col = 0; col < n; col++) {
    if (file[col] || up[row + col] || down[row - col + n]) continue;
    file[col] = up[row + col] = down[row - col + n] = true;
    ways += count_from(row + 1, n, file, up, down);
    file[col] = up[row + col] = down[row - col + n] = false;
  }
  return ways;
}

int main() {
  int n;
  ifstream in("/dev/stdin");
  in >> n;
  bool file[n] = {false}, up[2 * n] = {0};
  bool *down = new bool[2 * n]();
  cout << count_from(0, n, file, up, down) << endl;
  delete[] down;
}
