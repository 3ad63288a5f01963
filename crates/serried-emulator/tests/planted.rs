//! The emulator must notice the mistakes that it exists to find.

use serried_core::{Precision, Result};
use serried_emulator::Emulator;
use serried_gpu::{Kernel, Launch, Source, Stream, Transfer, Tuning};

const THREADS: usize = 64;
const BLOCKS: usize = 8;
const LEN: usize = THREADS * BLOCKS;
const BYTES: usize = LEN * size_of::<i32>();

/// In the order of `planted.cu`.
#[derive(Clone, Copy, Debug)]
#[repr(i32)]
enum Mistake {
    None,
    NoBlockBarrier,
    NoWarpBarrier,
    NoWaitForCopy,
    UnwrittenShared,
    BlockOrder,
    SkippedBarrier,
    DivergentShuffle,
    PastShared,
    PastBuffer,
    EndlessWait,
}

#[repr(C)]
struct Args {
    data: usize,
    mistake: Mistake,
}

fn stream() -> Stream {
    Stream::new(Emulator::new().gpu(), Tuning::default()).unwrap()
}

fn launch(stream: &Stream, data: usize, mistake: Mistake) -> Result<()> {
    let source = Source { path: "planted.cu", text: include_str!("planted.cu") };
    let kernel = Kernel::new::<Args>(source, Precision::F32, THREADS);
    let shape = Launch::new([BLOCKS as u32, 1], THREADS as u32);
    // SAFETY: the kernel strays no further than the emulator's guards and quarantine.
    unsafe { stream.launch(&kernel, shape, &Args { data, mistake }) }
}

/// Whether one run gives the right answer.
fn is_right(stream: &Stream, mistake: Mistake) -> Result<bool> {
    let mut host: Vec<i32> = (0..LEN as i32).collect();
    let (data, at) = (stream.allocate(BYTES)?, host.as_mut_ptr().expose_provenance());
    // SAFETY: both ends have `BYTES` bytes.
    unsafe {
        stream.copy(Transfer::Upload, data, at, BYTES)?;
        launch(stream, data, mistake)?;
        stream.copy(Transfer::Download, at, data, BYTES)?;
    }
    Ok(host.iter().enumerate().all(|(i, &value)| value as usize == (i & !31 ^ 32) + (i + 1) % 32))
}

fn right_runs(mistake: Mistake) -> usize {
    let stream = stream();
    (0..10).filter(|_| is_right(&stream, mistake).unwrap()).count()
}

#[test]
fn a_right_kernel_is_right_under_every_schedule() {
    assert_eq!(right_runs(Mistake::None), 10);
}

#[test]
fn races_and_unwritten_memory_spoil_every_run() {
    for mistake in
        [Mistake::NoBlockBarrier, Mistake::NoWarpBarrier, Mistake::NoWaitForCopy, Mistake::UnwrittenShared]
    {
        assert_eq!(right_runs(mistake), 0, "{mistake:?}");
    }
}

#[test]
fn blocks_start_from_either_end() {
    assert_eq!(right_runs(Mistake::BlockOrder), 5);
}

#[test]
fn deadlocks_and_stray_writes_are_named() {
    for (mistake, report) in [
        (Mistake::SkippedBarrier, "planted: deadlock: some warps"),
        (Mistake::DivergentShuffle, "planted: deadlock: the lanes"),
        (Mistake::EndlessWait, "planted: deadlock: warps keep waiting"),
        (Mistake::PastShared, "planted: a write outside shared memory"),
        (Mistake::PastBuffer, "planted: a write outside a buffer"),
    ] {
        let error = is_right(&stream(), mistake).unwrap_err().to_string();
        assert!(error.starts_with(report), "{mistake:?}: {error}");
    }
}

#[test]
fn a_free_that_overtakes_queued_work_is_named() {
    let busy = stream();
    let other = busy.sibling().unwrap();
    let data = busy.allocate(BYTES).unwrap();
    // SAFETY: the freed memory stays in the emulator's quarantine.
    unsafe {
        busy.fill(data, BYTES, 0).unwrap();
        launch(&busy, data, Mistake::None).unwrap();
        other.free(data);
    }
    other.synchronize().unwrap();
    assert_eq!(busy.synchronize().unwrap_err().to_string(), "planted: a write to a freed buffer");
}
