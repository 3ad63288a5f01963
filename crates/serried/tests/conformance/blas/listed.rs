//! The operands of a call whose members each have sizes of their own.

use serried::{
    BatchMut, BatchRef, Buffer, Context, Data, Layout, Order, Precision, RaggedMember, Result, Shape, Span,
    SpanMut,
};
use serried_testkit::blas::{Access, Call, Factor, Memory, Operand, Role, THRESHOLD};
use serried_testkit::{C64, Rng};

use crate::harness::Kind;

/// An array whose members are placed one by one, with poison between them.
pub(super) struct Listed {
    kind: Kind,
    order: Order,
    members: Vec<RaggedMember>,
    pub(super) layout: Layout,
    memory: Buffer<u8>,
    written: Vec<u8>,
}

impl Listed {
    /// Members of one shape, back to back.
    pub(super) fn uniform(ctx: &Context, precision: Option<Precision>, shape: Shape) -> Self {
        let Shape { rows, cols, count, .. } = shape;
        let members =
            (0..count).map(|b| RaggedMember { offset: b * rows * cols, rows, cols, ld: rows }).collect();
        Self::new(ctx, precision, Order::ColumnMajor, members, shape.into())
    }

    /// Members in a shuffled order, with gaps, and with leading dimensions that differ at one size.
    pub(super) fn ragged(
        ctx: &Context,
        precision: Option<Precision>,
        sizes: &[(usize, usize)],
        rng: &mut Rng,
    ) -> Self {
        let order = [Order::ColumnMajor, Order::RowMajor][rng.below(2)];
        let mut members = vec![RaggedMember { offset: 0, rows: 0, cols: 0, ld: 0 }; sizes.len()];
        let mut offset = 1;
        for member in rng.permutation(sizes.len()) {
            let (rows, cols) = sizes[member];
            let (fast, slow) = if order == Order::ColumnMajor { (rows, cols) } else { (cols, rows) };
            let ld = fast + rng.below(4) / 3;
            members[member] = RaggedMember { offset, rows, cols, ld };
            offset += ld * slow + rng.below(3);
        }
        let layout = Layout::ragged(ctx, order, &members).unwrap();
        Self::new(ctx, precision, order, members, layout)
    }

    fn new(
        ctx: &Context,
        precision: Option<Precision>,
        order: Order,
        members: Vec<RaggedMember>,
        layout: Layout,
    ) -> Self {
        let (kind, mut rng) = (precision.map_or(Kind::Integer, Kind::Scalar), Rng::new(2, 0));
        let mut written = vec![0; layout.required_len().unwrap() * kind.bytes()];
        written.chunks_exact_mut(kind.bytes()).for_each(|bytes| kind.encode(kind.poison(&mut rng), bytes));
        Self { kind, order, members, layout, memory: Buffer::from_slice(ctx, &written).unwrap(), written }
    }

    fn entries(&self) -> Vec<(usize, usize, usize)> {
        let of = |(member, &RaggedMember { rows, cols, .. })| {
            (0..rows * cols).map(move |e| (member, e % rows, e / rows))
        };
        self.members.iter().enumerate().flat_map(of).collect()
    }

    fn place(&self, member: usize, i: usize, j: usize) -> std::ops::Range<usize> {
        let RaggedMember { offset, ld, .. } = self.members[member];
        let element = offset + if self.order == Order::ColumnMajor { i + j * ld } else { i * ld + j };
        element * self.kind.bytes()..(element + 1) * self.kind.bytes()
    }

    /// Writes the entries that have a value, and puts all the others back as they were.
    fn write(&mut self, value: impl Fn(usize, usize, usize) -> Option<C64>) {
        for (member, i, j) in self.entries() {
            if let Some(value) = value(member, i, j) {
                let place = self.place(member, i, j);
                self.kind.encode(value, &mut self.written[place]);
            }
        }
        self.memory.span_mut().copy_from_slice(&self.written).unwrap();
    }

    pub(super) fn is_unchanged(&self) -> bool {
        self.memory.to_vec().unwrap() == self.written
    }
}

impl Memory for Listed {
    fn view<T: Data>(&self) -> BatchRef<'_, T> {
        BatchRef::new(self.span(), &self.layout).unwrap()
    }

    fn view_mut<T: Data>(&mut self) -> BatchMut<'_, T> {
        let layout = self.layout.clone();
        BatchMut::new(self.span_mut(), layout).unwrap()
    }

    fn span<T: Data>(&self) -> Span<'_, T> {
        assert_eq!(size_of::<T>(), self.kind.bytes());
        let bytes = self.memory.span();
        // SAFETY: the memory is ours, holds `T`, and is freed in stream order.
        unsafe { Span::from_raw_parts(bytes.context(), bytes.as_ptr().cast(), bytes.len() / size_of::<T>()) }
    }

    fn span_mut<T: Data>(&mut self) -> SpanMut<'_, T> {
        let span = self.span::<T>();
        // SAFETY: as in `span`, and we are borrowed exclusively.
        unsafe { SpanMut::from_raw_parts(span.context(), span.as_ptr().cast_mut(), span.len()) }
    }
}

/// One routine with one set of flags, and a call of its own for each member.
pub(super) struct Mixed {
    calls: Vec<Call>,
    /// By member, and then by position.
    operands: Vec<Vec<Operand>>,
    pub(super) arrays: Vec<Listed>,
    /// `alpha` and `beta`, with a value for each member.
    pub(super) factors: [Listed; 2],
    seed: u64,
}

/// Every type holds these exactly.
fn factor(which: usize, member: usize) -> C64 {
    C64::new((member % 7) as f64 / 4.0 - 0.5, [0.25, -0.75][which]) * [1.0, 2.0][which]
}

impl Mixed {
    /// An operand is ragged if it has to be, and otherwise as `is_ragged` decides.
    pub(super) fn new(
        ctx: &Context,
        calls: Vec<Call>,
        rng: &mut Rng,
        is_ragged: fn(&mut Rng) -> bool,
    ) -> Self {
        let operands: Vec<_> = calls.iter().map(Call::operands).collect();
        let array = |(position, first): (usize, &Operand)| {
            let sizes: Vec<_> = operands.iter().map(|all| (all[position].rows, all[position].cols)).collect();
            if first.role != Role::Result && (is_ragged(rng) || sizes.iter().any(|&size| size != sizes[0])) {
                return Listed::ragged(ctx, first.precision, &sizes, rng);
            }
            Listed::uniform(ctx, first.precision, Shape::matrix(first.rows, first.cols).batch(sizes.len()))
        };
        let arrays = operands[0].iter().enumerate().map(array).collect();
        let factors = [0, 1].map(|which| {
            let precision = calls[0].factors()[which].unwrap_or(calls[0].precision);
            let mut factors = Listed::uniform(ctx, Some(precision), Shape::vector(1).batch(calls.len()));
            factors.write(|member, _, _| Some(factor(which, member)));
            factors
        });
        let mut problem = Self { calls, operands, arrays, factors, seed: 0 };
        problem.draw(1);
        problem
    }

    /// Gives the arrays new inputs.
    pub(super) fn draw(&mut self, seed: u64) {
        self.seed = seed;
        for (position, array) in self.arrays.iter_mut().enumerate() {
            array.write(|member, i, j| {
                let operand = &self.operands[member][position];
                operand.touches(i, j).then(|| self.calls[member].input(seed, member, operand, i, j))
            });
        }
    }

    pub(super) fn queue(&mut self) -> Result<()> {
        self.calls[0].run(self.factors.each_ref().map(Factor::Device), &mut self.arrays)
    }

    pub(super) fn assert_unchanged(&self) {
        assert!(self.arrays.iter().all(Listed::is_unchanged), "{} has written something", self.calls[0]);
    }

    /// Asserts that each member has its right result, and that nothing else has changed.
    pub(super) fn assert_solved(&self) {
        let mut memories: Vec<_> = self.arrays.iter().map(|array| array.memory.to_vec().unwrap()).collect();
        for (member, (call, operands)) in self.calls.iter().zip(&self.operands).enumerate() {
            let before = |position: usize, i, j| call.input(self.seed, member, &operands[position], i, j);
            let after = |position: usize, i, j| {
                let array = &self.arrays[position];
                array.kind.decode(&memories[position][array.place(member, i, j)])
            };
            let error = call.error([0, 1].map(|which| factor(which, member)), &before, &after, usize::MAX);
            assert!(error < THRESHOLD, "{call}: member {member} has an error of {error}");
        }
        for (position, (array, memory)) in self.arrays.iter().zip(&mut memories).enumerate() {
            for (member, i, j) in array.entries() {
                let (operand, place) = (&self.operands[member][position], array.place(member, i, j));
                if operand.access != Access::Read && operand.touches(i, j) {
                    memory[place.clone()].copy_from_slice(&array.written[place]);
                }
            }
            let (call, name) = (self.calls[0], self.operands[0][position].name);
            assert!(*memory == array.written, "{call}: {name} has changed where it was not to be written");
        }
    }
}
