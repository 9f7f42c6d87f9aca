import java.util.Scanner;

public class Main {
  static int N;
  static int[] col = new int[32];
  static long ans;
  static long[] allowed = {MASKS}; // @puzzle
  static long all;

  static void inputData() {
    N = new Scanner(System.in).nextInt();
  }

  static void dfs(int row, long cols,
      long left, long right) {
    if (row == N) {
      ans++; // @solution
      return;
    }
    long open = all & ~(cols | left | right); // @mask
    open &= allowed[row]; // @puzzle @mask
    for (; open != 0; open &= open - 1) { // @backtrack
      int i = Long.numberOfTrailingZeros(open); // @try
      col[row] = i; // @try
      long bit = 1L << i; // @try
      dfs(row + 1, cols | bit, // @place
        (left | bit) >> 1, (right | bit) << 1); // @place
    }
  }

  public static void main(String[] args) {
    inputData();
    all = (1L << N) - 1;
    dfs(0, 0, 0, 0); // @start
    System.out.println(ans); // @done
  }
}
