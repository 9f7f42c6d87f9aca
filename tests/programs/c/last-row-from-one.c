#include <stdio.h>

int at[16], shown;

main() {
  int n;
  printf("How many queens? ");
  scanf("%d", &n);
  extend(1, n);
  printf("\nTotal: %d\n", shown);
}

int allowed(int row, int file) {
  int above;
  for (above = 1; above < row; above++)
    if (at[above] == file || abs(at[above] - file) == row - above) return 0;
  return 1;
}

void extend(int row, int n) {
  int file, r;
  for (file = 1; file <= n; file++) {
    if (allowed(row, file)) {
      at[row] = file;
      if (row < n) {
        extend(row + 1, n);
      } else {
        shown++;
        printf("\n");
        for (r = 1; r <= n; r++) printf("%d ", at[r]);
      }
    }
  }
}
