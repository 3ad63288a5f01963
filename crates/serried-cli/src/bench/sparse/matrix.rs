//! A real matrix as one of any element type, on the host and on the device.

use std::borrow::Cow;

use serried::Context;
use serried::sparse::{BlockSize, Bsr};
use serried_testkit::C64;
use serried_testkit::sparse::Blocks;

use super::check::Host;
use crate::Result;
use crate::number::Number;

/// `D A Dᴴ`, where `D` is a diagonal of phases: it is truly complex, but has the eigenvalues of `A`, and its
/// incomplete factors. For a real type `D` is the identity.
pub(super) struct Matrix<'a, T: Number> {
    pub(super) blocks: &'a Blocks,
    values: Cow<'a, [T]>,
    pub(super) device: Bsr<T>,
}

fn phases<T: Number>(len: usize) -> Vec<C64> {
    (0..len).map(|k| if T::PRECISION.is_complex() { C64::cis(k as f64) } else { C64::ONE }).collect()
}

/// `D b`, the right-hand side that goes with the matrix.
pub(super) fn right_hand_side<T: Number>(b: &[f64]) -> Vec<T> {
    phases::<T>(b.len()).into_iter().zip(b).map(|(phase, value)| T::narrow(phase * value)).collect()
}

impl<'a, T: Number> Matrix<'a, T> {
    pub(super) fn new(ctx: &Context, blocks: &'a Blocks) -> Result<Self> {
        match T::PRECISION {
            serried::Precision::F64 => Self::upload(ctx, blocks, bytemuck::cast_slice(&blocks.values).into()),
            _ => Self::weighted(ctx, blocks, |_, _| 1.0),
        }
    }

    /// With each entry multiplied by `weight(i, j)`.
    pub(super) fn weighted(
        ctx: &Context,
        blocks: &'a Blocks,
        weight: impl Fn(usize, usize) -> f64,
    ) -> Result<Self> {
        let (phases, mut values) = (phases::<T>(blocks.order()), Vec::with_capacity(blocks.values.len()));
        blocks.triplets().for_each(|(i, j, value)| {
            values.push(T::narrow(phases[i] * phases[j].conj() * (value * weight(i, j))));
        });
        Self::upload(ctx, blocks, values.into())
    }

    fn upload(ctx: &Context, blocks: &'a Blocks, values: Cow<'a, [T]>) -> Result<Self> {
        let device =
            Bsr::from_bsr(ctx, BlockSize::Fixed(blocks.block), &blocks.offsets, &blocks.columns, &values)?;
        Ok(Self { blocks, values, device })
    }

    pub(super) fn host(&self) -> Host<'_, T> {
        Host { pattern: self.blocks, values: &self.values }
    }
}
