#include <conio.h>
#include <iostream.h>

int x[20], ways;

int can_stand(int k, int i) {
  for (int j = 1; j < k; j++)
    if (x[j] == i || abs(x[j] - i) == k - j) return 0;
  return 1;
}

int stand(int k, int n) {
  for (int i = 1; i <= n; i++)
    if (can_stand(k, i)) {
      x[k] = i;
      if (k == n) ways++;
      else stand(k + 1, n);
    }
}

void main() {
  clrscr();
  int n;
  cout << "Queens: ";
  cin >> n;
  stand(1, n);
  cout << "Solutions: " << ways << endl;
  getch();
}
