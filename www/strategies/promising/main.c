#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int N, col[32];
long long ans;
const unsigned allowed[] = {MASKS}; // @puzzle

void InputData(void) {
  if (scanf("%d", &N) != 1 || N < 1 || N > 32) exit(1);
}

bool Promising(int row) {
  bool safe = true;
  for (int k = 0; k < row; k++) {
    if (col[k] == col[row]) safe = false; // @column
    if (row - k == abs(col[row] - col[k])) safe = false; // @diagonal
  }
  return safe;
}

void Dfs(int row) {
  if (row == N) {
    ans++; // @solution
    return;
  }
  for (int i = 0; i < N; i++) { // @backtrack
    if (!(allowed[row] >> i & 1)) continue; // @puzzle
    col[row] = i; // @try
    if (!Promising(row)) continue; // @prune
    Dfs(row + 1); // @place
  }
}

int main(void) {
  InputData();
  Dfs(0); // @start
  printf("%lld\n", ans); // @done
  return 0;
}
