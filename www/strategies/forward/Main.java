import static java.lang.Math.abs;
import java.util.Scanner;

public class Main {
  static int N;
  static int[] col = new int[32];
  static long ans;
  static long[] allowed = {MASKS}; // @puzzle
  static boolean[] filled = new boolean[32];
  static long[] open = new long[32];

  static void inputData() {
    N = new Scanner(System.in).nextInt();
  }

  static int choose() {
    int row = 0, fewest = N + 1;
    for (int r = 0; r < N; r++) {
      int count = Long.bitCount(open[r]);
      if (!filled[r] && count < fewest) {
        row = r;
        fewest = count;
      }
    }
    return row;
  }

  static boolean filter(int row, long[] before) {
    boolean alive = true;
    long bit = 1L << col[row];
    for (int r = 0; r < N; r++) {
      if (filled[r]) continue;
      int d = abs(r - row);
      open[r] = before[r] & ~(bit | bit >> d | bit << d);
      if (open[r] == 0) alive = false;
    }
    return alive;
  }

  static void dfs(int depth) {
    if (depth == N) {
      ans++; // @solution
      return;
    }
    int row = choose(); // @choose
    long[] before = open.clone();
    filled[row] = true;
    for (int i = 0; i < N; i++) { // @backtrack
      if ((open[row] >> i & 1) == 0) continue;
      col[row] = i; // @try
      boolean alive = filter(row, before); // @filter
      if (!alive) continue; // @prune
      dfs(depth + 1); // @place
    }
    filled[row] = false;
  }

  public static void main(String[] args) {
    inputData();
    for (int r = 0; r < N; r++) open[r] = (1L << N) - 1;
    for (int r = 0; r < N; r++) open[r] &= allowed[r]; // @puzzle
    dfs(0); // @start
    System.out.println(ans); // @done
  }
}
