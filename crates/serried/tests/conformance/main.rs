//! What every routine promises, tested on every back end.
//!
//! A trial is named `<target>::<module>::<property>`, then the routine family and the order where it has
//! them. The targets are `cpu`, `cpu-<isa>` for each other instruction set of this processor, `emulator` and
//! `cuda`. Without a usable GPU the `cuda` trials are ignored, or fail if `SERRIED_REQUIRE_GPU` is set.
//!
//! ```text
//! cargo test --test conformance -- emulator::pivots
//! ```

#[macro_use]
mod harness;

mod accuracy;
mod allocation;
mod auto_shift;
mod blas;
mod condition;
mod factorizations;
mod fused;
mod graphs;
mod host;
mod independence;
mod known_answers;
mod krylov;
mod launches;
mod layouts;
mod limits;
mod load;
mod log;
mod lu;
mod misuse;
mod numerics;
mod observed;
mod pivots;
mod qr;
mod ragged;
mod replays;
mod sanitize;
mod scaling;
mod scratch;
mod semidefinite;
mod sparse;
mod special_values;
mod spectral;
mod streams;
mod summaries;
mod tridiagonal;
mod variants;

use std::process::ExitCode;
use std::thread;

use harness::{Suite, Target};
use libtest_mimic::Arguments;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    for target in Target::all() {
        let suite = &mut Suite::new(target, &mut trials);
        accuracy::register(suite);
        known_answers::register(suite);
        special_values::register(suite);
        pivots::register(suite);
        summaries::register(suite);
        independence::register(suite);
        layouts::register(suite);
        factorizations::register(suite);
        fused::register(suite);
        semidefinite::register(suite);
        lu::register(suite);
        condition::register(suite);
        qr::register(suite);
        spectral::register(suite);
        tridiagonal::register(suite);
        blas::register(suite);
        // The rest test what the instruction sets have in common.
        if !matches!(target, Target::OtherIsa(_)) {
            ragged::register(suite);
            variants::register(suite);
            launches::register(suite);
            auto_shift::register(suite);
            limits::register(suite);
            misuse::register(suite);
            scratch::register(suite);
            streams::register(suite);
            graphs::register(suite);
            replays::register(suite);
            host::register(suite);
            allocation::register(suite);
            load::register(suite);
            scaling::register(suite);
            sparse::register(suite);
            krylov::register(suite);
            log::register(suite);
            numerics::register(suite);
            sanitize::register(suite);
        }
    }
    let mut arguments = Arguments::from_args();
    // Neighbouring trials often wait for one kernel to compile, and the spare threads then keep the cores busy.
    arguments.test_threads.get_or_insert(thread::available_parallelism().map_or(1, usize::from) + 2);
    libtest_mimic::run(&arguments, trials).exit_code()
}
