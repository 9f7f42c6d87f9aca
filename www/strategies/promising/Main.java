import static java.lang.Math.abs;
import java.util.Scanner;

public class Main {
  static int N;
  static int[] col = new int[32];
  static long ans;
  static long[] allowed = {MASKS}; // @puzzle

  static void inputData() {
    N = new Scanner(System.in).nextInt();
  }

  static boolean promising(int row) {
    boolean safe = true;
    for (int k = 0; k < row; k++) {
      if (col[k] == col[row]) safe = false; // @column
      if (row - k == abs(col[row] - col[k])) safe = false; // @diagonal
    }
    return safe;
  }

  static void dfs(int row) {
    if (row == N) {
      ans++; // @solution
      return;
    }
    for (int i = 0; i < N; i++) { // @backtrack
      if ((allowed[row] >> i & 1) == 0) continue; // @puzzle
      col[row] = i; // @try
      if (!promising(row)) continue; // @prune
      dfs(row + 1); // @place
    }
  }

  public static void main(String[] args) {
    inputData();
    dfs(0); // @start
    System.out.println(ans); // @done
  }
}
