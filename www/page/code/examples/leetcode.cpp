class Solution {
  vector<vector<string>> boards;
  vector<string> board;

  bool isSafe(int row, int col, int n) {
    for (int up = 1; up <= row; up++) {
      if (board[row - up][col] == 'Q') return false;
      if (col - up >= 0 && board[row - up][col - up] == 'Q') return false;
      if (col + up < n && board[row - up][col + up] == 'Q') return false;
    }
    return true;
  }

  void place(int row, int n) {
    if (row == n) {
      boards.push_back(board);
      return;
    }
    for (int col = 0; col < n; col++) {
      if (!isSafe(row, col, n)) continue;
      board[row][col] = 'Q';
      place(row + 1, n);
      board[row][col] = '.';
    }
  }

public:
  vector<vector<string>> solveNQueens(int n) {
    board.assign(n, string(n, '.'));
    place(0, n);
    return boards;
  }
};
