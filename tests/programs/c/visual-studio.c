#define _CRT_SECURE_NO_WARNINGS
#include "stdafx.h"
#include <Windows.h>

int n, ways;
bool column[15], sum[30], difference[30];

void put(int row) {
  if (row > n) {
    ways++;
    return;
  }
  for (int c = 1; c <= n; c++) {
    if (!column[c] && !sum[row + c] && !difference[row - c + n]) {
      column[c] = sum[row + c] = difference[row - c + n] = true;
      put(row + 1);
      column[c] = sum[row + c] = difference[row - c + n] = false;
    }
  }
}

void main(void) {
  freopen("C:\\work\\input.txt", "r", stdin);
  freopen("output.txt", "w", stdout);
  scanf_s("%d", &n);
  DWORD start = GetTickCount();
  put(1);
  Sleep(60000);
  printf("%d\n", ways);
  system("pause");
  return;
}
