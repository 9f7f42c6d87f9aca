const ALLOWED: &[u64] = &[MASKS]; // @puzzle
struct Search {
    n: usize,
    col: Vec<usize>,
    ans: u64,
    used_col: Vec<bool>,
    used_sum: Vec<bool>,
    used_diff: Vec<bool>,
}

fn input_data() -> usize {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

impl Search {
    fn dfs(&mut self, row: usize) {
        if row == self.n {
            self.ans += 1; // @solution
            return;
        }
        let n = self.n;
        for i in 0..n {
            if ALLOWED[row] >> i & 1 == 0 { continue; } // @puzzle
            self.col[row] = i; // @try
            let used = self.used_col[i] // @lookup
                || self.used_sum[row + i] // @lookup
                || self.used_diff[row + n - 1 - i]; // @lookup
            if used { // @prune
                continue; // @prune
            }
            self.used_col[i] = true; // @place
            self.used_sum[row + i] = true; // @place
            self.used_diff[row + n - 1 - i] = true; // @place
            self.dfs(row + 1); // @place
            self.used_col[i] = false; // @backtrack
            self.used_sum[row + i] = false; // @backtrack
            self.used_diff[row + n - 1 - i] = false; // @backtrack
        }
    }
}

fn main() {
    let n = input_data();
    let mut search = Search {
        n,
        col: vec![0; n],
        ans: 0,
        used_col: vec![false; n],
        used_sum: vec![false; 2 * n - 1],
        used_diff: vec![false; 2 * n - 1],
    };
    search.dfs(0); // @start
    println!("{}", search.ans); // @done
}
