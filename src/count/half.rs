//! The geometry of half a board. Its rows count outward from the middle of the board,
//! so the top half and the bottom half are listed by the same code.

/// The diagonals that some queens hold: one direction in each 32 bits.
pub type Diagonals = u64;

/// The diagonals that reach the other half, packed from bit 0. A top and a bottom
/// make a solution exactly when their crossings share no bit.
pub type Crossing = u64;

/// Keeps `column - row` from going below 0 in the outermost row of the largest half.
const OFFSET: u32 = super::MAX_N / 2 - 1;

/// The two diagonals of a square, whose column is given as a bit.
pub fn square(row: u32, column: u32) -> Diagonals {
    u64::from(column << (OFFSET - row)) | u64::from(column << row) << 32
}

/// The same for the middle row of an odd board, which is row -1 of both halves.
pub fn middle_square(column: u32) -> Diagonals {
    u64::from(column << (OFFSET + 1)) | u64::from(column >> 1) << 32
}

/// Each set bit of a mask, lowest first.
pub fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// Where the two halves meet.
#[derive(Clone, Copy)]
pub struct Seam {
    /// The distance between the innermost rows of the two halves.
    gap: u32,
    /// How many diagonals of one direction pass through both halves.
    width: u32,
}

impl Seam {
    pub fn new(n: u32) -> Self {
        let gap = 1 + n % 2;
        let width = n.saturating_sub(gap);
        Self { gap, width }
    }

    pub fn crossing_bits(self) -> u32 {
        2 * self.width
    }

    pub fn top_crossing(self, half: Diagonals) -> Crossing {
        let (leftward, rightward) = self.directions(half);
        leftward | rightward << self.width
    }

    /// A diagonal that leaves the top leftward leaves the bottom rightward.
    pub fn bottom_crossing(self, half: Diagonals) -> Crossing {
        let (leftward, rightward) = self.directions(half);
        rightward | leftward << self.width
    }

    fn directions(self, half: Diagonals) -> (u64, u64) {
        let shared = (1 << self.width) - 1;
        (half >> (OFFSET + self.gap) & shared, half >> 32 & shared)
    }
}

/// The innermost queens of a half.
#[derive(Clone, Copy)]
pub struct Prefix {
    /// The next row to fill.
    pub row: u32,
    /// The columns left for that row and those beyond it.
    pub columns: u32,
    /// Includes the diagonals of the middle row's queen.
    pub diagonals: Diagonals,
}

impl Prefix {
    pub fn empty(columns: u32, middle: u32) -> Self {
        Self {
            row: 0,
            columns,
            diagonals: middle_square(middle),
        }
    }

    /// Every safe way to place one more queen.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let attacked = self.diagonals >> (OFFSET - self.row) | self.diagonals >> (32 + self.row);
        bits(self.columns & !(attacked as u32)).map(move |column| Self {
            row: self.row + 1,
            columns: self.columns ^ column,
            diagonals: self.diagonals | square(self.row, column),
        })
    }
}
