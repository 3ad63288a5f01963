// Bunch-Kaufman of a matrix that fits in shared memory. A block takes a member.
#include "ldl.cuh"

DENSE_KERNEL(RESIDENT_WARPS) void sytrf_resident(const Args<Factor> args) {
    const Factor& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle a(arena, args.n);
    a.load_shifted(job.src, job.shift, member);
    const int info = factor_ldl(a, arena, job.pivots, job.pivots.at.member<int>(member));
    a.store(job.dst.member<T>(member), job.fill);
    if (thread_index() == 0 && job.info) job.info[member] = info;
}
