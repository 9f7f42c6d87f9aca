const ALLOWED: &[u64] = &[MASKS]; // @puzzle
struct Search {
    n: usize,
    col: Vec<usize>,
    ans: u64,
    filled: Vec<bool>,
    open: Vec<u64>,
}

fn input_data() -> usize {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

impl Search {
    fn choose(&self) -> usize {
        (0..self.n)
            .filter(|&r| !self.filled[r])
            .min_by_key(|&r| self.open[r].count_ones())
            .unwrap()
    }

    fn filter(
        &mut self,
        row: usize,
        before: &[u64],
    ) -> bool {
        let mut alive = true;
        let bit = 1 << self.col[row];
        for r in 0..self.n {
            if self.filled[r] {
                continue;
            }
            let d = r.abs_diff(row);
            let attacked = bit | bit >> d | bit << d;
            self.open[r] = before[r] & !attacked;
            if self.open[r] == 0 {
                alive = false;
            }
        }
        alive
    }

    fn dfs(&mut self, depth: usize) {
        if depth == self.n {
            self.ans += 1; // @solution
            return;
        }
        let row = self.choose(); // @choose
        let before = self.open.clone();
        self.filled[row] = true;
        for i in 0..self.n { // @backtrack
            if self.open[row] >> i & 1 == 0 {
                continue;
            }
            self.col[row] = i; // @try
            let alive = self.filter(row, &before); // @filter
            if !alive { // @prune
                continue; // @prune
            }
            self.dfs(depth + 1); // @place
        }
        self.filled[row] = false;
    }
}

fn main() {
    let n = input_data();
    let mut search = Search {
        n,
        col: vec![0; n],
        ans: 0,
        filled: vec![false; n],
        open: vec![(1 << n) - 1; n],
    };
    search.open.copy_from_slice(ALLOWED); // @puzzle
    search.dfs(0); // @start
    println!("{}", search.ans); // @done
}
