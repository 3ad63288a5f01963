// The inverse from a Bunch-Kaufman factorization that fits in shared memory. A block takes a member.
#include "bordering.cuh"
#include "triangle.cuh"

KERNEL void sytri_resident(const Args<Invert> args) {
    const Invert& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle a(arena, args.n);
    T* const work = arena.take<T>(a.size);
    int* const pivots = arena.take<int>(a.size);
    const BlockTeam team{*arena.take<BlockTeam::Shared>(1)};
    a.start_load(job.src.member<T>(member));
    team.each(0, a.n, [&, stored = StoredPivots(job.pivots, member, a.n)](int k) { pivots[k] = stored[k]; });
    a.finish_load();

    const int singular = check_single_pivots(team, a, pivots, a.n);
    const int info = are_valid(pivots, a.n) ? job.pivots.renumber(singular, a.n) : BAD_PIVOTS;
    report(team, job, member, info);
    if (info != 0 && !job.failed) return;
    info != 0 || has_failed(job, member) ? a.set_all(not_a_number()) : invert_ldl(team, a, pivots, a.n, work);
    a.store(job.dst.member<T>(member), job.fill);
}
