//! The equilibrated, exactly symmetric matrices that the device works on.

use std::ops::Range;

use rayon::prelude::*;
use serried::{Batch, Context, Scalar, Shape};
use serried_testkit::{C64, Element};

use super::problem::Problem;
use crate::Result;
use crate::equilibrate::Equilibrator;
use crate::number::{Number, exponent_of, magnitude, times_power_of_two};
use crate::symmetry::{Dense, Pair, Relation, equilibrate_dense};

pub(super) struct Scaled<'a, T> {
    pub(super) problem: &'a Problem<T>,
    /// Those of the problem that are here. Methods number them from 0.
    members: Range<usize>,
    /// For each row of each member, the power of two that it and its column are multiplied by.
    exponents: Vec<i32>,
    /// Hermitian, which a real symmetric matrix is, or else complex symmetric.
    pub(super) relation: Relation,
}

impl<'a, T: Number> Scaled<'a, T> {
    /// Refuses a batch that is neither all Hermitian nor all symmetric.
    pub(super) fn new(problem: &'a Problem<T>) -> Result<Self> {
        let n = problem.n.max(1);
        let mut exponents = vec![0; problem.batch * problem.n];
        (exponents.par_chunks_mut(n).enumerate()).for_each_init(
            Equilibrator::default,
            |equilibrator, (member, s)| {
                equilibrate_dense(equilibrator, &problem.a[member * n * n..][..n * n], s);
            },
        );
        let this = Self { problem, members: 0..problem.batch, exponents, relation: Relation::Hermitian };

        let relation = problem.source.relation(problem.a_precision, |relation| this.violation(relation))?;
        Ok(Self { relation, ..this })
    }

    /// Some of the members.
    pub(super) fn part(&self, Range { start, end }: Range<usize>) -> Self {
        let (first, n) = (self.members.start, self.problem.n);
        Self {
            members: first + start..first + end,
            exponents: self.exponents[start * n..end * n].to_vec(),
            ..*self
        }
    }

    pub(super) fn count(&self) -> usize {
        self.members.len()
    }

    /// The matrices, as they were given.
    fn a(&self) -> &'a [T] {
        let len = self.problem.n * self.problem.n;
        &self.problem.a[self.members.start * len..self.members.end * len]
    }

    /// The right-hand sides, as they were given.
    pub(super) fn b(&self) -> &'a [T] {
        let len = self.problem.n * self.problem.nrhs;
        &self.problem.b[self.members.start * len..self.members.end * len]
    }

    /// The same members, with each row scaled only by the root of its largest entry.
    ///
    /// Along a chain of constraints the matching's factors can drift apart without bound. The scaled member is
    /// then well conditioned, but its solution spans too wide a range to be accurate in the given units.
    pub(super) fn mildly(mut self) -> Self {
        let rows = self.a().par_chunks(self.problem.n.max(1));
        self.exponents.par_iter_mut().zip(rows).for_each(|(exponent, row)| {
            let largest = row.iter().map(|entry| magnitude(entry.widen())).fold(0.0, f64::max);
            *exponent = -exponent_of(largest) / 2;
        });
        self
    }

    pub(super) fn member(&self, member: usize) -> Dense<'_, T> {
        let n = self.problem.n;
        Dense { entries: &self.a()[member * n * n..][..n * n], exponents: &self.exponents[member * n..][..n] }
    }

    fn violation(&self, relation: Relation) -> Option<(usize, Pair<T>)> {
        (0..self.count()).into_par_iter().find_map_first(|member| {
            self.member(member).violation(relation, self.problem.a_precision).map(|entry| (member, entry))
        })
    }

    /// The mean of a scaled entry and its mirror image.
    #[inline]
    fn entry(&self, member: Dense<'_, T>, i: usize, j: usize) -> C64 {
        let (a, s, n) = (member.entries, member.exponents, self.problem.n);
        let half = |entry: T| times_power_of_two(entry.widen(), s[i] + s[j] - 1);
        half(a[i * n + j]) + self.relation.mirror(half(a[j * n + i]))
    }

    /// The lower triangles, column-major.
    pub(super) fn lower(&self) -> Vec<T> {
        self.triangles(self.problem.n, |member, i, j| self.entry(member, i, j))
    }

    /// The same, on the device.
    pub(super) fn upload(&self, ctx: &Context) -> Result<Batch<T>> {
        Ok(ctx.upload(&self.lower(), Shape::square(self.problem.n).batch(self.count()))?)
    }

    /// For complex symmetric members `X + iY`, the real symmetric `[X Y; Y -X]`. Its eigenvalues are the
    /// member's singular values and their negatives.
    pub(super) fn upload_real_form(&self, ctx: &Context) -> Result<Batch<T::Real>> {
        let n = self.problem.n;
        let lower = self.triangles(2 * n, |member, i, j| {
            let entry = self.entry(member, i % n, j % n);
            [entry.re, entry.im, -entry.re][i / n + j / n].into()
        });
        Ok(ctx.upload(&lower, Shape::square(2 * n).batch(self.count()))?)
    }

    fn triangles<U: Scalar + Element>(
        &self,
        order: usize,
        entry: impl Fn(Dense<'_, T>, usize, usize) -> C64 + Sync,
    ) -> Vec<U> {
        let mut data = vec![U::default(); self.count() * order * order];
        data.par_chunks_mut(order.max(1)).enumerate().for_each(|(at, column)| {
            let (member, j) = (self.member(at / order), at % order);
            (j..order).for_each(|i| column[i] = U::narrow(entry(member, i, j)));
        });
        data
    }
}
