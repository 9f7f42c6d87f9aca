// This passes every small test. Will it pass a judge's?
#include <stdio.h>

int n, count, col[12];
int usedCol[20], usedSum[40], usedDiff[40];

void solve(int row) {
  if (row == n) {
    count++;
    return;
  }
  for (int c = 0; c < n; c++) {
    if (usedCol[c] || usedSum[row + c] || usedDiff[row - c + n]) continue;
    col[row] = c;
    usedCol[c] = usedSum[row + c] = usedDiff[row - c + n] = 1;
    solve(row + 1);
    usedCol[c] = usedSum[row + c] = usedDiff[row - c + n] = 0;
  }
}

int main(void) {
  scanf("%d", &n);
  solve(0);
  printf("%d\n", count);
}
