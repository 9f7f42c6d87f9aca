#include <stdio.h>
#include <stdlib.h>

typedef unsigned long long Mask;

int N, col[32];
long long ans;
const unsigned allowed[] = {MASKS}; // @puzzle
Mask all;

void InputData(void) {
  if (scanf("%d", &N) != 1 || N < 1 || N > 32) exit(1);
}

void Dfs(int row, Mask cols, Mask left, Mask right) {
  if (row == N) {
    ans++; // @solution
    return;
  }
  Mask open = all & ~(cols | left | right); // @mask
  open &= allowed[row]; // @puzzle @mask
  for (; open != 0; open &= open - 1) { // @backtrack
    int i = __builtin_ctzll(open); // @try
    col[row] = i; // @try
    Mask bit = 1ULL << i; // @try
    Dfs(row + 1, cols | bit, // @place
      (left | bit) >> 1, (right | bit) << 1); // @place
  }
}

int main(void) {
  InputData();
  all = (1ULL << N) - 1;
  Dfs(0, 0, 0, 0); // @start
  printf("%lld\n", ans); // @done
  return 0;
}
