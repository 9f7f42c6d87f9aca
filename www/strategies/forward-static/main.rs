const ALLOWED: &[u64] = &[MASKS]; // @puzzle
struct Search {
    n: usize,
    col: Vec<usize>,
    ans: u64,
    open: Vec<u64>,
}

fn input_data() -> usize {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

impl Search {
    fn filter(
        &mut self,
        row: usize,
        before: &[u64],
    ) -> bool {
        let mut alive = true;
        let bit = 1 << self.col[row];
        for r in row + 1..self.n {
            let d = r - row;
            let attacked = bit | bit >> d | bit << d;
            self.open[r] = before[r] & !attacked;
            if self.open[r] == 0 {
                alive = false;
            }
        }
        alive
    }

    fn dfs(&mut self, row: usize) {
        if row == self.n {
            self.ans += 1; // @solution
            return;
        }
        let choices = self.open[row]; // @choose
        let before = self.open.clone();
        for i in 0..self.n { // @backtrack
            if choices >> i & 1 == 0 {
                continue;
            }
            self.col[row] = i; // @try
            let alive = self.filter(row, &before); // @filter
            if !alive { // @prune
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
        open: vec![(1 << n) - 1; n],
    };
    search.open.copy_from_slice(ALLOWED); // @puzzle
    search.dfs(0); // @start
    println!("{}", search.ans); // @done
}
