// The Bunch-Kaufman solve for any order. A block takes one right-hand side at a time.
#include "block.cuh"
#include "substitution.cuh"

KERNEL void sytrs_blocked(const Args<Solve> args) {
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    const Solve& job = args.job;
    each_member(team, args.members, [&](i64 member) {
        const StoredPivots pivots(job.pivots, member, args.n);
        const bool valid = are_valid(pivots, args.n);
        report(team, job, member, valid ? 0 : BAD_PIVOTS);
        solve_columns(team, args, member, !valid || has_failed(job, member), [&](Matrix<T> x) {
            solve_ldl(team, job.factors.member<T>(member), pivots, args.n, x);
        });
    });
}
