//! Every routine against the reference: under every flag, and on each side of each size where a kernel changes.

use serried::{Precision, Side};
use serried_testkit::blas::{Access, Call, Parameter, Routine, THRESHOLD};
use serried_testkit::unit_roundoff;

use super::harness::{Problem, Setup, Types, any, pick};
use crate::harness::{Arrangement, Suite, Target};

const EDGES: [usize; 17] = [1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257];

pub(crate) fn register(suite: &mut Suite<'_>) {
    let sized = |routine: Routine| routine.takes(Parameter::N);
    let types = if suite.target == Target::Emulator { Types::Only(Precision::F64) } else { Types::All };
    suite.each_routine(any, Types::All, every_flag_agrees_with_the_reference);
    suite.each_routine(sized, types, each_size_agrees_on_each_side_of_each_edge);
    suite.each_routine(|routine| routine.level() > 1, types, large_matrices_agree);
    let takes_vectors = |routine: Routine| routine.takes(Parameter::N) && routine.level() == 1;
    suite.each_routine(takes_vectors, Types::All, long_vectors_agree);
    let band = |routine: Routine| routine.name().as_bytes()[1] == b'b';
    suite.each_routine(band, types, bands_of_every_width_agree);
    if suite.target == Target::Cpu {
        suite.each_routine(any, Types::All, the_reference_notices_a_small_error_in_any_one_entry);
    }
}

fn every_flag_agrees_with_the_reference(setup: &Setup) {
    let mut rng = setup.rng(1);
    for (ctx, call) in setup.kinds() {
        let mut calls = setup.with_every_flag(call);
        // The flags are the same code in either width, and each pair of storage orders is a kernel to compile.
        if setup.target == Target::Emulator && setup.precision.real() == Precision::F32 {
            calls.truncate(2);
        }
        if call.n > 32 {
            calls = (0..calls.len().min(3)).map(|_| pick(&mut rng, &calls)).collect();
        }
        calls.into_iter().for_each(|call| drop(setup.problem(call).check(ctx)));
    }
}

/// One size goes through the edges while the others are drawn, so the shapes are tall, wide, flat and deep.
fn each_size_agrees_on_each_side_of_each_edge(setup: &Setup) {
    let (mut rng, emulated) = (setup.rng(2), setup.target == Target::Emulator);
    let edges = if emulated { &EDGES[..15] } else { &EDGES };
    let room = if setup.target == Target::Cuda { 40_000 } else { 4000 };
    let axes = [Parameter::M, Parameter::N, Parameter::K];
    for axis in (0..3).filter(|&axis| setup.routine.takes(axes[axis])) {
        for (index, &edge) in edges.iter().enumerate() {
            // The routines share their kernels, so on the slower targets they share the edges out.
            let shares = emulated || matches!(setup.target, Target::OtherIsa(_));
            if shares && !(index + axis + setup.routine as usize).is_multiple_of(3) {
                continue;
            }
            let mut sizes = [edge; 3];
            for other in [(axis + 1) % 3, (axis + 2) % 3] {
                sizes[other] =
                    pick(&mut rng, &edges[..edges.partition_point(|size| size * size.max(&edge) <= room)]);
            }
            let call = setup.with_any_flags(setup.call(sizes), &mut rng);
            let count = if edge > 65 { 1 } else { setup.count(&call) };
            let arrangement =
                pick(&mut rng, &[Arrangement::PACKED, Arrangement::ROW_MAJOR, Arrangement::PADDED]);
            Problem::new(call, count, 1).arranged(|_| arrangement).check(&setup.tuned);
        }
    }
}

/// Several tiles, panels or levels of recursion in each direction, with a tail in each.
fn large_matrices_agree(setup: &Setup) {
    let mut rng = setup.rng(3);
    let shapes: &[[usize; 3]] = match (setup.target, setup.routine.level()) {
        (Target::Cuda, _) => &[[600, 531, 277], [300, 300, 600], [256, 256, 256]],
        (Target::Cpu, 2) => &[[530, 401, 150]],
        (Target::Cpu, _) => &[[270, 203, 290]],
        (Target::Emulator, 3) => &[[70, 67, 37]],
        _ => &[[139, 131, 70]],
    };
    for &sizes in shapes {
        Problem::new(setup.with_any_flags(setup.call(sizes), &mut rng), 1, 1).check(&setup.tuned);
    }
    if setup.routine.takes(Parameter::Side) {
        let [m, n] = if setup.target == Target::Emulator { [133, 3] } else { [333, 7] };
        for (side, m, n) in [(Side::Left, m, n), (Side::Right, n, m)] {
            let call = Call { side, ..setup.with_any_flags(setup.call([m, n, 0]), &mut rng) };
            Problem::new(call, 1, 1).check(&setup.tuned);
        }
    }
}

/// One long vector is shared among blocks or threads, and several are not.
fn long_vectors_agree(setup: &Setup) {
    let longest = if matches!(setup.target, Target::Cpu | Target::Cuda) { 150_001 } else { 9001 };
    for (n, count) in [(24, 5), (25, 5), (96, 3), (97, 3), (2048, 2), (2049, 2), (longest, 1)] {
        if setup.target != Target::Emulator || setup.precision == Precision::F64 || count == 1 {
            Problem::new(setup.call([n; 3]), count, 1).check(&setup.tuned);
        }
    }
}

/// From a diagonal matrix to a band with more diagonals than its matrix.
fn bands_of_every_width_agree(setup: &Setup) {
    let mut rng = setup.rng(4);
    for (m, n) in [(7, 5), (30, 41), (139, 135)] {
        for (kl, ku) in [(0, 0), (1, 0), (0, 1), (3, 2), (33, 4), (n - 1, 2), (n + 3, m + 2)] {
            let call = Call { kl, ku, ..setup.with_any_flags(setup.call([m, n, kl]), &mut rng) };
            let ctx = if n < 100 && rng.below(2) == 0 { &setup.forced } else { &setup.tuned };
            Problem::new(call, 2, 1).check(ctx);
        }
    }
}

fn the_reference_notices_a_small_error_in_any_one_entry(setup: &Setup) {
    let problem = Problem::new(setup.with_any_flags(setup.call([3, 4, 2]), &mut setup.rng(5)), 1, 1);
    let (results, small) = (problem.check(&setup.tuned), 1000.0 * unit_roundoff(setup.precision));
    for (k, operand) in
        problem.operands.iter().enumerate().filter(|(_, operand)| operand.access != Access::Read)
    {
        let entries = (0..operand.cols).flat_map(|j| (0..operand.rows).map(move |i| (i, j)));
        // What `rotmg` leaves unwritten in `param` is NaN.
        for entry in entries.filter(|&(i, j)| operand.touches(i, j) && !results[k][0][(i, j)].re.is_nan()) {
            let mut wrong = results.clone();
            wrong[k][0][entry] += small;
            let (before, after) =
                (|k: usize, i, j| problem.data[k][0][(i, j)], |k: usize, i, j| wrong[k][0][(i, j)]);
            let error = problem.call.error(Problem::FACTORS, &before, &after, usize::MAX);
            assert!(error > THRESHOLD, "{problem}: {entry:?} of {} scores {error}", operand.name);
        }
    }
}
