int queens[16];

bool fits(int row, int col) {
  for (int r = 0; r < row; r++)
    if (queens[r] == col || abs(queens[r] - col) == row - r) return false;
  return true;
}

void collect(int n, int row, char ***boards, int *count) {
  if (row == n) {
    char **board = boards[(*count)++] = malloc(n * sizeof(char *));
    for (int r = 0; r < n; r++) {
      board[r] = memset(calloc(n + 1, 1), '.', n);
      board[r][queens[r]] = 'Q';
    }
    return;
  }
  for (int col = 0; col < n; col++) {
    if (!fits(row, col)) continue;
    queens[row] = col;
    collect(n, row + 1, boards, count);
  }
}

/* There is no main() here. */
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
  char ***boards = malloc(400000 * sizeof(char **));
  *returnSize = 0;
  collect(n, 0, boards, returnSize);
  *returnColumnSizes = malloc(*returnSize * sizeof(int));
  for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = n;
  return boards;
}
