#include <stdio.h>

int n, total, file[15], up[30], down[30];

void place(int row) {
  if (row == n) {
    total++;
    return;
  }
  for (int c = 0; c < n; c++) {
    if (file[c] || up[row + c] || down[row - c + n]) continue;
    file[c] = up[row + c] = down[row - c + n] = 1;
    place(row + 1);
    up[row + c] = down[row - c + n] = 0;
  }
}

int main(void) {
  scanf("%d", &n);
  place(0);
  printf("%d\n", total);
}
