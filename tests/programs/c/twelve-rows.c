#include <stdio.h>

int n, total, col[12];

void place(int row, int files, int left, int right) {
  if (row == n) {
    total++;
    return;
  }
  for (int c = 0; c < n; c++) {
    if ((files | left | right) >> c & 1) continue;
    col[row] = c;
    place(row + 1, files | 1 << c, (left | 1 << c) << 1, (right | 1 << c) >> 1);
  }
}

int main(void) {
  scanf("%d", &n);
  place(0, 0, 0, 0);
  printf("%d\n", total);
}
