// Copies the right-hand sides of a split solve, which then works in place. Those of a member that has failed,
// or is not live, become NaN, and stay so.
#include "sweep.cuh"

KERNEL void prepare_solve(const Args<Solve> args) {
    const Solve& job = args.job;
    const i64 slot = block_index(), member = args.members[slot];
    if (member == NO_MEMBER) return;
    const bool failed = has_failed(job, member) || (args.live && !args.live[slot]);
    const Matrix<T> from = job.src.member<T>(member), to = job.dst.member<T>(member);
    if (!failed && from.origin == to.origin) return;
    sweep(args.n, job.nrhs, false, [&](int i, i64 j) { to(i, j) = failed ? not_a_number() : from(i, j); });
}
