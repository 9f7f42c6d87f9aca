#include <stdio.h>
#include <stdlib.h>

static int clashes(const int *queens, int row, int col) {
  for (int r = 0; r < row; r++)
    if (queens[r] == col || abs(queens[r] - col) == row - r) return 1;
  return 0;
}

static void search(int *queens, int n, int row, long long *total) {
  if (row == n) {
    ++*total;
    return;
  }
  for (int col = 0; col < n; col++) if (!clashes(queens, row, col)) queens[row] = col, search(queens, n, row + 1, total);
}

int main(void) {
  int n;
  long long total = 0;
  if (scanf("%d", &n) != 1) return 1;
  int *queens = calloc(n, sizeof *queens);
  search(queens, n, 0, &total);
  free(queens);
  printf("%lld\n", total);
  return 0;
}
