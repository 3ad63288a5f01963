//! Turning a test function into one trial for each type, family of routines and order.

use std::any::type_name_of_val;
use std::sync::RwLock;

use libtest_mimic::Trial;
use serried::{Precision, Uplo};
use serried_testkit::{Structure, Symmetry};

use super::{Case, Plan, Target};

/// Each trial holds this while it runs: for reading, unless it must be alone.
static TURN: RwLock<()> = RwLock::new(());

/// Which families of routines a test is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    All,
    /// The `po` and `tr` routines.
    Definite,
    /// The `sy` routines, and for complex types the `he` routines too.
    Indefinite,
    /// Those of these that the function accepts.
    Where(fn(Precision, Structure) -> bool),
}

/// Which orders a test runs at.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizes {
    /// Each side of every order at which a kernel changes, and in `f64` every small order.
    Boundaries,
    /// One order for each kind of kernel.
    Kinds,
    /// This order, under each plan that has a kernel of its own for it.
    Exactly(usize),
    /// These plans and orders.
    Listed(&'static [(Plan, usize)]),
}

/// The trials of one target.
pub(crate) struct Suite<'a> {
    pub(crate) target: Target,
    trials: &'a mut Vec<Trial>,
    ignored: bool,
}

impl Family {
    fn has(self, precision: Precision, structure: Structure) -> bool {
        // A real Hermitian matrix is a symmetric one.
        let is_distinct = precision.is_complex() || structure != Structure::Indefinite(Symmetry::Hermitian);
        is_distinct
            && match self {
                Self::All => true,
                Self::Definite => structure == Structure::Definite,
                Self::Indefinite => structure != Structure::Definite,
                Self::Where(accepts) => accepts(precision, structure),
            }
    }
}

impl Sizes {
    pub(crate) fn list(self, target: Target, precision: Precision) -> Vec<(Plan, usize)> {
        let (tuned, blocked) = match self {
            Self::Boundaries => {
                let tuned = match precision {
                    Precision::F64 => {
                        (1..=33).chain([36, 37, 48, 49, 64, 65, 96, 97, 129, 256, 257]).collect()
                    }
                    _ => vec![1, 2, 3, 4, 5, 8, 9, 12, 13, 16, 17, 24, 25, 32, 33, 48, 49, 65],
                };
                (tuned, vec![1, 2, 3, 4, 5, 8, 9, 13])
            }
            Self::Kinds if target == Target::Emulator && precision == Precision::F64 => {
                (vec![3, 8, 17, 32], vec![7])
            }
            Self::Kinds if matches!(target, Target::Emulator | Target::OtherIsa(_)) => {
                (vec![3, 8, 17], vec![7])
            }
            Self::Kinds if precision != Precision::F64 => (vec![3, 8, 17, 32, 51], vec![7]),
            Self::Kinds => (vec![3, 4, 8, 12, 16, 17, 32, 67], vec![7]),
            Self::Exactly(n) => (vec![n], if n <= Plan::SMALL_MAX { vec![n] } else { vec![] }),
            Self::Listed(list) => return list.to_vec(),
        };
        let tuned = tuned.into_iter().filter(|&n| target.affords(precision, n)).map(|n| (Plan::Tuned, n));
        tuned.chain(blocked.into_iter().map(|n| (Plan::Blocked, n))).collect()
    }
}

impl<'a> Suite<'a> {
    pub(crate) fn new(target: Target, trials: &'a mut Vec<Trial>) -> Self {
        Self { target, trials, ignored: target.is_absent() }
    }

    /// The same suite, for tests that are too large for the emulator, where they are reported as ignored.
    pub(crate) fn on_hardware(&mut self) -> Suite<'_> {
        self.ignored_if(self.target == Target::Emulator)
    }

    pub(crate) fn ignored_if(&mut self, ignored: bool) -> Suite<'_> {
        Suite { target: self.target, trials: self.trials, ignored: self.ignored || ignored }
    }

    /// One trial, named after its function.
    pub(crate) fn once(&mut self, test: impl Fn(Target) + Send + 'static) {
        let target = self.target;
        self.add(type_name_of_val(&test), "", Box::new(move || test(target)));
    }

    /// The same, for a test that measures what all trials share. No other runs meanwhile.
    pub(crate) fn alone(&mut self, test: impl Fn(Target) + Send + 'static) {
        let target = self.target;
        self.push(type_name_of_val(&test), "", move || {
            let _turn = TURN.write();
            test(target);
        });
    }

    /// A trial for each type, family and order, which runs `test` on both triangles.
    pub(crate) fn each(&mut self, family: Family, sizes: Sizes, test: impl Fn(&Case) + Sync + 'static) {
        self.add_cases(type_name_of_val(&test), family, sizes, Box::leak(Box::new(test)));
    }

    pub(crate) fn add_cases(
        &mut self,
        path: &str,
        family: Family,
        sizes: Sizes,
        test: &'static (dyn Fn(&Case) + Sync),
    ) {
        const STRUCTURES: [(Structure, &str); 3] = [
            (Structure::Definite, "po"),
            (Structure::Indefinite(Symmetry::Symmetric), "sy"),
            (Structure::Indefinite(Symmetry::Hermitian), "he"),
        ];
        let target = self.target;
        for precision in Precision::ALL {
            for (structure, letters) in
                STRUCTURES.into_iter().filter(|&(structure, _)| family.has(precision, structure))
            {
                for (plan, n) in sizes.list(target, precision) {
                    let run = move || {
                        let lower = Case { precision, ..Case::new(target, plan, structure, n) };
                        test(&lower);
                        test(&Case { uplo: Uplo::Upper, ..lower });
                    };
                    let forced = if plan == Plan::Blocked { "_blocked" } else { "" };
                    self.add(path, &format!("::{precision}{letters}_n{n}{forced}"), Box::new(run));
                }
            }
        }
    }

    /// One trial, named by the path of a function and a suffix.
    pub(crate) fn add(&mut self, path: &str, suffix: &str, run: Box<dyn FnOnce() + Send>) {
        self.push(path, suffix, move || {
            let _turn = TURN.read();
            run();
        });
    }

    fn push(&mut self, path: &str, suffix: &str, run: impl FnOnce() + Send + 'static) {
        let name = format!("{}{}{suffix}", self.target, path.trim_start_matches(env!("CARGO_CRATE_NAME")));
        let trial = Trial::test(name, move || {
            run();
            Ok(())
        });
        self.trials.push(trial.with_ignored_flag(self.ignored));
    }
}
