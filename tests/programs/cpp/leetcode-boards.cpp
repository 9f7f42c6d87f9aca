class Solution {
  vector<vector<string>> found;
  vector<bool> file, up, down;

  void extend(vector<string> &board, int row) {
    int n = board.size();
    if (row == n) {
      found.push_back(board);
      return;
    }
    for (int col = 0; col < n; ++col) {
      if (file[col] || up[row + col] || down[row - col + n - 1]) continue;
      file[col] = up[row + col] = down[row - col + n - 1] = true;
      board[row][col] = 'Q';
      extend(board, row + 1);
      board[row][col] = '.';
      file[col] = up[row + col] = down[row - col + n - 1] = false;
    }
  }

public:
  vector<vector<string>> solveNQueens(int n) {
    file.assign(n, false);
    up = down = vector<bool>(2 * n - 1);
    vector<string> board(n, string(n, '.'));
    extend(board, 0);
    return found;
  }
};
