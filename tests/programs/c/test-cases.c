#include <stdio.h>

struct Board {
  int n, ways;
  char file[14], rising[27], falling[27];
};

void mark(struct Board *b, int row, int col, char taken) {
  b->file[col] = b->rising[row + col] = b->falling[row - col + b->n - 1] = taken;
}

void descend(struct Board *b, int row) {
  if (row == b->n) {
    b->ways++;
    return;
  }
  for (int col = 0; col < b->n; col++) {
    if (b->file[col] || b->rising[row + col] || b->falling[row - col + b->n - 1]) continue;
    mark(b, row, col, 1);
    descend(b, row + 1);
    mark(b, row, col, 0);
  }
}

int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int test = 1; test <= cases; test++) {
    struct Board board = {0};
    scanf("%d", &board.n);
    descend(&board, 0);
    printf("#%d %d\n", test, board.ways);
  }
}
