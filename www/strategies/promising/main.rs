const ALLOWED: &[u64] = &[MASKS]; // @puzzle
struct Search {
    n: usize,
    col: Vec<usize>,
    ans: u64,
}

fn input_data() -> usize {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

impl Search {
    fn promising(&self, row: usize) -> bool {
        let col = &self.col;
        let mut safe = true;
        for k in 0..row {
            if col[k] == col[row] { // @column
                safe = false;
            }
            if row - k == col[row].abs_diff(col[k]) { // @diagonal
                safe = false;
            }
        }
        safe
    }

    fn dfs(&mut self, row: usize) {
        if row == self.n {
            self.ans += 1; // @solution
            return;
        }
        for i in 0..self.n { // @backtrack
            if ALLOWED[row] >> i & 1 == 0 { continue; } // @puzzle
            self.col[row] = i; // @try
            if !self.promising(row) { // @prune
                continue; // @prune
            }
            self.dfs(row + 1); // @place
        }
    }
}

fn main() {
    let n = input_data();
    let mut search = Search {
        n,
        col: vec![0; n],
        ans: 0,
    };
    search.dfs(0); // @start
    println!("{}", search.ans); // @done
}
