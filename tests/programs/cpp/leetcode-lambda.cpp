class Solution {
  int ways = 0;

public:
  int totalNQueens(int n) {
    vector<int> file(n), up(2 * n), down(2 * n);
    auto dfs = [&, this](this auto &&dfs, int row) -> void {
      if (row == n) {
        ways++;
        return;
      }
      for (int col = 0; col < n; col++) {
        if (file[col] || up[row + col] || down[row - col + n]) continue;
        file[col] = up[row + col] = down[row - col + n] = 1;
        dfs(row + 1);
        file[col] = up[row + col] = down[row - col + n] = 0;
      }
    };
    dfs(0);
    return ways;
  }
};
