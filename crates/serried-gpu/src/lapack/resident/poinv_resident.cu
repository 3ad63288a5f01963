// The inverse and the log-determinant of a positive definite matrix that fits in shared memory. A block takes
// a member.
#include "cholesky.cuh"
#include "inverse.cuh"
#include "summary.cuh"

DENSE_KERNEL(RESIDENT_WARPS) void poinv_resident(const Args<FactorInvert> args) {
    const Factor& job = args.job.factor;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    Arena arena;
    const Triangle a(arena, args.n);
    T* const block = arena.take<T>(STRIP * STRIP);
    const BlockTeam team{*reinterpret_cast<BlockTeam::Shared*>(block)};
    a.load_shifted(job.src, job.shift, member);

    const int found = factor_cholesky(a, reinterpret_cast<Real*>(block));
    const int info = sum(team, team.rank == 0 ? found : 0);
    report(team, job, member, info);
    report_logdet(team, args.job, member, a, a.n, info != 0);
    if (info == 0) {
        invert_triangle(a, block);
        multiply_by_adjoint(a);
    } else {
        a.set_all(not_a_number());
    }
    a.store(job.dst.member<T>(member), job.fill);
}
