//! The fused calls of a case's family and type.

use serried::{Inertia, Result, Scalar, lapack};
use serried_testkit::Matrix;
use serried_testkit::Structure::{Definite, Indefinite};
use serried_testkit::Symmetry::{Hermitian, Symmetric};

use super::{Array, Case, Factors, Kind, Outcome};

/// The arguments of a fused solve, on the device.
pub(crate) struct Systems {
    pub(crate) a: Array,
    pub(crate) b: Array,
    pivots: Array,
    tolerances: Array,
    inertia: Array,
    info: Array,
    keeps: bool,
}

/// What a fused solve leaves.
pub(crate) struct Solved {
    pub(crate) factors: Option<Factors>,
    pub(crate) x: Outcome,
    /// Empty where the case has none.
    pub(crate) inertia: Vec<Inertia>,
}

impl Case {
    /// `tolerances` holds one for all members, or one for each.
    pub(crate) fn systems(&self, a: &[Matrix], b: &[Matrix], tolerances: &[f64], keeps: bool) -> Systems {
        let values: Vec<_> = tolerances.iter().map(|&tolerance| Matrix::filled(1, 1, tolerance)).collect();
        let real = Kind::Scalar(self.precision.real());
        Systems {
            a: self.triangles(a),
            b: self.columns(b),
            pivots: self.blank_pivots(a.len()),
            tolerances: self.per_member("tolerance", real, 1, values.len()).holding(&values),
            inertia: self.per_member("inertia", Kind::Integer, 3, a.len()),
            info: self.blank_info(a.len()),
            keeps,
        }
    }

    pub(crate) fn queue_fused(&self, systems: &mut Systems) -> Result<()> {
        let Systems { a, b, pivots, tolerances, inertia, info, keeps } = systems;
        let (uplo, pivots, info) = (self.uplo, pivots.view_mut(), info.span_mut());
        typed!(self.precision, T => {
            let (b, tolerances) = (b.view_mut::<T>(), tolerances.span::<<T as Scalar>::Real>());
            let inertia = self.has_inertia().then(|| (tolerances.into(), inertia.span_mut()));
            match (self.structure, *keeps) {
                (Definite, true) => lapack::posv(uplo, a.view_mut(), b, info),
                (Definite, false) => lapack::po_solve(uplo, a.view(), b, info),
                (Indefinite(Symmetric), true) => lapack::sysv(uplo, a.view_mut(), pivots, b, inertia, info),
                (Indefinite(Symmetric), false) => lapack::sy_solve(uplo, a.view(), b, inertia, info),
                (Indefinite(Hermitian), true) => lapack::hesv(uplo, a.view_mut(), pivots, b, inertia, info),
                (Indefinite(Hermitian), false) => lapack::he_solve(uplo, a.view(), b, inertia, info),
            }
        })
    }

    /// It asserts that matrices whose factors are not kept are whole.
    pub(crate) fn read_fused(&self, Systems { a, b, pivots, inertia, info, keeps, .. }: &Systems) -> Solved {
        let info = info.read_integers().concat();
        if !keeps {
            a.assert_unchanged();
        }
        let factors =
            keeps.then(|| Factors { matrices: a.read(), pivots: pivots.read_integers(), info: info.clone() });
        let counts = if self.has_inertia() { inertia.read_integers() } else { Vec::new() };
        let inertia =
            counts.iter().map(|counts| Inertia { positive: counts[0], negative: counts[1], zero: counts[2] });
        Solved { factors, x: Outcome { matrices: b.read(), info }, inertia: inertia.collect() }
    }

    pub(crate) fn solve_fused(&self, a: &[Matrix], b: &[Matrix], tolerances: &[f64], keeps: bool) -> Solved {
        let mut systems = self.systems(a, b, tolerances, keeps);
        self.queue_fused(&mut systems).unwrap();
        // Very many right-hand sides may go to the separate solve.
        self.assert_planned_variant(b.iter().filter(|b| b.cols() <= 32).count());
        self.read_fused(&systems)
    }

    /// The inverses, and if they are `logged`, the logarithms of the determinants.
    pub(crate) fn poinv(&self, a: &[Matrix], logged: bool) -> (Outcome, Vec<f64>) {
        let count = a.len();
        let (mut a, mut info) = (self.triangles(a), self.blank_info(count));
        let mut logs = self.per_member("logdet", Kind::Scalar(self.precision.real()), 1, count);
        typed!(self.precision, T => {
            lapack::poinv::<T>(self.uplo, a.view_mut(), logged.then(|| logs.span_mut()), info.span_mut()).unwrap()
        });
        self.assert_planned_variant(count);
        let logs = logs.read().iter().filter(|_| logged).map(|log| log[(0, 0)].re).collect();
        (Outcome { matrices: a.read(), info: info.read_integers().concat() }, logs)
    }

    /// Solves with and without keeping the factors, and inverts definite matrices, judging each result against the
    /// matrices or against the separate calls.
    pub(crate) fn exercise_fused(&self, a: &[Matrix], b: &[Matrix]) {
        let [kept, dropped] = [true, false].map(|keeps| self.solve_fused(a, b, &[0.0], keeps));
        let factors = kept.factors.unwrap();
        self.assert_factored(a, &factors);
        self.assert_solved(a, &kept.x, b);
        self.assert_solved(a, &dropped.x, b);
        assert_eq!(kept.inertia, dropped.inertia, "{self}");
        if self.has_inertia() {
            let counted = self.inertia(&factors, &[0.0]).into_iter().map(|(counts, _)| counts);
            assert_eq!(kept.inertia, counted.collect::<Vec<_>>(), "{self}");
        }
        if self.is_definite() {
            let (inverses, logs) = self.poinv(a, true);
            self.assert_inverted(a, &inverses);
            let roundoff = serried_testkit::unit_roundoff(self.precision);
            for (member, (log, apart)) in logs.iter().zip(self.logdet(&factors)).enumerate() {
                // The two factors may round differently, and a change E moves the logarithm by tr(A⁻¹ E). This sum is
                // n for a diagonal matrix, and grows only with the condition number.
                let (a, x) = (&a[member], &inverses.matrices[member]);
                let sensitivity: f64 = (0..self.n).map(|k| a[(k, k)].re * x[(k, k)].re).sum();
                let size = 1.0 + sensitivity + apart.log_abs.abs();
                self.assert_small((log - apart.log_abs).abs() / size / roundoff, "log-determinant", member);
            }
        }
    }
}
