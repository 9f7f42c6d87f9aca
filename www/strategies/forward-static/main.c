#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long Mask;

int N, col[32];
long long ans;
const unsigned allowed[] = {MASKS}; // @puzzle
static Mask open[32];

void InputData(void) {
  if (scanf("%d", &N) != 1 || N < 1 || N > 32) exit(1);
}

bool Filter(int row, const Mask before[]) {
  bool alive = true;
  Mask bit = 1ULL << col[row];
  for (int r = row + 1; r < N; r++) {
    int d = r - row;
    open[r] = before[r] & ~(bit | bit >> d | bit << d);
    if (open[r] == 0) alive = false;
  }
  return alive;
}

void Dfs(int row) {
  if (row == N) {
    ans++; // @solution
    return;
  }
  Mask choices = open[row]; // @choose
  Mask before[32];
  memcpy(before, open, sizeof open);
  for (int i = 0; i < N; i++) { // @backtrack
    if ((choices >> i & 1) == 0) continue;
    col[row] = i; // @try
    bool alive = Filter(row, before); // @filter
    if (!alive) continue; // @prune
    Dfs(row + 1); // @place
  }
}

int main(void) {
  InputData();
  for (int r = 0; r < N; r++) open[r] = (1ULL << N) - 1;
  for (int r = 0; r < N; r++) open[r] &= allowed[r]; // @puzzle
  Dfs(0); // @start
  printf("%lld\n", ans); // @done
  return 0;
}
