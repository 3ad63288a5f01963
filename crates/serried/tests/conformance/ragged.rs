//! Batches whose members each have their own order.

use serried::{BatchMut, Buffer, Diag, Error, Layout, Order, RaggedMember, Scalar, SpanMut, Uplo, lapack};
use serried_testkit::{C64, Element, Matrix, Rng, in_triangle, residual, unit_roundoff};

use crate::harness::{Case, Family, Plan, Sizes, Suite, Target, same_bits};

pub(crate) fn register(suite: &mut Suite<'_>) {
    let sizes = Sizes::Listed(&[(Plan::Tuned, 33), (Plan::Blocked, 9)]);
    suite.each(Family::Definite, sizes, members_of_many_orders_are_factored_and_inverted);
    if suite.target.is_gpu() {
        suite.once(too_little_scratch_for_one_order_leaves_every_member_untouched);
    }
}

fn too_little_scratch_for_one_order_leaves_every_member_untouched(target: Target) {
    let ctx = target.context(Plan::Tuned);
    let before = vec![2.0_f64; 3 * 3 + 33 * 33];
    let mut a =
        ctx.upload(&before, Layout::ragged_square(&ctx, Order::ColumnMajor, &[3, 33]).unwrap()).unwrap();
    let (mut info, mut scratch) = (Buffer::zeros(&ctx, 2).unwrap(), Buffer::zeros(&ctx, 16).unwrap());
    let outcome =
        ctx.with_scratch(scratch.span_mut(), || lapack::potri(Uplo::Lower, a.view_mut(), info.span_mut()));
    assert!(matches!(outcome, Err(Error::OutOfMemory(_))), "{outcome:?}");
    assert_eq!(a.to_vec().unwrap(), before);
}

const PADDING: C64 = C64::new(-555.0, 0.0);

/// A ragged batch, as the host sees it.
struct Ragged {
    order: Order,
    members: Vec<RaggedMember>,
    len: usize,
}

impl Ragged {
    /// The members lie in a shuffled order, with gaps.
    fn new(order: Order, sizes: &[usize], rng: &mut Rng) -> Self {
        let mut members = vec![RaggedMember { offset: 0, rows: 0, cols: 0, ld: 0 }; sizes.len()];
        let mut len = 1;
        for member in rng.permutation(sizes.len()) {
            let (n, ld) = (sizes[member], sizes[member] + rng.below(2));
            members[member] = RaggedMember { offset: len, rows: n, cols: n, ld };
            len += n * ld + rng.below(3);
        }
        Self { order, members, len }
    }

    fn element(&self, member: usize, i: usize, j: usize) -> usize {
        let RaggedMember { offset, ld, .. } = self.members[member];
        offset + if self.order == Order::ColumnMajor { i + j * ld } else { i * ld + j }
    }

    /// The memory that holds the case's triangle of each matrix.
    fn pack(&self, case: &Case, a: &[Matrix]) -> Vec<C64> {
        let mut data = vec![PADDING; self.len];
        for (member, a) in a.iter().enumerate() {
            let entries = (0..a.rows()).flat_map(|i| (0..a.rows()).map(move |j| (i, j)));
            entries
                .filter(|&(i, j)| in_triangle(case.uplo, i, j))
                .for_each(|(i, j)| data[self.element(member, i, j)] = a[(i, j)]);
        }
        data
    }

    /// The matrices in that memory, whose padding must be whole.
    fn unpack(&self, case: &Case, data: &[C64]) -> Vec<Matrix> {
        let matrix = |(member, at): (usize, &RaggedMember)| {
            Matrix::from_fn(at.rows, at.cols, |i, j| data[self.element(member, i, j)])
        };
        let a: Vec<_> = self.members.iter().enumerate().map(matrix).collect();
        let [now, expected] =
            [data, &self.pack(case, &a)].map(|data| Matrix::from_columns(self.len, 1, data));
        assert!(same_bits(&now, &expected), "{case}: the padding or the other triangle has changed");
        a
    }
}

/// The memory and `info` after `potrf`, after `trtri` of the factors and after `potri` of them; and `po_logdet`.
type Results = ([(Vec<C64>, Vec<i32>); 3], Vec<f64>);

type Routine<'a, T> = &'a dyn Fn(BatchMut<'_, T>, SpanMut<'_, i32>) -> serried::Result<()>;

fn run<T: Scalar<Real: Element> + Element>(
    case: &Case,
    ragged: &Ragged,
    data: &[C64],
) -> serried::Result<Results> {
    let (ctx, uplo, count) = (&case.ctx, case.uplo, ragged.members.len());
    let layout = Layout::ragged(ctx, ragged.order, &ragged.members)?;
    let step = |data: &[C64], routine: Routine<'_, T>| {
        let mut a = ctx.upload(&data.iter().copied().map(T::narrow).collect::<Vec<_>>(), &layout)?;
        let mut info = Buffer::from_slice(ctx, &vec![-7; count])?;
        routine(a.view_mut(), info.span_mut())?;
        serried::Result::<_>::Ok((
            (a.to_vec()?.into_iter().map(T::widen).collect::<Vec<_>>(), info.to_vec()?),
            a,
        ))
    };
    let (factored, factors) = step(data, &|a, info| lapack::potrf(uplo, a, info))?;
    let triangular = step(&factored.0, &|a, info| lapack::trtri(uplo, Diag::NonUnit, a, info))?.0;
    let inverted = step(&factored.0, &|a, info| lapack::potri(uplo, a, info))?.0;
    let mut logs = Buffer::from_slice(ctx, &vec![T::Real::narrow(PADDING); count])?;
    lapack::po_logdet(factors.view(), logs.span_mut())?;
    Ok(([factored, triangular, inverted], logs.to_vec()?.iter().map(|log| log.widen().re).collect()))
}

fn members_of_many_orders_are_factored_and_inverted(case: &Case) {
    let (precision, uplo, mut rng) = (case.precision, case.uplo, Rng::new(1, case.uplo as u64));
    let is_used = |&n: &usize| {
        n <= case.n && (n == 0 || case.plan == Plan::Blocked || case.target.affords(precision, n))
    };
    let orders: Vec<_> = [0, 1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33].into_iter().filter(is_used).collect();
    let mut sizes: Vec<_> = (0..4 * case.count()).map(|_| orders[rng.below(orders.len() - 1)]).collect();
    sizes.extend(orders.iter().chain(&[3]));

    // The last member is not definite.
    let mut a = case.draw(sizes.len(), 1, |generator, member| generator.definite(sizes[member]));
    let failed = a.len() - 1;
    a[failed][(1, 1)] = (-1.0).into();

    for order in [Order::ColumnMajor, Order::RowMajor] {
        let ragged = Ragged::new(order, &sizes, &mut rng);
        let run = typed!(precision, T => run::<T>);
        let (steps, logs) = run(case, &ragged, &ragged.pack(case, &a)).unwrap();
        assert_eq!(steps[0].1[failed], 2, "{case}");
        assert!(steps.iter().all(|(_, info)| info[..failed] == vec![0; failed]), "{case}");
        let [factors, triangular, inverses] = steps.map(|(data, _)| ragged.unpack(case, &data));
        for (member, (a, factor)) in a[..failed].iter().zip(&factors).enumerate() {
            case.assert_small(residual::cholesky(precision, uplo, a, factor), "factorization", member);
            let residual =
                residual::triangular_inverse(precision, uplo, Diag::NonUnit, factor, &triangular[member]);
            case.assert_small(residual, "triangular inverse", member);
            let residual =
                residual::symmetric_inverse(precision, uplo, case.symmetry(), a, &inverses[member]);
            case.assert_small(residual, "inverse", member);
            let log: f64 = (0..a.rows()).map(|k| 2.0 * factor[(k, k)].re.ln()).sum();
            case.assert_small(
                (logs[member] - log).abs() / (log.abs() + 1.0) / unit_roundoff(precision),
                "logdet",
                member,
            );
        }
    }
}
