// The inverse from a Bunch-Kaufman factorization that stays in the device's memory, a column at a time. A
// block takes a member that prepare_inverse.cu has passed.
#include "bordering.cuh"

KERNEL void sytri_columns(const Args<Invert> args) {
    const i64 slot = block_index(), member = args.members[slot];
    if (!args.live[slot]) return;
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    invert_ldl(team, args.job.dst.member<T>(member), StoredPivots(args.job.pivots, member, args.n), args.n,
               global_pointer<T>(args.scratch + slot * args.scratch_step));
}
