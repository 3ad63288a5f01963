//! NVRTC must accept every kernel, for the oldest chip that is supported and for the one that is tuned for.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use serried_core::Precision::{C32, C64, F32, F64};
use serried_gpu::{Kernel, Nvrtc, Properties, boundary_kernels};

/// NVRTC can hang, and cannot be stopped. This ends the process unless its result is dropped within a minute.
fn watch(kernel: Kernel) -> Sender<()> {
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        if wait.recv_timeout(Duration::from_secs(60)) == Err(RecvTimeoutError::Timeout) {
            let _ = writeln!(io::stderr(), "NVRTC hangs on {:?}", kernel.defines());
            process::exit(1);
        }
    });
    done
}

#[test]
#[ignore = "takes minutes, and needs NVRTC but no GPU; .ci/run runs it"]
fn every_kernel_compiles_for_one_chip() {
    compile(|is_shared, has_turn| !is_shared || has_turn);
}

#[test]
#[ignore = "takes minutes, and needs NVRTC but no GPU"]
fn those_that_both_chips_have_compile_for_the_other() {
    compile(|is_shared, has_turn| is_shared && !has_turn);
}

/// Compiles the kernels that `wants` accepts, given whether the other chip has the same one, and whether it is this
/// chip's turn. They take turns by type, so each gets every file in a real and a complex type.
fn compile(wants: fn(bool, bool) -> bool) {
    let chips = [(75, 64 << 10, [F32, C64]), (90, 227 << 10, [F64, C32])].map(
        |(capability, shared_memory, types)| {
            let chip =
                Properties { name: String::new(), capability, processors: 64, memory: 0, shared_memory };
            (capability, types, boundary_kernels(&chip))
        },
    );
    for ((capability, types, own), (.., others)) in chips.iter().zip(chips.iter().rev()) {
        let is_wanted = |kernel: &&Kernel| wants(others.contains(kernel), types.contains(&kernel.precision));
        let kernels = Vec::from_iter(own.iter().filter(is_wanted).copied());
        let nvrtc = Nvrtc::find(*capability, 13).unwrap();
        let next = AtomicUsize::new(0);
        let compile_some = || {
            while let Some(kernel) = kernels.get(next.fetch_add(1, Ordering::Relaxed)) {
                let (start, _watchdog) = (Instant::now(), watch(*kernel));
                let cubin = nvrtc.compile(kernel).unwrap_or_else(|error| panic!("{error}"));
                assert!(cubin.starts_with(b"\x7fELF"));
                let (entry, seconds) = (kernel.entry(), start.elapsed().as_secs_f64());
                println!("sm_{capability} {} {entry} n={}: {seconds:.2} s", kernel.precision, kernel.order);
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(compile_some);
            }
        });
    }
}
