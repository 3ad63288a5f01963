//! Moving members between the uniform batches and the ragged one, on the device.

use std::iter;

use serried::{
    BatchMut, BatchRef, Buffer, Context, Data, Layout, Order, RaggedMember, Result, Shape, Span, SpanMut,
    blas,
};
use serried_testkit::Rng;

/// What is moved. Every element is a whole number of these, and a copy keeps their bits.
type Word = f32;

/// The members of some uniform batches, the parts, in a random order and back to back.
pub(in crate::bench) struct Shuffle {
    ctx: Context,
    counts: Vec<usize>,
    /// The part that each member of the whole is from. Those of one part keep their order.
    parts: Vec<usize>,
}

impl Shuffle {
    /// No part is empty.
    pub(super) fn new(ctx: &Context, counts: Vec<usize>) -> Self {
        let sorted =
            Vec::from_iter((0..).zip(&counts).flat_map(|(part, &count)| iter::repeat_n(part, count)));
        let parts = Rng::new(1, 0).permutation(sorted.len()).into_iter().map(|at| sorted[at]).collect();
        Self { ctx: ctx.clone(), counts, parts }
    }

    /// Each member's part, and where it starts if the members of each part have these sizes.
    fn places(&self, sizes: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        self.parts.iter().scan(0, |end, &part| {
            *end += sizes[part];
            Some((part, *end - sizes[part]))
        })
    }

    /// The layout of the whole, if the parts have these shapes.
    pub(in crate::bench) fn layout(&self, order: Order, shapes: &[Shape]) -> Result<Layout> {
        let sizes = Vec::from_iter(shapes.iter().map(|shape| shape.rows * shape.cols));
        let member = |(part, offset): (usize, usize)| {
            let Shape { rows, cols, .. } = shapes[part];
            RaggedMember { offset, rows, cols, ld: if order == Order::ColumnMajor { rows } else { cols } }
        };
        Layout::ragged(&self.ctx, order, &Vec::from_iter(self.places(&sizes).map(member)))
    }

    /// Where each part lies in the whole, as vectors of words, if the parts have this many words.
    fn tables(&self, words: impl Iterator<Item = usize>) -> Result<Vec<Layout>> {
        let sizes = Vec::from_iter(words.zip(&self.counts).map(|(words, count)| words / count));
        let mut offsets = vec![Vec::new(); sizes.len()];
        self.places(&sizes).for_each(|(part, offset)| offsets[part].push(offset));
        let table = |(&size, offsets): (&usize, Vec<usize>)| {
            let shape = Shape::vector(size).batch(offsets.len());
            Layout::from_offsets(&self.ctx, shape, Order::ColumnMajor.strides(size), &offsets)
        };
        sizes.iter().zip(offsets).map(table).collect()
    }

    /// The whole of an array, from its parts, in each of which the members are back to back.
    pub(in crate::bench) fn gather<'a, T: Data>(
        &self,
        parts: impl Iterator<Item = Span<'a, T>>,
    ) -> Result<Buffer<T>> {
        let parts = Vec::from_iter(parts);
        let mut whole = Buffer::zeros(&self.ctx, parts.iter().map(|part| part.len()).sum())?;
        for (&part, table) in iter::zip(&parts, self.tables(parts.iter().map(|&part| words(part).len()))?) {
            let from = BatchRef::new(words(part), table.shape())?;
            blas::copy(from, BatchMut::new(words_mut(&self.ctx, whole.span_mut()), table)?)?;
        }
        Ok(whole)
    }

    /// The reverse of [`gather`](Self::gather).
    pub(in crate::bench) fn scatter<'a, T: Data>(
        &self,
        whole: Span<'_, T>,
        parts: impl Iterator<Item = SpanMut<'a, T>>,
    ) -> Result<()> {
        let parts = Vec::from_iter(parts.map(|part| words_mut(&self.ctx, part)));
        let tables = self.tables(parts.iter().map(|part| part.span().len()))?;
        iter::zip(parts, tables).try_for_each(|(part, table)| {
            blas::copy(BatchRef::new(words(whole), &table)?, BatchMut::new(part, table.shape())?)
        })
    }
}

fn words<T: Data>(span: Span<'_, T>) -> Span<'_, Word> {
    let len = span.len() * size_of::<T>() / size_of::<Word>();
    // SAFETY: it is the same memory, which starts a buffer, and any bits make a word.
    unsafe { Span::from_raw_parts(span.context(), span.as_ptr().cast(), len) }
}

fn words_mut<'a, T: Data>(ctx: &'a Context, mut span: SpanMut<'a, T>) -> SpanMut<'a, Word> {
    let len = words(span.span()).len();
    // SAFETY: as in `words`; the borrow is handed on, and what is written there are the bits of other `T`s.
    unsafe { SpanMut::from_raw_parts(ctx, span.as_mut_ptr().cast(), len) }
}
