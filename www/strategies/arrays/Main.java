import java.util.Scanner;

public class Main {
  static int N;
  static int[] col = new int[32];
  static long ans;
  static long[] allowed = {MASKS}; // @puzzle
  static boolean[] usedCol = new boolean[32];
  static boolean[] usedSum = new boolean[63];
  static boolean[] usedDiff = new boolean[63];

  static void inputData() {
    N = new Scanner(System.in).nextInt();
  }

  static void dfs(int row) {
    if (row == N) {
      ans++; // @solution
      return;
    }
    for (int i = 0; i < N; i++) {
      if ((allowed[row] >> i & 1) == 0) continue; // @puzzle
      col[row] = i; // @try
      boolean used = usedCol[i] // @lookup
        || usedSum[row + i] // @lookup
        || usedDiff[row - i + N - 1]; // @lookup
      if (used) continue; // @prune
      usedCol[i] = true; // @place
      usedSum[row + i] = true; // @place
      usedDiff[row - i + N - 1] = true; // @place
      dfs(row + 1); // @place
      usedCol[i] = false; // @backtrack
      usedSum[row + i] = false; // @backtrack
      usedDiff[row - i + N - 1] = false; // @backtrack
    }
  }

  public static void main(String[] args) {
    inputData();
    dfs(0); // @start
    System.out.println(ans); // @done
  }
}
