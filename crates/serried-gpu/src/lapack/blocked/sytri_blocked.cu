// The inverse from a Bunch-Kaufman factorization of any order. A block takes a member.
#include "block.cuh"
#include "bordering.cuh"

KERNEL void sytri_blocked(const Args<Invert> args) {
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    const Invert& job = args.job;
    each_member(team, args.members, [&](i64 member) {
        const StoredPivots pivots(job.pivots, member, args.n);
        const int singular = check_single_pivots(team, job.src.member<T>(member), pivots, args.n);
        const int info = are_valid(pivots, args.n) ? job.pivots.renumber(singular, args.n) : BAD_PIVOTS;
        invert_member(team, args, member, info,
                      [&](Matrix<T> a) { invert_ldl(team, a, pivots, args.n, scratch_columns(args)); });
    });
}
