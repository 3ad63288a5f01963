//! What the back end's streams ask of a driver.

use serried_core::{Error, Result};
use serried_emulator::Emulator;
use serried_gpu::{Scratch, Stream, Tuning};

#[test]
fn what_a_borrower_leaves_during_a_capture_is_freed_by_the_next_user_of_that_stream() {
    let emulator = Emulator::new();
    let owner = Stream::new(emulator.gpu(), Tuning::default()).unwrap();
    // SAFETY: the owner outlives its borrowers, and is idle by its end.
    let borrow = || unsafe { Stream::borrowed(emulator.gpu(), owner.handle()) };
    let first = borrow();
    let address = first.allocate(64).unwrap();
    let leave = move || {
        // SAFETY: nothing uses the memory.
        unsafe { first.free(address) };
        drop(first);
        Ok::<_, Error>(())
    };
    owner.capture(leave).unwrap();

    owner.sibling().unwrap().synchronize().unwrap();
    assert_eq!(emulator.bytes_in_use(), 64, "no other stream is ordered with the work on it");
    borrow().synchronize().unwrap();
    assert_eq!(emulator.bytes_in_use(), 0);
}

#[test]
fn events_that_only_order_streams_take_no_time() {
    fn nothing(_: &Stream, _: &i32, _: Option<Scratch>) -> Result<()> {
        Ok(())
    }
    let emulator = Emulator::new();
    let stream = Stream::new(emulator.gpu(), Tuning::default()).unwrap();
    stream.wait_for(&stream.sibling().unwrap()).unwrap();
    // SAFETY: the calls touch no memory.
    unsafe { stream.overlap(0..12, nothing) }.unwrap();
    assert_eq!(emulator.timed_events(), 0);
    stream.time(|| Ok::<_, Error>(())).unwrap();
    assert_eq!(emulator.timed_events(), 2);
}
