/// The solutions whose top half stands in one set of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub n: u32,
    /// The columns of the first `n / 2` rows, a bit each.
    pub top: u32,
    /// The column of the middle row as a bit, or 0 on an even board.
    pub middle: u32,
}

impl Task {
    /// The columns of the last `n / 2` rows.
    pub fn bottom(self) -> u32 {
        ((1 << self.n) - 1) & !self.top & !self.middle
    }

    /// How many tasks this one stands for: itself and its mirror images, which have as many
    /// solutions. It is 0 if one of the images stands for this task instead.
    pub fn weight(self) -> u64 {
        let images = [self.mirrored(), self.flipped(), self.half_turned()];
        if images
            .iter()
            .any(|image| (image.middle, image.top) < (self.middle, self.top))
        {
            return 0;
        }
        4 / (1 + images.iter().filter(|&&image| image == self).count() as u64)
    }

    pub(super) fn half_turned(self) -> Self {
        self.mirrored().flipped()
    }

    fn mirrored(self) -> Self {
        let mirror = |columns: u32| columns.reverse_bits().unbounded_shr(32 - self.n);
        Self {
            top: mirror(self.top),
            middle: mirror(self.middle),
            ..self
        }
    }

    fn flipped(self) -> Self {
        Self {
            top: self.bottom(),
            ..self
        }
    }

    /// The tasks of a board are numbered from 0 up to this.
    pub(super) fn numbers(n: u32) -> u32 {
        let middles = if n % 2 == 1 { n } else { 1 };
        middles * choose(n / 2 * 2, n / 2)
    }

    pub(super) fn numbered(n: u32, number: u32) -> Self {
        let sets = choose(n / 2 * 2, n / 2);
        let middle = (n % 2) << (number / sets);
        let (mut rank, mut wanted, mut top) = (number % sets, n / 2, 0);
        let columns = (0..n).rev().filter(|column| 1 << column != middle);
        for (column, below) in columns.zip((0..n / 2 * 2).rev()) {
            let without = choose(below, wanted);
            if rank >= without {
                top |= 1 << column;
                rank -= without;
                wanted -= 1;
            }
        }
        Self { n, top, middle }
    }
}

fn choose(from: u32, wanted: u32) -> u32 {
    (0..wanted).fold(1, |ways, taken| {
        ways * from.saturating_sub(taken) / (taken + 1)
    })
}
