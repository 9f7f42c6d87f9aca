#include <iostream>
using namespace std;

// With GCC's <iostream>, none of these is taken.
int n, count, map[15][15], y1;

void cover(int row, int col, int change) {
  for (y1 = row + 1; y1 < n; y1++) {
    int away = y1 - row;
    map[y1][col] += change;
    if (col >= away) map[y1][col - away] += change;
    if (col + away < n) map[y1][col + away] += change;
  }
}

void queue(int row) {
  if (row == n) {
    count++;
    return;
  }
  for (int col = 0; col < n; col++) {
    if (map[row][col]) continue;
    cover(row, col, 1);
    queue(row + 1);
    cover(row, col, -1);
  }
}

int main() {
  cin >> n;
  queue(0);
  cout << "count: " << count << "\n";
}
