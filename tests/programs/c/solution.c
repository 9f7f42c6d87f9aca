#include <stdio.h>

int ways(unsigned all, unsigned files, unsigned left, unsigned right) {
  if (files == all) return 1;
  int total = 0;
  unsigned open = all & ~(files | left | right);
  while (open) {
    unsigned bit = open & -open;
    open ^= bit;
    total += ways(all, files | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}

int solution(int n) { return ways((1u << n) - 1, 0, 0, 0); }
