//! Where the entries of a batch lie among its bytes.

use std::ops::Range;

use serried::{Error, Order, Precision, Result, Shape, Strides};
use serried_testkit::{C64, Matrix, decode, encode, generate_into};

/// A strided batch, in elements. A member's entries lie within `stride` of its lowest one, unless that is 0 and
/// one member stands for all. Only a vector's row stride can be 0 or negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bench) struct Geometry {
    /// `None` for `i32`.
    pub(in crate::bench) precision: Option<Precision>,
    pub(in crate::bench) shape: Shape,
    pub(in crate::bench) strides: Strides,
    pub(in crate::bench) stride: usize,
}

impl Geometry {
    /// Column-major members, back to back.
    pub(in crate::bench) fn packed(precision: Option<Precision>, shape: Shape) -> Self {
        let stride = shape.rows.saturating_mul(shape.cols);
        Self { precision, shape, strides: Order::ColumnMajor.strides(shape.rows), stride }
    }

    pub(in crate::bench) fn element_bytes(&self) -> usize {
        self.precision.map_or(size_of::<i32>(), Precision::bytes)
    }

    /// Whether memory holds one column after another, and not one row.
    pub(in crate::bench) fn is_by_columns(&self) -> bool {
        self.shape.cols == 1 || self.strides.row == 1
    }

    /// The element of a member that is its entry `(0, 0)`.
    pub(super) fn origin(&self) -> usize {
        self.shape.rows.saturating_sub(1) * self.strides.row.min(0).unsigned_abs()
    }

    pub(in crate::bench) fn member_bytes(&self) -> usize {
        let (Shape { rows, cols, .. }, Strides { row, col }) = (self.shape, self.strides);
        let reach = || rows.saturating_mul(row.unsigned_abs()).max(cols.saturating_mul(col.unsigned_abs()));
        let elements = if self.stride == 0 && !self.shape.is_empty() { reach() } else { self.stride };
        elements.saturating_mul(self.element_bytes())
    }

    pub(in crate::bench) fn stored_members(&self) -> usize {
        if self.stride == 0 { self.shape.count.min(1) } else { self.shape.count }
    }

    /// The bytes of the whole batch. It saturates.
    pub(in crate::bench) fn bytes(&self) -> usize {
        self.member_bytes().saturating_mul(self.stored_members())
    }

    /// The first byte of an entry.
    #[inline]
    pub(in crate::bench) fn place(&self, member: usize, i: usize, j: usize) -> usize {
        let within = i as isize * self.strides.row + j as isize * self.strides.col;
        (member * self.stride + self.origin()).wrapping_add_signed(within) * self.element_bytes()
    }

    /// The element that `bytes` start with.
    #[inline]
    pub(in crate::bench) fn decode(&self, bytes: &[u8]) -> C64 {
        let bytes = &bytes[..self.element_bytes()];
        match self.precision {
            Some(precision) => decode(precision, bytes),
            None => f64::from(bytemuck::pod_read_unaligned::<i32>(bytes)).into(),
        }
    }

    /// Makes `value` the element that `bytes` start with.
    #[inline]
    fn encode(&self, value: C64, bytes: &mut [u8]) {
        let bytes = &mut bytes[..self.element_bytes()];
        match self.precision {
            Some(precision) => encode(precision, value, bytes),
            None => bytes.copy_from_slice(&(value.re as i32).to_ne_bytes()),
        }
    }

    /// The member that starts at `bytes`.
    pub(in crate::bench) fn read(&self, bytes: &[u8]) -> Matrix {
        Matrix::from_fn(self.shape.rows, self.shape.cols, |i, j| self.decode(&bytes[self.place(0, i, j)..]))
    }

    pub(in crate::bench) fn zeros(&self, members: usize) -> Result<Vec<u8>> {
        bytemuck::try_zeroed_vec(self.member_bytes().saturating_mul(members.min(self.stored_members())))
            .map_err(|()| Error::OutOfMemory(format!("the host has no room for {}", self.shape)))
    }

    /// The memory of a batch with these members, on the host.
    pub(in crate::bench) fn generate(&self, member: &(dyn Fn(usize) -> Matrix + Sync)) -> Result<Vec<u8>> {
        let mut bytes = self.zeros(self.shape.count)?;
        generate_into(&mut bytes, self.member_bytes(), &|index, bytes| {
            let matrix = member(index);
            for j in 0..matrix.cols() {
                (0..)
                    .zip(matrix.column(j))
                    .for_each(|(i, &value)| self.encode(value, &mut bytes[self.place(0, i, j)..]));
            }
        });
        Ok(bytes)
    }

    /// The memory of the first `members`, whose entries are `entry(member, i, j)`. The threads share the columns,
    /// the rows or the stretches of one member that is alone.
    pub(in crate::bench) fn generate_entries(
        &self,
        members: usize,
        entry: impl Fn(usize, usize, usize) -> C64 + Sync,
    ) -> Result<Vec<u8>> {
        const STRETCH: usize = 1 << 12;
        let mut bytes = self.zeros(members)?;
        let (Shape { rows, cols, .. }, Strides { row, col }) = (self.shape, self.strides);
        // `bytes` begin at byte `start` of the member.
        let fill = |member: usize, rows: Range<usize>, cols: Range<usize>, start: usize, bytes: &mut [u8]| {
            for (i, j) in cols.flat_map(|j| rows.clone().map(move |i| (i, j))) {
                self.encode(entry(member, i, j), &mut bytes[self.place(0, i, j) - start..]);
            }
        };
        let [down, across] =
            [row, col].map(|stride| stride.unsigned_abs().saturating_mul(self.element_bytes()));
        if self.shape.is_empty() {
            return Ok(bytes);
        }
        if bytes.len() > self.member_bytes() || row == 0 {
            generate_into(&mut bytes, self.member_bytes(), &|member, bytes| {
                fill(member, 0..rows, 0..cols, 0, bytes)
            });
        } else if cols == 1 {
            generate_into(&mut bytes[..rows * down], STRETCH * down, &|at, bytes| {
                let (low, high) = (at * STRETCH, rows.min((at + 1) * STRETCH));
                fill(0, if row > 0 { low..high } else { rows - high..rows - low }, 0..1, low * down, bytes);
            });
        } else if self.is_by_columns() {
            generate_into(&mut bytes[..cols * across], across, &|j, bytes| {
                fill(0, 0..rows, j..j + 1, j * across, bytes)
            });
        } else {
            generate_into(&mut bytes[..rows * down], down, &|i, bytes| {
                fill(0, i..i + 1, 0..cols, i * down, bytes)
            });
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_drawn_into_its_own_place() {
        let entry = |member: usize, i: usize, j: usize| C64::new((i + 1) as f64, (10 * member + j) as f64);
        for (rows, cols, row, col, stride) in [
            (5000, 1, -2, 0, 10_000),
            (5000, 1, 3, 0, 15_000),
            (3, 4, 1, 5, 23),
            (3, 4, 6, 1, 18),
            (1, 4, 1, 1, 4),
        ] {
            for count in [1, 3] {
                let (shape, strides) = (Shape::matrix(rows, cols).batch(count), Strides { row, col });
                let geometry = Geometry { precision: Some(Precision::C32), shape, strides, stride };
                let bytes = geometry.generate_entries(count, entry).unwrap();
                for (member, bytes) in bytes.chunks(geometry.member_bytes()).enumerate() {
                    assert_eq!(geometry.read(bytes), Matrix::from_fn(rows, cols, |i, j| entry(member, i, j)));
                }
                assert_eq!(bytes.len(), count * stride * 8);
            }
        }
    }
}
