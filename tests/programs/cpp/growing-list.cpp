#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;

bool fits(const vector<int> &queens, int col) {
  int distance = queens.size();
  for (int other : queens)
    if (other == col || abs(other - col) == distance--) return false;
  return true;
}

void print(vector<int> queens) {
  for (int col : queens) cout << string(col, '.') << 'Q' << string(n - col - 1, '.') << '\n';
  cout << '\n';
}

void extend(vector<int> queens) {
  if (queens.size() == n) return print(queens);
  for (int col = 0; col < n; col++) {
    if (!fits(queens, col)) continue;
    vector<int> longer = queens;
    longer.push_back(col);
    extend(longer);
  }
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  cin >> n;
  extend({});
}
