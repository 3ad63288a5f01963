//! The 1-norm of one matrix at a time, in one pass along whichever way it is contiguous.

use serried_core::blas::Matrix;
use serried_core::condition::Norm;
use serried_core::{Result, Symmetry};

use super::estimator::{larger_or_nan, size};
use crate::Isa;
use crate::blas::copy::copy;
use crate::blas::packet::{Packet, Table};
use crate::lapack::member::report;
use crate::number::{Number, Scalar};
use crate::scratch::Scratch;
use crate::simd::MAX_LANES;
use crate::strided::Strided;

struct Kernels<T: Scalar> {
    copy: unsafe fn(Strided<T>, Strided<T>, usize, usize),
    add_sizes: unsafe fn(*const T, usize, *mut T) -> T::Real,
}

impl<T: Scalar> Table<T> for Kernels<T> {
    fn on<V: Packet<T>>() -> Self {
        Self { copy: copy::<T, V>, add_sizes: add_sizes::<T, V> }
    }
}

/// # Safety
/// The job is valid in host memory with `n` columns, its elements are `T`, and it has these members.
pub(super) unsafe fn run<T: Scalar>(
    job: &Norm,
    symmetry: Option<Symmetry>,
    n: usize,
    isa: Isa,
    members: &mut dyn Iterator<Item = usize>,
) -> Result<()> {
    let (kernels, n) = (Kernels::<T>::new(isa), if job.rows == 0 { 0 } else { n });
    let by_rows = Matrix::general(job.a).is_row_major(job.rows, n);
    let (lines, len, a) = if by_rows { (job.rows, n, job.a.transposed()) } else { (n, job.rows, job.a) };
    let crosses = by_rows || symmetry.is_some();
    // The real parts are the sums of the columns, where lines cross them.
    let mut sums = Scratch::new(if crosses { n + MAX_LANES } else { 0 }, T::zero())?;
    let mut gathered = Scratch::new(if a.row_stride == 1 || lines == 0 { 0 } else { len }, T::zero())?;
    for member in members {
        let mut norm = T::Real::zero();
        sums.fill(T::zero());
        // SAFETY: the caller vouches for the member, a line stays inside it, and the sums have a packet to spare.
        unsafe {
            let a = Strided::<T>::new(&a, member);
            for line in 0..lines {
                let (first, len) = match symmetry {
                    Some(_) if by_rows => (0, line),
                    Some(_) => (line + 1, n - line - 1),
                    None => (0, len),
                };
                let mut entries = a.at(first, line);
                if a.row_stride != 1 && len > 0 {
                    entries = gathered.as_mut_ptr();
                    (kernels.copy)(Strided::columns(entries, len), a.block(first, line), len, 1);
                }
                let crossed = if crosses { sums.as_mut_ptr().add(first) } else { std::ptr::null_mut() };
                let total = (kernels.add_sizes)(entries, len, crossed);
                if let Some(symmetry) = symmetry {
                    sums[line] = sums[line] + T::real(total + size(a.get(line, line).on_diagonal(symmetry)));
                } else if !by_rows {
                    norm = larger_or_nan(norm, total);
                }
            }
            report(
                job.norms.cast(),
                member,
                sums.iter().fold(norm, |norm, sum| larger_or_nan(norm, sum.re())),
            );
        }
    }
    Ok(())
}

/// Returns the sum of the sizes of some neighbouring entries, and adds each to both parts of one of the `sums`.
///
/// # Safety
/// The entries may be read. `sums` is null, or has room for whole packets of as many.
unsafe fn add_sizes<T: Scalar, V: Packet<T>>(entries: *const T, len: usize, sums: *mut T) -> T::Real {
    kernel!({
        // Two totals take turns, so that neither waits for itself.
        let (mut total, mut resting) = (V::zero(), V::zero());
        let mut i = 0;
        while i < len {
            let mask = if i + V::LEN > len { Some(V::head(len - i)) } else { None };
            // SAFETY: the caller vouches for the entries, and the mask leaves out those past the end.
            let mut sizes = unsafe { V::read_some(entries.add(i), mask) }.abs1();
            if T::PARTS == 2 {
                let scale = sizes.larger(sizes.swap_neighbours()).normalizer();
                let squares = (sizes * scale) * (sizes * scale);
                sizes = (squares + squares.swap_neighbours()).root() / scale;
            }
            if !sums.is_null() {
                // SAFETY: the caller vouches for the room.
                unsafe { (V::read(sums.add(i)) + sizes).write(sums.add(i)) };
            }
            (total, resting) = (resting + sizes, total);
            i += V::LEN;
        }
        let [even, odd] = (total + resting).totals();
        if T::PARTS == 2 { even } else { even + odd }
    })
}
