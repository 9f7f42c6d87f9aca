//! Solutions that are rotations or reflections of each other.

/// The first, in dictionary order, of a solution's eight images. `columns[row]` is a column.
///
/// ```
/// // . . Q .      . Q . .
/// // Q . . .  ->  . . . Q
/// // . . . Q      Q . . .
/// // . Q . .      . . Q .
/// assert_eq!(nqueens::symmetry::family(&[2, 0, 3, 1]), [1, 3, 0, 2]);
/// ```
pub fn family(columns: &[u8]) -> Vec<u8> {
    let last = columns.len().saturating_sub(1);
    let image = |symmetry: u8| {
        let mut image = vec![0; columns.len()];
        for (row, &col) in columns.iter().enumerate() {
            let col = usize::from(col);
            let (row, col) = if symmetry & 1 == 0 {
                (row, col)
            } else {
                (col, row)
            };
            let row = if symmetry & 2 == 0 { row } else { last - row };
            let col = if symmetry & 4 == 0 { col } else { last - col };
            image[row] = col as u8;
        }
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}
