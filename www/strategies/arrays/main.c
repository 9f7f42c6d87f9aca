#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int N, col[32];
long long ans;
const unsigned allowed[] = {MASKS}; // @puzzle
bool usedCol[32], usedSum[63], usedDiff[63];

void InputData(void) {
  if (scanf("%d", &N) != 1 || N < 1 || N > 32) exit(1);
}

void Dfs(int row) {
  if (row == N) {
    ans++; // @solution
    return;
  }
  for (int i = 0; i < N; i++) {
    if (!(allowed[row] >> i & 1)) continue; // @puzzle
    col[row] = i; // @try
    bool used = usedCol[i] // @lookup
      || usedSum[row + i] // @lookup
      || usedDiff[row - i + N - 1]; // @lookup
    if (used) continue; // @prune
    usedCol[i] = true; // @place
    usedSum[row + i] = true; // @place
    usedDiff[row - i + N - 1] = true; // @place
    Dfs(row + 1); // @place
    usedCol[i] = false; // @backtrack
    usedSum[row + i] = false; // @backtrack
    usedDiff[row - i + N - 1] = false; // @backtrack
  }
}

int main(void) {
  InputData();
  Dfs(0); // @start
  printf("%lld\n", ans); // @done
  return 0;
}
