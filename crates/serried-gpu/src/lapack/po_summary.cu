// The log-determinant from a Cholesky factor. A thread takes a member.
#include "args.cuh"

KERNEL void po_summary(const Args<Summarize> args) {
    const i64 member = args.members[block_index() * THREADS + thread_index()];
    if (member == NO_MEMBER) return;

    const Matrix<T> l = args.job.factors.member<T>(member);
    double logarithm = 0;
    for (int k = 0; k < args.n; ++k) logarithm += log(double(real(l(k, k))));
    args.job.log_abs[member] = has_failed(args.job, member) ? quiet_nan() : 2 * logarithm;
}
