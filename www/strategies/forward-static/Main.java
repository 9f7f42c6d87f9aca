import java.util.Scanner;

public class Main {
  static int N;
  static int[] col = new int[32];
  static long ans;
  static long[] allowed = {MASKS}; // @puzzle
  static long[] open = new long[32];

  static void inputData() {
    N = new Scanner(System.in).nextInt();
  }

  static boolean filter(int row, long[] before) {
    boolean alive = true;
    long bit = 1L << col[row];
    for (int r = row + 1; r < N; r++) {
      int d = r - row;
      open[r] = before[r] & ~(bit | bit >> d | bit << d);
      if (open[r] == 0) alive = false;
    }
    return alive;
  }

  static void dfs(int row) {
    if (row == N) {
      ans++; // @solution
      return;
    }
    long choices = open[row]; // @choose
    long[] before = open.clone();
    for (int i = 0; i < N; i++) { // @backtrack
      if ((choices >> i & 1) == 0) continue;
      col[row] = i; // @try
      boolean alive = filter(row, before); // @filter
      if (!alive) continue; // @prune
      dfs(row + 1); // @place
    }
  }

  public static void main(String[] args) {
    inputData();
    for (int r = 0; r < N; r++) open[r] = (1L << N) - 1;
    for (int r = 0; r < N; r++) open[r] &= allowed[r]; // @puzzle
    dfs(0); // @start
    System.out.println(ans); // @done
  }
}
