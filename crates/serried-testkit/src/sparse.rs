//! Symmetric positive definite matrices of square blocks, from boxes of nodes.
//!
//! Node `(x, y, z)` of a box of `[nx, ny, nz]` nodes owns block row `(x * ny + y) * nz + z`.

use std::ops::Range;

use crate::Rng;

/// A real matrix in block compressed rows, 0-based, with both triangles.
#[derive(Clone, Debug, PartialEq)]
pub struct Blocks {
    /// The order of each block.
    pub block: usize,
    /// Where each block row starts in `columns`, and where the last ends.
    pub offsets: Vec<i32>,
    /// The block column of each block. They ascend within a row.
    pub columns: Vec<i32>,
    /// The blocks, each row-major.
    pub values: Vec<f64>,
}

impl Blocks {
    /// A matrix with no rows yet, and room for `blocks`.
    pub fn with_capacity(block: usize, blocks: usize) -> Self {
        let (columns, values) = (Vec::with_capacity(blocks), Vec::with_capacity(blocks * block * block));
        Self { block, offsets: vec![0], columns, values }
    }

    /// Appends a block to the row that is being built.
    pub fn push(&mut self, column: usize, values: impl IntoIterator<Item = f64>) {
        self.columns.push(column as i32);
        self.values.extend(values);
    }

    /// Ends the row that is being built.
    pub fn end_row(&mut self) {
        self.offsets.push(self.columns.len() as i32);
    }

    /// The number of block rows.
    pub fn block_rows(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The number of scalar rows.
    pub fn order(&self) -> usize {
        self.block_rows() * self.block
    }

    /// The positions of a block row's blocks.
    #[inline]
    pub fn row(&self, row: usize) -> Range<usize> {
        self.offsets[row] as usize..self.offsets[row + 1] as usize
    }

    /// The position of a block, if it is stored.
    pub fn find(&self, row: usize, column: usize) -> Option<usize> {
        let found = self.columns[self.row(row)].binary_search(&(column as i32));
        found.ok().map(|along| self.row(row).start + along)
    }

    /// The entries of the block at a position.
    #[inline]
    pub fn at(&self, position: usize) -> &[f64] {
        let area = self.block * self.block;
        &self.values[position * area..][..area]
    }

    /// Every stored entry as `(row, column, value)`, in the order of `values`.
    pub fn triplets(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let b = self.block;
        let blocks = (0..self.block_rows()).flat_map(|row| self.row(row).map(move |at| (row, at)));
        blocks.flat_map(move |(row, at)| {
            let column = self.columns[at] as usize;
            self.at(at)
                .iter()
                .enumerate()
                .map(move |(k, &value)| (row * b + k / b, column * b + k % b, value))
        })
    }

    /// The product with a vector.
    pub fn multiply(&self, x: &[f64]) -> Vec<f64> {
        assert_eq!(x.len(), self.order());
        let b = self.block;
        let mut y = vec![0.0; x.len()];
        for (row, y) in y.chunks_exact_mut(b).enumerate() {
            for at in self.row(row) {
                let x = &x[self.columns[at] as usize * b..][..b];
                for (y, line) in y.iter_mut().zip(self.at(at).chunks_exact(b)) {
                    *y += line.iter().zip(x).map(|(a, x)| a * x).sum::<f64>();
                }
            }
        }
        y
    }
}

type Node = [usize; 3];

/// The points of a box, in the order of their rows.
fn points([xs, ys, zs]: [Range<usize>; 3]) -> impl Iterator<Item = Node> {
    let lines = xs.flat_map(move |x| ys.clone().map(move |y| (x, y)));
    lines.flat_map(move |(x, y)| zs.clone().map(move |z| [x, y, z]))
}

fn number([x, y, z]: Node, [_, ny, nz]: [usize; 3]) -> usize {
    (x * ny + y) * nz + z
}

/// A node and those that share a cell with it.
fn neighbours(node: Node, nodes: [usize; 3]) -> impl Iterator<Item = Node> {
    points([0, 1, 2].map(|axis| node[axis].saturating_sub(1)..nodes[axis].min(node[axis] + 2)))
}

/// A stencil of 7 or 27 points on a cube of `side`³ nodes, with `block` unknowns each.
///
/// Entries are random and never zero, and a block off the diagonal is not symmetric, so one that is wrongly
/// transposed shows. The diagonal dominates, so IC(0) exists in every ordering.
pub fn grid(side: usize, stencil: usize, block: usize, seed: u64) -> Blocks {
    assert!(matches!(stencil, 7 | 27), "a stencil has 7 or 27 points");
    let (nodes, rows, area) = ([side; 3], side.pow(3), block * block);
    let mut a = Blocks::with_capacity(block, rows * stencil);
    let mut drawn = vec![0.0; area];
    for (row, node) in points(nodes.map(|count| 0..count)).enumerate() {
        let (first, mut diagonal) = (a.values.len(), 0);
        let is_coupled = |other: &Node| stencil == 27 || (0..3).filter(|&k| other[k] != node[k]).count() <= 1;
        for column in neighbours(node, nodes).filter(is_coupled).map(|other| number(other, nodes)) {
            // A block and its mirror image draw from one stream.
            let mut rng = Rng::new(seed, (row.max(column) * rows + row.min(column)) as u64);
            drawn.fill_with(|| rng.sign() * rng.between(0.1, 1.0));
            if column == row {
                diagonal = a.values.len();
            }
            for i in 0..block {
                let is_lower = |j| (row, i) >= (column, j);
                a.values.extend(
                    (0..block).map(|j| drawn[if is_lower(j) { i * block + j } else { j * block + i }]),
                );
            }
            a.columns.push(column as i32);
        }
        for i in 0..block {
            let lines = a.values[first..].chunks_exact(block).skip(i).step_by(block);
            a.values[diagonal + i * block + i] = lines.flatten().map(|value| value.abs()).sum();
        }
        a.end_row();
    }
    a
}

/// The stiffness of a unit cube with Young's modulus 1: a row-major block for each pair of corners.
fn element(poisson: f64) -> [[[f64; 9]; 8]; 8] {
    let mu = 0.5 / (1.0 + poisson);
    let lambda = 2.0 * mu * poisson / (1.0 - 2.0 * poisson);
    // The integral of ∂ᵢ Nₚ ∂ⱼ N_q is a product of three integrals of linear functions along one axis.
    let integral = |p: usize, i: usize, q: usize, j: usize| -> f64 {
        let along = |axis: usize| {
            let [s, t] = [p, q].map(|corner| if corner >> (2 - axis) & 1 == 1 { 1.0 } else { -1.0 });
            match (axis == i, axis == j) {
                (true, true) => s * t,
                (true, false) => s / 2.0,
                (false, true) => t / 2.0,
                (false, false) => (3.0 + s * t) / 12.0,
            }
        };
        (0..3).map(along).product()
    };
    let entry = |p, q, i, j| {
        let shear = if i == j { (0..3).map(|k| integral(p, k, q, k)).sum() } else { 0.0 };
        lambda * integral(p, i, q, j) + mu * (integral(p, j, q, i) + shear)
    };
    std::array::from_fn(|p| std::array::from_fn(|q| std::array::from_fn(|k| entry(p, q, k / 3, k % 3))))
}

/// Linear elasticity on trilinear hexahedra with unit sides, and the load of a unit body force along -z.
///
/// The face x = 0 is clamped: its nodes keep their rows, which are the identity's, and carry no load. Young's
/// modulus is 1, and `poisson` is between -1 and 0.5.
pub fn elasticity(nodes: [usize; 3], poisson: f64) -> (Blocks, Vec<f64>) {
    assert!(nodes.iter().all(|&count| count >= 2), "a box has at least 2 nodes a side");
    let (element, rows) = (element(poisson), nodes.iter().product::<usize>());
    let (mut a, mut load) = (Blocks::with_capacity(3, 27 * rows), vec![0.0; 3 * rows]);
    // A cell goes by its first corner.
    let shared_cells = |p: Node, q: Node| {
        points([0, 1, 2].map(|k| p[k].max(q[k]).saturating_sub(1)..(p[k].min(q[k]) + 1).min(nodes[k] - 1)))
    };
    let corner = |node: Node, cell: Node| number([0, 1, 2].map(|axis| node[axis] - cell[axis]), [2; 3]);
    for (row, node) in points(nodes.map(|count| 0..count)).enumerate() {
        if node[0] == 0 {
            a.push(row, [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]);
        } else {
            for other in neighbours(node, nodes).filter(|other| other[0] > 0) {
                let parts =
                    shared_cells(node, other).map(|cell| &element[corner(node, cell)][corner(other, cell)]);
                let sum = parts.fold([0.0; 9], |sum, part| std::array::from_fn(|k| sum[k] + part[k]));
                a.push(number(other, nodes), sum);
            }
            load[3 * row + 2] = -(shared_cells(node, node).count() as f64) / 8.0;
        }
        a.end_row();
    }
    (a, load)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_symmetric(a: &Blocks) -> bool {
        let b = a.block;
        a.triplets()
            .all(|(i, j, value)| a.find(j / b, i / b).is_some_and(|at| a.at(at)[j % b * b + i % b] == value))
    }

    #[test]
    fn a_grid_is_symmetric_and_dominant_but_its_blocks_are_not_symmetric() {
        for (stencil, blocks) in [(7, 64 + 6 * 48), (27, 1000)] {
            let a = grid(4, stencil, 3, 1);
            assert_eq!((a.order(), a.columns.len(), a.values.len()), (192, blocks, 9 * blocks));
            assert!(is_symmetric(&a) && !a.values.contains(&0.0) && a.at(1)[1] != a.at(1)[3]);
            let mut margins = vec![0.0; a.order()];
            a.triplets().for_each(|(i, j, value)| margins[i] += if i == j { value } else { -value.abs() });
            assert!(margins.iter().all(|&margin| margin > 0.09));
            assert_ne!(a, grid(4, stencil, 3, 2));
        }
    }

    #[test]
    fn a_strain_has_the_energy_that_hookes_law_gives_it() {
        let (nodes, poisson) = ([4, 3, 5], 0.3);
        let (a, load) = elasticity(nodes, poisson);
        assert!(is_symmetric(&a));
        // Both fields vanish on the clamped face: a stretch along x, and a shear.
        let mu = 1.0 / 2.6;
        for (direction, modulus) in [(0, 0.3 / 1.3 / 0.4 + 2.0 * mu), (2, mu)] {
            let displace = |node: Node| [0, 1, 2].map(|k| if k == direction { node[0] as f64 } else { 0.0 });
            let u: Vec<f64> = points(nodes.map(|count| 0..count)).flat_map(displace).collect();
            let energy: f64 = a.multiply(&u).iter().zip(&u).map(|(f, u)| f * u).sum();
            assert!((energy - 24.0 * modulus).abs() < 1e-12, "{energy}");
        }
        // The wall bears half of the first layer of cells.
        assert_eq!(load.iter().sum::<f64>(), -20.0);
    }

    #[test]
    fn a_rotation_needs_no_force_away_from_the_wall() {
        let (a, _) = elasticity([4, 3, 3], 0.49);
        let rotate = |node: Node| {
            let [x, y, z] = node.map(|along| along as f64);
            [2.0 * z - 3.0 * y, 3.0 * x - z, y - 2.0 * x]
        };
        let forces = a.multiply(&points([0..4, 0..3, 0..3]).flat_map(rotate).collect::<Vec<_>>());
        assert!(forces[2 * 27..].iter().all(|force| force.abs() < 1e-12));
    }
}
