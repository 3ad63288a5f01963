//! A ragged batch whose members lie in a shuffled order, with gaps.

use serried::{Batch, Context, Layout, Order, RaggedMember, Scalar, Uplo};
use serried_testkit::{C64, Element, Matrix, Rng, in_triangle};

use super::same_bits;

const PADDING: C64 = C64::new(-555.0, 0.0);

/// Where the members are, as the host sees it.
pub(crate) struct Scattered {
    order: Order,
    /// The triangle that is stored, if only one is.
    uplo: Option<Uplo>,
    members: Vec<RaggedMember>,
    len: usize,
}

impl Scattered {
    /// Room for matrices of the sizes of these.
    pub(crate) fn new(order: Order, uplo: Option<Uplo>, matrices: &[Matrix], rng: &mut Rng) -> Self {
        let mut members = vec![RaggedMember { offset: 0, rows: 0, cols: 0, ld: 0 }; matrices.len()];
        let mut len = 1;
        for member in rng.permutation(matrices.len()) {
            let (rows, cols) = (matrices[member].rows(), matrices[member].cols());
            let (least, lines) = if order == Order::ColumnMajor { (rows, cols) } else { (cols, rows) };
            let ld = least + rng.below(2);
            members[member] = RaggedMember { offset: len, rows, cols, ld };
            len += lines * ld + rng.below(3);
        }
        Self { order, uplo, members, len }
    }

    pub(crate) fn layout(&self, ctx: &Context) -> Layout {
        Layout::ragged(ctx, self.order, &self.members).unwrap()
    }

    fn element(&self, member: usize, i: usize, j: usize) -> usize {
        let RaggedMember { offset, ld, .. } = self.members[member];
        offset + if self.order == Order::ColumnMajor { i + j * ld } else { i * ld + j }
    }

    fn is_stored(&self, i: usize, j: usize) -> bool {
        self.uplo.is_none_or(|uplo| in_triangle(uplo, i, j))
    }

    /// The memory that holds the matrices.
    pub(crate) fn pack(&self, matrices: &[Matrix]) -> Vec<C64> {
        let mut data = vec![PADDING; self.len];
        for (member, a) in matrices.iter().enumerate() {
            let entries = (0..a.rows()).flat_map(|i| (0..a.cols()).map(move |j| (i, j)));
            entries
                .filter(|&(i, j)| self.is_stored(i, j))
                .for_each(|(i, j)| data[self.element(member, i, j)] = a[(i, j)]);
        }
        data
    }

    /// The matrices in that memory, whose padding must be whole. What is not stored is 0.
    pub(crate) fn unpack(&self, data: &[C64]) -> Vec<Matrix> {
        let matrix = |(member, at): (usize, &RaggedMember)| {
            let entry =
                |i, j| if self.is_stored(i, j) { data[self.element(member, i, j)] } else { C64::ZERO };
            Matrix::from_fn(at.rows, at.cols, entry)
        };
        let matrices: Vec<_> = self.members.iter().enumerate().map(matrix).collect();
        let [now, expected] =
            [data, &self.pack(&matrices)].map(|data| Matrix::from_columns(self.len, 1, data));
        assert!(same_bits(&now, &expected), "the padding or the other triangle has changed");
        matrices
    }

    pub(crate) fn upload<T: Scalar + Element>(&self, ctx: &Context, matrices: &[Matrix]) -> Batch<T> {
        let data: Vec<_> = self.pack(matrices).into_iter().map(T::narrow).collect();
        ctx.upload(&data, self.layout(ctx)).unwrap()
    }

    pub(crate) fn download<T: Scalar + Element>(&self, batch: &Batch<T>) -> Vec<Matrix> {
        self.unpack(&batch.to_vec().unwrap().into_iter().map(T::widen).collect::<Vec<_>>())
    }
}
