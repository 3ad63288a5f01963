//! IC(0) by `bsric02` and `bsrsv2`, with each step at the better of its two solve policies.

use std::ffi::c_int;
use std::ptr;
use std::time::{Duration, Instant};

use serried::Buffer;

use super::api::{NO_LEVEL, PLAIN, ROW_MAJOR, TRANSPOSE, USE_LEVEL};
use super::{Cusparse, Handle, PeerMatrix};
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Factor,
    /// With a `cusparseOperation_t`.
    Solve(c_int),
}

/// One step, analysed. It is only ever given values in the pattern of `a`.
#[derive(Debug)]
struct Plan<'a> {
    a: &'a PeerMatrix<'a>,
    step: Step,
    policy: c_int,
    info: Handle,
    work: Buffer<u8>,
    analysis: Duration,
}

impl<'a> Plan<'a> {
    fn new(a: &'a PeerMatrix<'a>, l: &mut Buffer<f64>, step: Step, policy: c_int) -> Result<Self> {
        let PeerMatrix { peer, rows, blocks, block, .. } = *a;
        let Cusparse { ref ctx, ref sparse, handle, descriptor, .. } = *peer;
        let (l, (offsets, columns)) = (l.span_mut().as_mut_ptr(), a.pattern());
        let (mut info, mut bytes) = (ptr::null_mut(), 0);
        ctx.synchronize()?;
        let start = Instant::now();
        // SAFETY: the arrays are those of one valid matrix, and `info` is made before it is used.
        unsafe {
            if let Step::Solve(op) = step {
                sparse.cusparseCreateBsrsv2Info(&mut info)?;
                sparse.cusparseDbsrsv2_bufferSize(
                    handle, ROW_MAJOR, op, rows, blocks, descriptor, l, offsets, columns, block, info,
                    &mut bytes,
                )?;
            } else {
                sparse.cusparseCreateBsric02Info(&mut info)?;
                sparse.cusparseDbsric02_bufferSize(
                    handle, ROW_MAJOR, rows, blocks, descriptor, l, offsets, columns, block, info, &mut bytes,
                )?;
            }
        }
        let work = Buffer::zeros(ctx, bytes.max(1) as usize)?;
        let mut plan = Self { a, step, policy, info, work, analysis: Duration::ZERO };
        let work = plan.work.span_mut().as_mut_ptr().cast();
        // SAFETY: as above, and `work` has the bytes that were asked for.
        unsafe {
            match step {
                Step::Solve(op) => sparse.cusparseDbsrsv2_analysis(
                    handle, ROW_MAJOR, op, rows, blocks, descriptor, l, offsets, columns, block, info,
                    policy, work,
                ),
                Step::Factor => sparse.cusparseDbsric02_analysis(
                    handle, ROW_MAJOR, rows, blocks, descriptor, l, offsets, columns, block, info, policy,
                    work,
                ),
            }
        }?;
        ctx.synchronize()?;
        plan.analysis = start.elapsed();
        Ok(plan)
    }

    /// The plan whose `trial` is the shorter.
    fn best(
        a: &'a PeerMatrix<'a>,
        l: &mut Buffer<f64>,
        step: Step,
        mut trial: impl FnMut(&mut Self, &mut Buffer<f64>) -> Result<Duration>,
    ) -> Result<Self> {
        let mut best = (Duration::MAX, USE_LEVEL);
        for policy in [USE_LEVEL, NO_LEVEL] {
            let mut plan = Self::new(a, l, step, policy)?;
            for _ in 0..3 {
                best = best.min((trial(&mut plan, l)?, policy));
            }
        }
        // A fresh analysis does not count the loading of its kernels.
        Self::new(a, l, step, best.1)
    }

    fn factor(&mut self, l: &mut Buffer<f64>) -> Result<()> {
        assert_eq!(self.step, Step::Factor);
        let Self { a, policy, info, .. } = *self;
        let PeerMatrix { peer, rows, blocks, block, .. } = *a;
        let Cusparse { ref sparse, handle, descriptor, .. } = *peer;
        let (l, (offsets, columns)) = (l.span_mut().as_mut_ptr(), a.pattern());
        let work = self.work.span_mut().as_mut_ptr().cast();
        // SAFETY: the pattern, `info` and `work` are those of the analysis.
        unsafe {
            sparse.cusparseDbsric02(
                handle, ROW_MAJOR, rows, blocks, descriptor, l, offsets, columns, block, info, policy, work,
            )
        }
    }

    fn solve(&mut self, l: &Buffer<f64>, b: &Buffer<f64>, x: &mut Buffer<f64>) -> Result<()> {
        let Self { a, step: Step::Solve(op), policy, info, .. } = *self else {
            unreachable!("only the plan of a solve solves")
        };
        assert_eq!([b.len(), x.len()], [a.order(); 2]);
        let PeerMatrix { peer, rows, blocks, block, .. } = *a;
        let Cusparse { ref sparse, handle, descriptor, .. } = *peer;
        let (l, (offsets, columns)) = (l.span().as_ptr(), a.pattern());
        let (b, x, work) =
            (b.span().as_ptr(), x.span_mut().as_mut_ptr(), self.work.span_mut().as_mut_ptr().cast());
        // SAFETY: the pattern, `info` and `work` are those of the analysis, and the vectors have its order.
        unsafe {
            sparse.cusparseDbsrsv2_solve(
                handle, ROW_MAJOR, op, rows, blocks, &1.0, descriptor, l, offsets, columns, block, info, b,
                x, policy, work,
            )
        }
    }
}

impl Drop for Plan<'_> {
    fn drop(&mut self) {
        let Cusparse { ctx, sparse, .. } = self.a.peer;
        // A failure shows again in the next call.
        let _ = ctx.synchronize();
        // SAFETY: `info` is this step's kind, and no queued work uses it.
        let _ = unsafe {
            match self.step {
                Step::Factor => sparse.cusparseDestroyBsric02Info(self.info),
                Step::Solve(_) => sparse.cusparseDestroyBsrsv2Info(self.info),
            }
        };
    }
}

/// A factor, and the plans that make and apply it.
#[derive(Debug)]
pub(in crate::bench) struct PeerIc0<'a> {
    source: &'a Buffer<f64>,
    l: Buffer<f64>,
    /// The vector between the two solves.
    middle: Buffer<f64>,
    factor: Plan<'a>,
    forward: Plan<'a>,
    backward: Plan<'a>,
}

impl<'a> PeerIc0<'a> {
    /// Factors `source`, which has the pattern of `a`. The policies are tried on the right-hand side `b`.
    pub(in crate::bench) fn new(
        a: &'a PeerMatrix<'a>,
        source: &'a Buffer<f64>,
        b: &Buffer<f64>,
    ) -> Result<Self> {
        assert_eq!(source.len(), a.values.len());
        let ctx = &a.peer.ctx;
        let (mut l, mut middle) = (Buffer::zeros(ctx, source.len())?, Buffer::zeros(ctx, a.order())?);
        l.span_mut().copy_from(source.span())?;
        let factor = Plan::best(a, &mut l, Step::Factor, |plan, l| {
            l.span_mut().copy_from(source.span())?;
            ctx.time(|| plan.factor(l))
        })?;
        let mut solve =
            |op| Plan::best(a, &mut l, Step::Solve(op), |plan, l| ctx.time(|| plan.solve(l, b, &mut middle)));
        let (forward, backward) = (solve(PLAIN)?, solve(TRANSPOSE)?);
        Ok(Self { source, l, middle, factor, forward, backward })
    }

    /// The wall time of the three analyses.
    pub(in crate::bench) fn analysis(&self) -> Duration {
        self.factor.analysis + self.forward.analysis + self.backward.analysis
    }

    pub(in crate::bench) fn values(&self) -> &Buffer<f64> {
        &self.l
    }

    /// Puts the matrix back in the place of its factor.
    pub(in crate::bench) fn restore(&mut self) -> Result<()> {
        Ok(self.l.span_mut().copy_from(self.source.span())?)
    }

    pub(in crate::bench) fn factor(&mut self) -> Result<()> {
        self.factor.factor(&mut self.l)
    }

    /// The first half of [`Self::apply`].
    pub(in crate::bench) fn forward(&mut self, b: &Buffer<f64>) -> Result<()> {
        self.forward.solve(&self.l, b, &mut self.middle)
    }

    /// Solves `L Lᵀ x = b`.
    pub(in crate::bench) fn apply(&mut self, b: &Buffer<f64>, x: &mut Buffer<f64>) -> Result<()> {
        self.forward(b)?;
        self.backward.solve(&self.l, &self.middle, x)
    }
}
