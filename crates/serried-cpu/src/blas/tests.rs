//! What the public interface cannot show: how a call is shared out, and the entry for the factorizations.

use std::num::NonZeroUsize;

use serried_core::blas::{Matrix, Multiply, Triangular};
use serried_core::{Coefficient, Diag, Uplo};

use super::level3::{Product, Scale, View};
use super::*;
use crate::strided::Strided;
use crate::{Isa, Tuning};

const N: usize = 37;

fn tunings() -> impl Iterator<Item = Tuning> {
    Isa::available().into_iter().map(|isa| Tuning { isa, small_max: 0, panel: 2 })
}

/// A well-conditioned square matrix, whose entries are not round.
fn square(seed: usize) -> Vec<f64> {
    let diagonal = |index: usize| if index.is_multiple_of(N + 1) { N as f64 } else { 0.0 };
    (0..N * N).map(|index| ((index * index + seed) as f64).sin() + diagonal(index)).collect()
}

fn operand(entries: *const f64) -> Operand {
    Operand { base: entries.expose_provenance(), row_stride: 1, col_stride: N as isize, ..Operand::ABSENT }
}

#[test]
fn threads_share_one_member_and_do_not_change_its_bits() {
    let (a, alpha) = (square(1), Coefficient::host(0.7, 0.0));
    let a = Matrix::general(operand(a.as_ptr()));
    let product =
        |n, c| Job::Multiply(Multiply { m: N, n, k: N, alpha, a, b: a, beta: alpha, c, both_ways: false });
    let triangular = |uplo, b| Triangular { m: N, n: N, alpha, a: a.triangular(uplo, Diag::NonUnit), b };
    let jobs: [&dyn Fn(Operand) -> Job; 7] = [
        &|c| product(N, Matrix::general(c)),
        &|c| product(5, Matrix::general(c)),
        &|c| product(N, Matrix::general(c).triangular(Uplo::Lower, Diag::NonUnit)),
        &|c| product(N, Matrix::general(c).triangular(Uplo::Upper, Diag::NonUnit)),
        &|b| Job::Solve(triangular(Uplo::Lower, b)),
        &|b| Job::Solve(triangular(Uplo::Upper, b.transposed())),
        &|b| Job::MultiplyInPlace(triangular(Uplo::Upper, b)),
    ];
    for (tuning, job) in tunings().flat_map(|tuning| jobs.map(|job| (tuning, job))) {
        let [alone, shared] = [1, 3].map(|threads| {
            let mut c = square(2);
            let call = Call {
                precision: Precision::F64,
                members: Members::all(1),
                job: job(operand(c.as_mut_ptr())),
            };
            assert_eq!(Plan::new(&call, threads, tuning).pieces > 1, threads > 1);
            // SAFETY: the operands are whole matrices, and only `c` is written.
            unsafe { Cpu::new(NonZeroUsize::new(threads), tuning).unwrap().run_blas(&call).unwrap() };
            c
        });
        assert!(alone == shared && alone != square(2));
    }
}

#[test]
fn a_workspace_updates_a_triangle_and_undoes_its_own_product() {
    for tuning in tunings() {
        let (mut workspace, mut a, mut b) = (Workspace::<f64>::new(tuning), square(1), square(2));
        let full = View::plain(Strided::columns(a.as_mut_ptr(), N));
        let (lower, at) = (View { triangle: Some(Uplo::Lower), ..full }, Strided::columns(b.as_mut_ptr(), N));
        let (alpha, beta, c) = (Scale::real(-1.0), Scale::real(1.0), View { at, ..lower });
        // SAFETY: the operands are whole matrices, and only `b` is written.
        unsafe {
            workspace.multiply_in_place((N, N), Scale::real(2.0), lower, at).unwrap();
            workspace.solve((N, N), Scale::real(0.5), lower, at).unwrap();
            for (m, k) in [(0, N), (N, 0), (N, 1)] {
                workspace
                    .multiply(&Product { m, n: m, k, alpha, a: full, b: full.transposed(), beta, c })
                    .unwrap();
            }
        }
        for (index, (got, before)) in b.into_iter().zip(square(2)).enumerate() {
            let (i, j) = (index % N, index / N);
            assert!((got - before + if i >= j { a[i] * a[j] } else { 0.0 }).abs() < 1e-12, "({i}, {j})");
        }
    }
}
