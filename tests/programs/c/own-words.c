#include <stdio.h>

typedef enum { false, true } bool;

int n, answer, index[15];

int abs(int value) { return value < 0 ? -value : value; }

inline bool safe(int row) {
  int k = 0;
  while (k < row) {
    if (index[k] == index[row] || abs(index[k] - index[row]) == row - k) return false;
    k++;
  }
  return true;
}

void below(int row) {
  if (row == n - 1) {
    answer++;
    return;
  }
  for (int i = 0; i < n; i++) {
    index[row + 1] = i;
    if (safe(row + 1) == true) below(row + 1);
  }
}

int main(void) {
  scanf("%d", &n);
  for (int first = 0; first < n; first++) {
    index[0] = first;
    below(0);
  }
  printf("%d", answer);
}
