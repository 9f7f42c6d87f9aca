#include <string>
#include <vector>

using namespace std;

int below(vector<vector<int>> &board, int row) {
  int n = board.size(), ways = row == n;
  for (int col = 0; row < n && col < n; col++) {
    bool hit = false;
    for (int up = 1; up <= row; up++)
      for (int x : {col - up, col, col + up}) hit |= x >= 0 && x < n && board[row - up][x];
    if (hit) continue;
    board[row][col] = 1;
    ways += below(board, row + 1);
    board[row][col] = 0;
  }
  return ways;
}

int solution(int n) {
  vector<vector<int>> board(n, vector<int>(n));
  return below(board, 0);
}
