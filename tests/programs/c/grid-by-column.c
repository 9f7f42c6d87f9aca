#include <stdbool.h>
#include <stdio.h>
#define SIDE 6

bool is_free(int grid[SIDE][SIDE], int y, int x) {
  for (int back = 1; back <= x; back++) {
    if (grid[y][x - back]) return false;
    if (y - back >= 0 && grid[y - back][x - back]) return false;
    if (y + back < SIDE && grid[y + back][x - back]) return false;
  }
  return true;
}

bool fill(int grid[SIDE][SIDE], int x) {
  if (x == SIDE) return true;
  for (int y = 0; y < SIDE; y++) {
    if (!is_free(grid, y, x)) continue;
    grid[y][x] = 1;
    if (fill(grid, x + 1)) return true;
    grid[y][x] = 0;
  }
  return false;
}

int main(void) {
  int grid[SIDE][SIDE] = {{0}};
  fill(grid, 0);
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) printf(" %d", grid[y][x]);
    printf("\n");
  }
}
