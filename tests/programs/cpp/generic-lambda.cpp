#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

signed main() {
  int n, total = 0;
  cin >> n;
  bitset<32> file, up, down;
  auto dfs = [&](auto &&self, int row) -> void {
    if (row == n) {
      total++;
      return;
    }
    rep(col, n) {
      if (file[col] || up[row + col] || down[row - col + n]) continue;
      file[col] = up[row + col] = down[row - col + n] = 1;
      self(self, row + 1);
      file[col] = up[row + col] = down[row - col + n] = 0;
    }
  };
  dfs(dfs, 0);
  cout << total << endl;
}
