// One number from each vector.
//
// A team of LANES lanes takes a short vector, and with LANES = 0 a block takes a long one. Where that would
// leave the GPU idle, a vector is dealt to several blocks, and a second launch joins their partial results in
// a fixed order.
#include "blas_args.cuh"

// The twin of Stage in vector/mod.rs.
struct Stage {
    Reduce job;
    // Room for 16 bytes from each part of each slot, or null.
    void* partials;
    // The parts to join, or 0 to read the vectors.
    i64 parts;
};

// Each kind of partial result starts from nothing, is made from entry i, joins another, and is stored at the
// end.
struct Magnitudes {
    Real sum = 0;

    static DEVICE Magnitudes of(Reduction, i64, T x, T) { return {abs1(x)}; }
    DEVICE Magnitudes join(Magnitudes other) const { return {sum + other.sum}; }
    DEVICE void store(void* results, i64 member) const { static_cast<Real*>(results)[member] = sum; }
};

struct Products {
    T sum = 0;

    static DEVICE Products of(Reduction kind, i64, T x, T y) {
        return {conj_if(kind == Reduction::DOTC, x) * y};
    }
    DEVICE Products join(Products other) const { return {sum + other.sum}; }
    DEVICE void store(void* results, i64 member) const { static_cast<T*>(results)[member] = sum; }
};

// The sum of the squares of numbers that were multiplied by 2^(-600 level) first. This is Blue's method, with
// only the highest level that occurs kept: what is lost from a lower one is below its rounding error.
struct Squares {
    double sum = 0;
    int level = -1;

    static DEVICE double unit(int level) { return level < 0 ? 0x1p-600 : level > 0 ? 0x1p600 : 1; }

    static DEVICE Squares of(Reduction, i64, T x, T) {
        const double size = fmax(fabs(real(x)), fabs(imag(x)));
        const int level = sizeof(Real) == 4 ? 0 : size < 0x1p-480 ? -1 : size > 0x1p480;
        const double re = real(x) * unit(-level), im = imag(x) * unit(-level);
        return {COMPLEX ? re * re + im * im : re * re, level};
    }

    DEVICE Squares join(Squares other) const {
        if (level == other.level) return {sum + other.sum, level};
        const Squares high = level > other.level ? *this : other, low = level > other.level ? other : *this;
        const double shrink = high.level - low.level == 1 ? unit(-1) : 0;
        return {high.sum + low.sum * shrink * shrink, high.level};
    }

    DEVICE void store(void* results, i64 member) const {
        static_cast<Real*>(results)[member] = sqrt(sum) * unit(level);
    }
};

// The best entry so far: by class (NaN first, and a magnitude that overflows apart), then by size, then by
// position.
struct Extreme {
    Real size = 0;
    int rank = -2, position = 0;

    static DEVICE Extreme of(Reduction kind, i64 i, T x, T) {
        if (is_nan(x)) return {0, 2, int(i + 1)};
        const bool halved = COMPLEX && abs1(x) * 0 != 0;
        const int sign = kind == Reduction::IAMAX ? 1 : -1;
        return {sign * abs1(halved ? x * Real(0.5) : x), sign * halved, int(i + 1)};
    }

    DEVICE Extreme join(Extreme other) const {
        const bool wins = rank != other.rank   ? rank > other.rank
                          : size != other.size ? size > other.size
                                               : position < other.position;
        return wins ? *this : other;
    }

    DEVICE void store(void* results, i64 member) const { static_cast<int*>(results)[member] = position; }
};

template <class Partial, bool PAIRED = false, class Team>
DEVICE void reduce_by(const Team& team, const Args<Stage>& args) {
    constexpr int SIZE = LANES ? LANES : THREADS;
    const Reduce& job = args.job.job;
    const i64 joined = args.job.parts;
    const i64 index = team_index<SIZE>(), parts = args.pieces.per_member.divisor;
    const Piece piece = args.pieces.in_column(index);
    Partial* const partials = static_cast<Partial*>(args.job.partials);

    Partial total;
    if (!LANES && joined > 0) {
        for (int part = team.rank; piece.exists() && part < joined; part += SIZE) {
            total = total.join(partials[index * joined + part]);
        }
    } else if (piece.exists()) {
        const auto x = job.x.member<const T>(piece.member), y = job.y.member<const T>(piece.member);
        NO_UNROLL
        for (i64 first = piece.down * SIZE * DEPTH + team.rank; first < job.n;
             first += parts * SIZE * DEPTH) {
            T left[DEPTH], right[DEPTH];
            repeat<DEPTH>([&](int d) {
                const i64 i = first + d * SIZE;
                left[d] = i < job.n ? x[i] : T(0);
                right[d] = PAIRED && i < job.n ? y[i] : T(0);
            });
            repeat<DEPTH>([&](int d) {
                const i64 i = first + d * SIZE;
                if (i < job.n) total = total.join(Partial::of(job.reduction, i, left[d], right[d]));
            });
        }
    }
    total = team.reduce(total, [](Partial a, Partial b) { return a.join(b); });
    if (!piece.exists() || team.rank > 0) return;
    if (parts > 1) {
        partials[index] = total;
    } else {
        total.store(job.result, piece.member);
    }
}

KERNEL void reduce(Args<Stage> args) {
#if LANES
    const LaneTeam<LANES> team;
#else
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
#endif
    switch (args.job.job.reduction) {
        case Reduction::ASUM:
            return reduce_by<Magnitudes>(team, args);
        case Reduction::NRM2:
            return reduce_by<Squares>(team, args);
        case Reduction::DOT:
        case Reduction::DOTC:
            return reduce_by<Products, true>(team, args);
        default:
            return reduce_by<Extreme>(team, args);
    }
}
