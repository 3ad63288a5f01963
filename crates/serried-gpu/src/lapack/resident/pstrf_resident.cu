// Pivoted Cholesky of a matrix that fits in shared memory. A block takes a member, with a thread for each
// row.
#include "pivoted.cuh"
#include "triangle.cuh"

KERNEL void pstrf_resident(const Args<PivotedFactor> args) {
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle a(arena, args.n);
    const BlockTeam team{*arena.take<BlockTeam::Shared>(1)};
    int* const order = arena.take<int>(args.n);

    a.start_load(args.job.a.member<T>(member));
    a.finish_load();
    factor_pivoted<1>(team, a, order, args.n, args.job, member);
    team.sync();
    a.store(args.job.a.member<T>(member), Fill::KEEP);
    team.each(0, args.n, [&](int k) { args.job.pivots.member<int>(member)[k] = order[k]; });
}
