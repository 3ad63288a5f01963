// The step between two attempts at a Cholesky factorization. A thread takes a member, and reads its diagonal
// only if it has failed.
#include "operand.cuh"
#include "scalar.cuh"

// The twin of NextShift in serried-core's semidefinite.rs, inside that of Args in mod.rs.
struct ShiftArgs {
    Members members;
    int n;
    Operand a;
    const int* failed;
    double relative;
    Real* shift;
    bool* retry;
    bool restarts;
};

KERNEL void next_shift(const ShiftArgs args) {
    const i64 member = args.members[block_index() * THREADS + thread_index()];
    if (member == NO_MEMBER) return;

    Real largest = 0;
    if (args.failed[member] != 0) {
        const Matrix<T> a = args.a.member<T>(member);
        for (int k = 0; k < args.n; ++k) largest = fmax(largest, fabs(real(a(k, k))));
    }
    const Real shift = Real(args.relative) * largest;
    const bool retry = shift > 0 && shift * 0 == 0;
    args.retry[member] = retry;
    if (retry || args.restarts) args.shift[member] = retry ? shift : 0;
}
