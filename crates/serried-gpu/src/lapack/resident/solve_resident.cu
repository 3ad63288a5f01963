// The solve with factors that fit in shared memory. A block takes a member, and a warp a right-hand side.
#include "substitute.cuh"

KERNEL void solve_resident(const Args<Solve> args) {
    const Solve& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle a(arena, args.n);
    const Substitution substitution(arena, args.n, job.conjugate);
    const BlockTeam team{*arena.take<BlockTeam::Shared>(1)};
    T* const vectors = arena.take<T>(args.solvers * a.size);

    a.start_load(job.factors.member<T>(member));
    const Matrix<T> b = job.src.member<T>(member);
    if (thread_index() < a.n && job.nrhs > 0) prefetch(&b(thread_index(), layer_index() * args.solvers));
    const bool valid = !PIVOTED || substitution.read_pivots(team, StoredPivots(job.pivots, member, a.n));
    report(team, job, member, valid ? 0 : BAD_PIVOTS);
    const bool failed = !valid || has_failed(job, member);
    wait_for_copies();
    team.sync();
    team.each(0, a.size, [&](int k) { substitution.prepare(a.strip(k & -STRIP), k); });
    team.sync();
    solve_resident_columns(substitution, a, vectors, args.solvers, b, job.dst.member<T>(member), job.nrhs,
                           failed);
}
