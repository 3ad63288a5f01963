//! An argument on a device, surrounded by poison, which notices when anything that it does not name changes.

use serried::{BatchMut, BatchRef, Buffer, Context, Data, Layout, Precision, Shape, Span, SpanMut, Uplo};
use serried_testkit::blas::{Memory, Operand};
use serried_testkit::{C64, Matrix, Rng, decode, encode, in_triangle};

use super::arrangement::Placement;
use super::{Arrangement, Members};

/// What the elements are. Integers cross the harness as the real parts of a [`Matrix`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Scalar(Precision),
    Integer,
}

/// The entries of each member that a routine is given. Every other element is poison.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Whole,
    Triangle(Uplo),
    StrictTriangle(Uplo),
    /// What a routine of BLAS touches.
    Of(Operand),
}

#[derive(Debug)]
pub(crate) struct Array {
    /// What to call it in a failure.
    name: String,
    kind: Kind,
    part: Part,
    shape: Shape,
    placement: Placement,
    layout: Layout,
    memory: Buffer<u8>,
    pointers: Option<Buffer<i64>>,
    /// What was last written to the memory from here.
    written: Vec<u8>,
}

impl Kind {
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::Scalar(precision) => precision.bytes(),
            Self::Integer => size_of::<i32>(),
        }
    }

    pub(crate) fn encode(self, value: C64, bytes: &mut [u8]) {
        match self {
            Self::Scalar(precision) => encode(precision, value, bytes),
            Self::Integer => bytes.copy_from_slice(&(value.re as i32).to_ne_bytes()),
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> C64 {
        match self {
            Self::Scalar(precision) => decode(precision, bytes),
            Self::Integer => f64::from(bytemuck::pod_read_unaligned::<i32>(bytes)).into(),
        }
    }

    /// NaN shows a stray read best, but survives a stray update, so only half of the poison is NaN.
    pub(crate) fn poison(self, rng: &mut Rng) -> C64 {
        match self {
            Self::Scalar(_) if rng.below(2) == 0 => C64::new(f64::NAN, f64::NAN),
            _ => C64::new(rng.between(-999.0, -500.0), 77.0),
        }
    }
}

impl Part {
    fn has(self, i: usize, j: usize) -> bool {
        match self {
            Self::Whole => true,
            Self::Triangle(uplo) => in_triangle(uplo, i, j),
            Self::StrictTriangle(uplo) => i != j && in_triangle(uplo, i, j),
            Self::Of(operand) => operand.touches(i, j),
        }
    }
}

impl Array {
    /// An array that is all poison.
    pub(crate) fn new(
        ctx: &Context,
        name: String,
        kind: Kind,
        part: Part,
        shape: Shape,
        arrangement: Arrangement,
    ) -> Self {
        let placement = arrangement.place(shape);
        let (mut written, mut rng) = (vec![0; placement.len * kind.bytes()], Rng::new(2, 0));
        written.chunks_exact_mut(kind.bytes()).for_each(|bytes| kind.encode(kind.poison(&mut rng), bytes));
        let memory = Buffer::from_slice(ctx, &written).unwrap();

        let Placement { outer, strides, member_stride, ref starts, .. } = placement;
        let layout = match arrangement.members {
            Members::Offsets | Members::Pointers => {
                Layout::from_offsets(ctx, outer, strides, starts).unwrap()
            }
            _ => Layout::strided(outer, strides, member_stride).offset(starts.first().copied().unwrap_or(0)),
        };
        let pointers = (arrangement.members == Members::Pointers).then(|| {
            let address = |start| (memory.span().as_ptr().expose_provenance() + start * kind.bytes()) as i64;
            Buffer::from_slice(ctx, &starts.iter().map(address).collect::<Vec<_>>()).unwrap()
        });
        Self { name, kind, part, shape, placement, layout, memory, pointers, written }
    }

    /// Writes the named part of each member.
    pub(crate) fn write(&mut self, members: &[Matrix]) {
        assert_eq!(members.len(), self.shape.count);
        let size = self.kind.bytes();
        for (member, matrix) in members.iter().enumerate() {
            for (i, j) in (0..matrix.cols()).flat_map(|j| (0..matrix.rows()).map(move |i| (i, j))) {
                if self.part.has(i, j) {
                    let element = self.placement.element(member, i, j);
                    self.kind.encode(matrix[(i, j)], &mut self.written[element * size..][..size]);
                }
            }
        }
        self.memory.span_mut().copy_from_slice(&self.written).unwrap();
    }

    pub(crate) fn holding(mut self, members: &[Matrix]) -> Self {
        self.write(members);
        self
    }

    /// The named part of each member, with zeros around it. It asserts that nothing else has changed.
    pub(crate) fn read(&self) -> Vec<Matrix> {
        let (mut bytes, size) = (self.memory.to_vec().unwrap(), self.kind.bytes());
        let mut take = |member, i, j| {
            let element = self.placement.element(member, i, j);
            let range = element * size..(element + 1) * size;
            let value = self.kind.decode(&bytes[range.clone()]);
            bytes[range.clone()].copy_from_slice(&self.written[range]);
            value
        };
        let Shape { rows, cols, count, .. } = self.shape;
        let members = (0..count)
            .map(|b| {
                Matrix::from_fn(
                    rows,
                    cols,
                    |i, j| if self.part.has(i, j) { take(b, i, j) } else { C64::ZERO },
                )
            })
            .collect();
        self.assert_holds(&bytes, "is outside what the routine may write");
        members
    }

    /// [`read`](Self::read), as one list for each member.
    pub(crate) fn read_integers(&self) -> Vec<Vec<i32>> {
        self.read()
            .iter()
            .map(|member| member.entries().iter().map(|value| value.re as i32).collect())
            .collect()
    }

    pub(crate) fn assert_unchanged(&self) {
        self.assert_holds(&self.memory.to_vec().unwrap(), "was not to be written");
    }

    fn assert_holds(&self, bytes: &[u8], complaint: &str) {
        if bytes != self.written {
            let element = bytes.iter().zip(&self.written).position(|(now, before)| now != before).unwrap()
                / self.kind.bytes();
            let Self { name, shape, placement: Placement { strides, starts, .. }, .. } = self;
            panic!(
                "{name}: element {element} has changed, but {complaint} ({shape}, {strides:?}, from {starts:?})"
            );
        }
    }

    fn elements<T: Data>(&self) -> (&Context, *mut T, usize) {
        assert!(size_of::<T>().is_multiple_of(self.kind.bytes()));
        (
            self.memory.context(),
            self.memory.span().as_ptr().cast_mut().cast(),
            self.memory.len() / size_of::<T>(),
        )
    }

    /// The rows, columns and members of the outer batch that are this one.
    fn cut(&self) -> [std::ops::Range<usize>; 3] {
        let lens = [self.shape.rows, self.shape.cols, self.shape.count];
        [0, 1, 2].map(|axis| self.placement.corner[axis]..self.placement.corner[axis] + lens[axis])
    }

    pub(crate) fn view<T: Data>(&self) -> BatchRef<'_, T> {
        let ((ctx, data, len), [rows, cols, members]) = (self.elements::<T>(), self.cut());
        let Placement { outer, strides, .. } = self.placement;
        // SAFETY: the memory and the pointers into it are ours, hold `T`, and are freed in stream order.
        let view = unsafe {
            match &self.pointers {
                Some(table) => BatchRef::from_pointers(ctx, table.span().as_ptr().cast(), outer, strides),
                None => BatchRef::new(Span::from_raw_parts(ctx, data, len), &self.layout).unwrap(),
            }
        };
        view.submatrix(rows, cols).and_then(|view| view.members(members)).unwrap()
    }

    pub(crate) fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T> {
        let ((ctx, data, len), [rows, cols, members]) = (self.elements::<T>(), self.cut());
        let Placement { outer, strides, .. } = self.placement;
        // SAFETY: as in `view`; we are borrowed exclusively, and shuffled members do not overlap.
        let view = unsafe {
            match &self.pointers {
                Some(table) => BatchMut::from_pointers(ctx, table.span().as_ptr().cast(), outer, strides),
                None => BatchMut::new(SpanMut::from_raw_parts(ctx, data, len), &self.layout).unwrap(),
            }
        };
        view.submatrix(rows, cols).and_then(|view| view.members(members)).unwrap()
    }

    /// A packed array whose members are each one `T`, as a flat one.
    pub(crate) fn span<T: Data>(&self) -> Span<'_, T> {
        assert_eq!(size_of::<T>(), self.shape.rows * self.kind.bytes());
        let (ctx, data, _) = self.elements::<T>();
        let first = self.placement.starts.first().map_or(0, |start| start * self.kind.bytes());
        // SAFETY: the members are back to back in our memory.
        unsafe { Span::from_raw_parts(ctx, data.wrapping_byte_add(first), self.shape.count) }
    }

    pub(crate) fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T> {
        let span = self.span::<T>();
        // SAFETY: the memory is ours, and is borrowed exclusively.
        unsafe { SpanMut::from_raw_parts(span.context(), span.as_ptr().cast_mut(), span.len()) }
    }
}

impl Memory for Array {
    fn view<T: Data>(&self) -> BatchRef<'_, T> {
        self.view()
    }

    fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T> {
        self.view_mut()
    }

    fn span<T: Data>(&self) -> Span<'_, T> {
        self.span()
    }

    fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T> {
        self.span_mut()
    }
}
