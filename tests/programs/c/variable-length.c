#include <stdio.h>
#include <string.h>

int count(int n, char board[n][n], int row) {
  if (row == n) return 1;
  int ways = 0;
  for (int col = 0; col < n; col++) {
    int hit = 0;
    for (int up = 1; up <= row; up++) {
      hit |= board[row - up][col] == 'Q';
      hit |= col >= up && board[row - up][col - up] == 'Q';
      hit |= col + up < n && board[row - up][col + up] == 'Q';
    }
    if (hit) continue;
    board[row][col] = 'Q';
    ways += count(n, board, row + 1);
    board[row][col] = '.';
  }
  return ways;
}

int main(void) {
  int n;
  scanf("%d", &n);
  char board[n][n];
  memset(board, '.', sizeof board);
  printf("%d\n", count(n, board, 0));
}
