// The step between two attempts at a Cholesky factorization. A thread takes a member, and reads its diagonal
// only if it has failed.
#include "args.cuh"

// The twin of the struct in serried-core's semidefinite.rs.
struct NextShift {
    Operand a;
    const int* failed;
    double relative;
    Real* shift;
    bool* retry;
    bool restarts;
};

KERNEL void next_shift(const Args<NextShift> args) {
    const NextShift& job = args.job;
    const i64 member = args.members[block_index() * THREADS + thread_index()];
    if (member == NO_MEMBER) return;

    Real largest = 0;
    if (has_failed(job, member)) {
        const Matrix<T> a = job.a.member<T>(member);
        for (int k = 0; k < args.n; ++k) largest = fmax(largest, fabs(real(a(k, k))));
    }
    const Real shift = Real(job.relative) * largest;
    const bool retry = shift > 0 && shift * 0 == 0;
    job.retry[member] = retry;
    if (retry || job.restarts) job.shift[member] = retry ? shift : 0;
}
