// Copies and shifts the matrices of a split factorization, which then works in place, and fills their other
// triangle.
#include "sweep.cuh"

KERNEL void prepare_factor(const Args<Factor> args) {
    const Factor& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    const Matrix<T> from = job.src.member<T>(member), to = job.dst.member<T>(member);
    sweep(args.n, args.n, true, [&](int i, int j) {
        if (i == j && job.shift.is_present()) {
            to(i, i) = from(i, i) + T(job.shift.member<Real>(member)[i]);
        } else if (from.origin != to.origin) {
            to(i, j) = from(i, j);
        }
        if (i > j && job.fill == Fill::ZERO) to(j, i) = 0;
    });
}
