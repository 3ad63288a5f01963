// A matrix of any storage times a vector.
//
// A team takes LANES rows, and SLICES threads share the terms of each. Neighbouring threads lie along
// whichever way the matrix is contiguous, and each has DEPTH loads in flight. Unless STRUCTURED, the matrix
// is plain. A structured product whose rows are all in one team may overwrite its vector.
#include "blend.cuh"

constexpr int TEAM = LANES * SLICES;
// Below this bandwidth each row starts at its own first column, and the cache makes up for the stride.
constexpr int NARROW = 16;

// By columns, a warp uses the whole of each sector that it loads.
DEVICE T load_once(const T& entry) {
#if COMPLEX || ROW_MAJOR
    return entry;
#else
    return load_streaming(&entry);
#endif
}

// The sum of a row's slices, in its first.
DEVICE T sum_slices(T value, int slice) {
    constexpr int SHUFFLED = ROW_MAJOR ? lesser(SLICES, WARP) : 1, APART = ROW_MAJOR ? SHUFFLED : LANES;
    value = sum(LaneTeam<SHUFFLED>(), value);
    if (SLICES > SHUFFLED) {
        T* partial = shared_memory<T[THREADS]>() + thread_index();
        *partial = value;
        sync_block();
        if (slice > 0) return value;
        for (int other = 1; other < SLICES / SHUFFLED; ++other) value = value + partial[other * APART];
    } else if (STRUCTURED) {
        sync_block();
    }
    return value;
}

KERNEL void multiply_vector(Args<Multiply> args) {
    const Multiply& job = args.job;
    const Piece piece = args.pieces.in_column(team_index<TEAM>());
    const int rank = thread_index() % TEAM, slice = ROW_MAJOR ? rank % SLICES : rank / LANES;
    const int i = piece.down * LANES + (ROW_MAJOR ? rank / SLICES : rank % LANES);
    const Blend blend(args, i < job.m ? piece.member : NO_MEMBER);

    T total = 0;
    if (blend.multiplies()) {
        const auto a = job.a.at.member<const T>(piece.member), x = job.b.at.member<const T>(piece.member);
        const bool alone = ROW_MAJOR || greater(job.a.below, job.a.above) < NARROW;
        const Span rows = alone ? Span{i, i + 1} : Span{i / WARP * WARP, i / WARP * WARP + WARP};
        const Span all = {0, int(job.k)}, terms = STRUCTURED ? job.a.columns_of(rows, all) : all;
        constexpr int APART = ROW_MAJOR ? SLICES : 1;
        NO_UNROLL
        for (int k = terms.first + slice * (ROW_MAJOR ? 1 : DEPTH); k < terms.end; k += SLICES * DEPTH) {
            T left[DEPTH], right[DEPTH];
            repeat<DEPTH>([&](int d) {
                const int j = k + d * APART;
                const bool present = j < terms.end && (!STRUCTURED || job.a.reaches(i, j));
                left[d] = STRUCTURED ? job.a.unconjugated(a.origin, i, j, present)
                          : present  ? load_once(a(i, j))
                                     : T(0);
                right[d] = present ? x[j] : T(0);
            });
            repeat<DEPTH>([&](int d) {
                total = multiply_add(conj_if(job.a.conjugate, left[d]), conj_if(job.b.conjugate, right[d]),
                                     total);
            });
        }
    }
    total = sum_slices(total, slice);
    if (slice == 0 && blend.writes()) {
        T& y = job.c.at.member<T>(piece.member)[i];
        y = blend(scaled(blend.alpha, total), blend.reads() ? y : T(0), false);
    }
}
