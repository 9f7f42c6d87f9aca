#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n, x[20], row = 0, total = 0;
  scanf("%d", &n);
  x[0] = -1;
  while (row >= 0) {
    if (++x[row] == n) {
      row--;
      continue;
    }
    int k = 0;
    while (k < row && x[k] != x[row] && abs(x[k] - x[row]) != row - k) k++;
    if (k < row) continue;
    if (row == n - 1) total++;
    else x[++row] = -1;
  }
  printf("%d\n", total);
}
