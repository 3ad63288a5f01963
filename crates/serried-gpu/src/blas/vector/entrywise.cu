// Sums and products of matrices or vectors, entry by entry.
//
// A piece is PATCH_ROWS x PATCH_COLS entries. It is one entry, unless an input lies the other way from the
// output: a warp then takes a patch that is whole sectors both ways. With VECTOR there is one column.
#include "streaming.cuh"

// Times 1, an entry keeps its bits, even a NaN's.
DEVICE T times(T factor, T a) { return is_one(factor) ? a : scaled(factor, a); }

KERNEL void entrywise(Args<Entrywise> args) {
    const Entrywise& job = args.job;
    const auto locate = [&](i64 index) {
        constexpr unsigned PATCH = PATCH_ROWS * PATCH_COLS;
        if (PATCH == 1) return VECTOR ? args.pieces.in_column(index) : args.pieces[index];
        const Piece patch = args.pieces[index / PATCH];
        const i64 i = patch.down * PATCH_ROWS + index % PATCH_ROWS;
        const i64 j = patch.across * PATCH_COLS + index % PATCH / PATCH_ROWS;
        return Piece{i < job.m && j < job.n ? patch.member : NO_MEMBER, i, j};
    };
    const auto at = [](const Operand& operand, Piece entry) -> T& {
        return operand.member<T>(entry.member)(entry.down, entry.across);
    };
    const auto load = [&](Piece entry) {
        return Pair{
            job.product || !is_zero(job.alpha.get<HOST_FACTORS>(entry.member)) ? at(job.a, entry) : T(0),
            job.product || !is_zero(job.beta.get<HOST_FACTORS>(entry.member)) ? at(job.b, entry) : T(0)};
    };
    stream_entries(locate, load, [&](Piece entry, Pair loaded) {
        const T a = conj_if(job.conjugate_a, loaded.x), b = conj_if(job.conjugate_b, loaded.y);
        const T alpha = job.alpha.get<HOST_FACTORS>(entry.member),
                beta = job.beta.get<HOST_FACTORS>(entry.member);
        at(job.c, entry) = job.product      ? a * b
                           : is_zero(beta)  ? times(alpha, a)
                           : is_zero(alpha) ? times(beta, b)
                                            : scaled(alpha, a) + scaled(beta, b);
    });
}
