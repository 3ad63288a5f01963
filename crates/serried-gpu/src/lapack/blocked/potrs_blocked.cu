// The Cholesky solve for any order. A block takes one right-hand side at a time.
#include "block.cuh"
#include "substitution.cuh"

KERNEL void potrs_blocked(const Args<Solve> args) {
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    each_member(team, args.members, [&](i64 member) {
        const Matrix<T> l = args.job.factors.member<T>(member);
        solve_columns(team, args, member, has_failed(args.job, member), [&](Matrix<T> x) {
            solve_cholesky(team, l, [&](int k) { return 1 / real(l(k, k)); }, args.n, args.job.conjugate, x);
        });
    });
}
