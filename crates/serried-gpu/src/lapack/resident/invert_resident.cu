// The inverse of a triangle, or of the matrix that it is the Cholesky factor of, where that fits in shared
// memory; or one of the two steps on a diagonal block of a larger one. A block takes a member.
#include "inverse.cuh"

DENSE_KERNEL(RESIDENT_WARPS) void invert_resident(const Args<Invert> args) {
    const Invert& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle l(arena, args.n);
    T* const block = arena.take<T>(STRIP * STRIP);
    l.start_load(job.src.member<T>(member), args.unit_diagonal);
    l.finish_load(args.unit_diagonal);

    const BlockTeam team{*reinterpret_cast<BlockTeam::Shared*>(block)};
    const int info = args.checks ? check_diagonal(team, l, l.n) : 0;
    report(team, job, member, info);
    if (info != 0 && !job.failed) return;
    const bool failed = info != 0 || has_failed(job, member);
    if (failed) l.set_all(not_a_number());
    if (!failed && args.inverts) invert_triangle(l, block);
    if (!failed && args.multiplies) multiply_by_adjoint(l);
    l.store(job.dst.member<T>(member), job.fill, args.unit_diagonal);
}
