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
    fn dfs(
        &mut self,
        row: usize,
        cols: u64,
        left: u64,
        right: u64,
    ) {
        if row == self.n {
            self.ans += 1; // @solution
            return;
        }
        let all = (1 << self.n) - 1;
        let mut open = all & !(cols | left | right); // @mask
        open &= ALLOWED[row]; // @puzzle @mask
        while open != 0 {
            let i = open.trailing_zeros() as usize; // @try
            self.col[row] = i; // @try
            let bit = 1 << i; // @try
            self.dfs( // @place
                row + 1, // @place
                cols | bit, // @place
                (left | bit) >> 1, // @place
                (right | bit) << 1, // @place
            ); // @place
            open &= open - 1; // @backtrack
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
    search.dfs(0, 0, 0, 0); // @start
    println!("{}", search.ans); // @done
}
