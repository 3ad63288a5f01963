// Pivoted Cholesky of a matrix that is too large for shared memory. A block takes a member and works on it
// where it lies. The finished columns, which every step reads again, stay in the cache while the rank is low.
#include "pivoted.cuh"

KERNEL void pstrf_in_place(const Args<PivotedFactor> args) {
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;

    const Matrix<T> a = args.job.a.member<T>(member);
    const Matrix<int> pivots = args.job.pivots.member<int>(member);
    if (a.is_row_major()) {
        factor_pivoted<4, 64 / sizeof(T)>(team, a, pivots, args.n, args.job, member);
    } else {
        factor_pivoted<2>(team, a, pivots, args.n, args.job, member);
    }
}
