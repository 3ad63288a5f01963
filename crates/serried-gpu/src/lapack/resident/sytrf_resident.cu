// Bunch-Kaufman of a matrix that fits in shared memory, or of what sytrf_panel.cu has left of a larger one. A
// block takes a member.
#include "ldl.cuh"

DENSE_KERNEL(RESIDENT_WARPS) void sytrf_resident(const Args<Factor> args) {
    const Factor& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    const int start =
        args.first == 0 ? 0 : *reinterpret_cast<int*>(args.scratch + block_index() * args.scratch_step);
    const Matrix<T> dst = job.dst.member<T>(member).from(start, start);
    Arena arena;
    const Triangle a(arena, args.n - start);
    Operand src = job.src;
    src.base += start * (src.row_stride + src.col_stride) * i64(sizeof(T));
    a.load_shifted(src, job.shift, member);
    const int info = factor_ldl(a, arena, job.pivots, job.pivots.at.member<int>(member), start);
    a.store(dst, job.fill);
    if (thread_index() == 0 && job.info && (args.first == 0 || job.info[member] == 0))
        job.info[member] = info;
}
