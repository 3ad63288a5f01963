//! Matrices derived on the host, so that both contenders can be given the same one.

use serried_testkit::sparse::Blocks;

/// The matrix renumbered by a greedy colouring, with the rows of each colour together and in their old order.
pub(super) fn colored(a: &Blocks) -> Blocks {
    let rows = a.block_rows();
    let mut colors = Vec::with_capacity(rows);
    // The last row that had each colour among its neighbours.
    let mut seen_by = vec![usize::MAX; rows];
    for row in 0..rows {
        for &column in a.columns[a.row(row)].iter().take_while(|&&column| (column as usize) < row) {
            seen_by[colors[column as usize]] = row;
        }
        colors.push(seen_by.iter().take_while(|&&last| last == row).count());
    }
    let mut old_rows: Vec<_> = (0..rows).collect();
    old_rows.sort_by_key(|&row| colors[row]);
    let mut new_rows = vec![0; rows];
    old_rows.iter().enumerate().for_each(|(new, &old)| new_rows[old] = new);

    let (mut colored, mut row) = (Blocks::with_capacity(a.block, a.columns.len()), Vec::new());
    for old in old_rows {
        row.extend(a.row(old).map(|at| (new_rows[a.columns[at] as usize], at)));
        row.sort_unstable();
        row.drain(..).for_each(|(column, at)| colored.push(column, a.at(at).iter().copied()));
        colored.end_row();
    }
    colored
}

fn diagonal_position(a: &Blocks, row: usize) -> usize {
    a.find(row, row).expect("every source has a whole diagonal")
}

/// The values with each diagonal entry multiplied by `1 + shift`.
pub(super) fn shifted(a: &Blocks, shift: f64) -> Vec<f64> {
    let (b, mut values) = (a.block, a.values.clone());
    for row in 0..a.block_rows() {
        let block = &mut values[diagonal_position(a, row) * b * b..][..b * b];
        block.iter_mut().step_by(b + 1).for_each(|value| *value *= 1.0 + shift);
    }
    values
}

/// The inverse of the block diagonal, by Gauss-Jordan elimination, which needs no pivoting on a definite block.
pub(super) fn inverted_diagonal(a: &Blocks) -> Blocks {
    let b = a.block;
    let mut inverse = Blocks::with_capacity(b, a.block_rows());
    for row in 0..a.block_rows() {
        let mut block = a.at(diagonal_position(a, row)).to_vec();
        for k in 0..b {
            let pivot = std::mem::replace(&mut block[k * b + k], 1.0);
            block[k * b..][..b].iter_mut().for_each(|value| *value /= pivot);
            for i in (0..b).filter(|&i| i != k) {
                let multiplier = std::mem::take(&mut block[i * b + k]);
                (0..b).for_each(|j| block[i * b + j] -= multiplier * block[k * b + j]);
            }
        }
        inverse.push(row, block);
        inverse.end_row();
    }
    inverse
}

#[cfg(test)]
mod tests {
    use serried_testkit::sparse::grid;

    use super::*;

    #[test]
    fn two_colours_uncouple_a_seven_point_grid() {
        let (a, sum) = (grid(4, 7, 2, 1), |a: &Blocks| a.values.iter().sum::<f64>());
        let colored = colored(&a);
        assert!(colored.triplets().all(|(i, j, _)| i / 2 == j / 2 || (i < 64) != (j < 64)));
        assert!((sum(&colored) - sum(&a)).abs() < 1e-9);
    }

    #[test]
    fn the_inverted_diagonal_undoes_a_block() {
        let (a, x) = (grid(1, 7, 3, 1), [1.0, -2.0, 3.0]);
        let back = inverted_diagonal(&a).multiply(&a.multiply(&x));
        assert!(back.iter().zip(x).all(|(back, x)| (back - x).abs() < 1e-14));
    }

    #[test]
    fn a_shift_scales_only_the_diagonal() {
        let a = grid(2, 7, 3, 1);
        let expected = a.triplets().map(|(i, j, value)| if i == j { 1.5 * value } else { value });
        assert!(expected.eq(shifted(&a, 0.5)));
    }
}
