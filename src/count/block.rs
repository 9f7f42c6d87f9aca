//! The SIMD kernel. A block of tops is turned on its side, so that each top is one bit of a
//! set, and a bottom is tested against 128 tops by each vector instruction.

use std::array::from_fn;

use super::half::Crossing;

/// A crossing is looked up a digit at a time. Wider digits save look-ups,
/// but their tables take longer to fill and outgrow the fastest cache.
const DIGIT_BITS: usize = 6;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;
const MAX_DIGITS: usize = 7;
const MAX_WORDS: usize = 8;

/// One bit for each top of a block. The compiler keeps two words in each SIMD register.
type Tops<const WORDS: usize> = [u64; WORDS];

/// For each value of one digit of a crossing, the tops that share a diagonal with it.
type Table<const WORDS: usize> = [Tops<WORDS>; DIGIT_VALUES];

/// Room for the tables of the largest block, aligned so that its sets fill whole cache lines.
#[repr(align(64))]
struct Tables([u64; MAX_DIGITS * DIGIT_VALUES * MAX_WORDS]);

pub struct Joiner {
    digits: usize,
    tables: Box<Tables>,
}

impl Joiner {
    pub fn new(crossing_bits: u32) -> Self {
        Self {
            digits: (crossing_bits as usize).div_ceil(DIGIT_BITS),
            tables: Box::new(Tables([0; _])),
        }
    }

    /// How many pairs of a top and a bottom share no diagonal.
    pub fn safe_pairs(&mut self, tops: &[Crossing], bottoms: &[Crossing]) -> u64 {
        let join = |block| match self.digits {
            ..=5 => self.join::<5>(block, bottoms),
            6 => self.join::<6>(block, bottoms),
            _ => self.join::<MAX_DIGITS>(block, bottoms),
        };
        tops.chunks(64 * MAX_WORDS).map(join).sum()
    }

    /// Constant sizes let the compiler unroll the inner loop into straight SIMD code.
    fn join<const DIGITS: usize>(&mut self, block: &[Crossing], bottoms: &[Crossing]) -> u64 {
        let attacking = match block.len().div_ceil(128) {
            1 => self.attacking_pairs::<DIGITS, 2>(block, bottoms),
            2 => self.attacking_pairs::<DIGITS, 4>(block, bottoms),
            3 => self.attacking_pairs::<DIGITS, 6>(block, bottoms),
            _ => self.attacking_pairs::<DIGITS, MAX_WORDS>(block, bottoms),
        };
        block.len() as u64 * bottoms.len() as u64 - attacking
    }

    #[inline(never)]
    fn attacking_pairs<const DIGITS: usize, const WORDS: usize>(
        &mut self,
        block: &[Crossing],
        bottoms: &[Crossing],
    ) -> u64 {
        let (sets, _) = self.tables.0.as_chunks_mut::<WORDS>();
        let tables = &mut sets.as_chunks_mut::<DIGIT_VALUES>().0[..DIGITS];
        let holders = holders_of_diagonals(block);
        for (table, holders) in tables.iter_mut().zip(holders.as_chunks().0) {
            fill_table(table, holders);
        }

        // Counting bits is the slow part, so two sets at a time go through a full adder,
        // and only its carries are counted.
        let (pairs, rest) = bottoms.as_chunks();
        let mut ones = rest
            .first()
            .map_or([0; WORDS], |&last| attacked_by(tables, last));
        let mut twos = 0;
        for &[first, second] in pairs {
            let (a, b) = (attacked_by(tables, first), attacked_by(tables, second));
            twos += size::<WORDS>(from_fn(|i| a[i] & b[i] | ones[i] & (a[i] ^ b[i])));
            ones = from_fn(|i| ones[i] ^ a[i] ^ b[i]);
        }
        2 * twos + size(ones)
    }
}

#[inline(always)]
fn attacked_by<const WORDS: usize>(tables: &[Table<WORDS>], bottom: Crossing) -> Tops<WORDS> {
    let mut attacked = [0; WORDS];
    for (digit, table) in tables.iter().enumerate() {
        let value = (bottom >> (digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
        attacked = union(attacked, table[value]);
    }
    attacked
}

#[inline(always)]
fn size<const WORDS: usize>(set: Tops<WORDS>) -> u64 {
    set.iter().map(|word| u64::from(word.count_ones())).sum()
}

#[inline(always)]
fn union<const WORDS: usize>(a: Tops<WORDS>, b: Tops<WORDS>) -> Tops<WORDS> {
    from_fn(|word| a[word] | b[word])
}

/// Each further bit of the digit doubles the part of the table that is known.
#[inline(always)]
fn fill_table<const WORDS: usize>(table: &mut Table<WORDS>, holders: &[Tops<WORDS>; DIGIT_BITS]) {
    table[0] = [0; WORDS];
    for (bit, &holders) in holders.iter().enumerate() {
        for lower in 0..1 << bit {
            table[1 << bit | lower] = union(table[lower], holders);
        }
    }
}

/// For each diagonal, the tops that hold it: a 64 by 64 bit matrix transposed in each word,
/// by swapping ever smaller squares across its diagonal.
fn holders_of_diagonals<const WORDS: usize>(block: &[Crossing]) -> [Tops<WORDS>; 64] {
    let mut rows = [[0; WORDS]; 64];
    rows.as_flattened_mut()[..block.len()].copy_from_slice(block);
    for size in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << size) + 1);
        for band in rows.as_flattened_mut().chunks_exact_mut(2 * size * WORDS) {
            let (upper, lower) = band.split_at_mut(size * WORDS);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & low_halves;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
    rows
}
