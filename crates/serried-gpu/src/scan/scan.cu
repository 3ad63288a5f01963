// Counts an operand's NaNs, infinities, subnormals and zeros, and finds its first entry that is not finite.
// Neighbouring threads go down a column, then across the columns and the members, so loads coalesce at any
// size. Each block leaves one tally for the host to merge: with no atomics, the schedule cannot show.
#include "coefficient.cuh"
#include "structured.cuh"
#include "team.cuh"

using u64 = unsigned long long;

// The twins of serried-core's Selection, Scan, Place and Tally, which say what each field means.
enum class Selection { ALL, ROTATED, ROTATION_ENTRIES, PIVOT_BLOCKS };

struct Scan {
    Structured matrix;
    i64 rows, cols;
    Members members;
    Coefficient factor, alpha, beta;
    const int* failed;
    Operand guide;
    Selection selection;
    bool transposed;
};

struct Position {
    u64 member = ~0ull, col = 0, row = 0;
    bool is_nan = false;
};

struct Tally {
    u64 nan = 0, infinite = 0, subnormal = 0, zero = 0;
    Position first;
};

struct ScanArgs {
    Scan job;
    i64 height;
    Tally* tallies;
};

constexpr int UNBOUNDED = 1 << 30;
constexpr Real LEAST_NORMAL = sizeof(Real) == 4 ? 0x1p-126 : 0x1p-1022;
constexpr Real LARGEST = sizeof(Real) == 4 ? 0x1.fffffep127 : 0x1.fffffffffffffp1023;

DEVICE Position earlier(Position a, Position b) {
    if (a.member != b.member) return a.member < b.member ? a : b;
    if (a.col != b.col) return a.col < b.col ? a : b;
    return a.row < b.row ? a : b;
}

DEVICE Tally merged(Tally a, Tally b) {
    return {a.nan + b.nan, a.infinite + b.infinite, a.subnormal + b.subnormal, a.zero + b.zero,
            earlier(a.first, b.first)};
}

DEVICE void add_entry(Tally& tally, T value, Position place) {
    const Real re = fabs(real(value)), im = fabs(imag(value));
    if (re <= LARGEST && im <= LARGEST) {
        tally.subnormal += (0 < re && re < LEAST_NORMAL) || (0 < im && im < LEAST_NORMAL);
        tally.zero += re == 0 && im == 0;
        return;
    }
    place.is_nan = re != re || im != im;
    tally.nan += place.is_nan;
    tally.infinite += !place.is_nan;
    tally.first = earlier(tally.first, place);
}

DEVICE Real rotation_flag(const Scan& job, i64 member) { return job.guide.member<Real>(member)[0]; }

// The member in a slot, unless the routine passes over it.
DEVICE i64 scanned_member(const Scan& job, i64 slot) {
    const i64 member = job.members[slot];
    if (member == NO_MEMBER || (job.failed && job.failed[member])) return NO_MEMBER;
    const bool idle = is_zero(job.factor[member]) || (is_zero(job.alpha[member]) && is_one(job.beta[member]));
    const bool unrotated = job.selection == Selection::ROTATED && rotation_flag(job, member) == -2;
    return idle || unrotated ? NO_MEMBER : member;
}

DEVICE bool is_selected(const Scan& job, i64 member, i64 i, i64 j) {
    if (i == j) return !job.matrix.is_unit();
    if (job.selection == Selection::ROTATION_ENTRIES) {
        const Real flag = rotation_flag(job, member);
        return flag < 0 ? flag != -2 : (flag == 0) == (i == 2 || i == 3);
    }
    if (job.selection == Selection::PIVOT_BLOCKS) {
        // Negative pivots come in pairs, so a block starts where an odd number of them ends.
        const Matrix<int> pivots = job.guide.member<int>(member);
        bool starts = false;
        for (i64 k = i < j ? i : j; k >= 0 && pivots[k] < 0; --k) starts = !starts;
        return starts;
    }
    return true;
}

// An index of all the entries, in digits that are added without dividing.
struct Cursor {
    i64 depth, col, slot;

    DEVICE Cursor(const ScanArgs& args, i64 index)
        : depth(index % args.height),
          col(index / args.height % args.job.cols),
          slot(index / args.height / args.job.cols) {}

    DEVICE void advance(const ScanArgs& args, Cursor step) {
        depth += step.depth, col += step.col, slot += step.slot;
        if (depth >= args.height) depth -= args.height, ++col;
        if (col >= args.job.cols) col -= args.job.cols, ++slot;
    }
};

DEVICE Tally tally_of_thread(const ScanArgs& args) {
    const Scan& job = args.job;
    const Structured& a = job.matrix;
    const Cursor step(args, block_count() * THREADS);
    Tally tally;
    i64 slot = -1, member = NO_MEMBER;
    for (Cursor at(args, block_index() * THREADS + thread_index()); at.slot < job.members.count;
         at.advance(args, step)) {
        if (at.slot != slot) slot = at.slot, member = scanned_member(job, slot);
        const i64 j = at.col, i = at.depth + (a.above != UNBOUNDED && j > a.above ? j - a.above : 0);
        const bool stored = i < job.rows && (a.below == UNBOUNDED || i - j <= a.below);
        if (member == NO_MEMBER || !stored || !is_selected(job, member, i, j)) continue;
        const T value = a.origin(member)[a.row_offset(i) + a.col_offset(j)];
        const Position place{u64(member), u64(job.transposed ? i : j), u64(job.transposed ? j : i)};
        add_entry(tally, a.is_hermitian() && i == j ? T(real(value)) : value, place);
    }
    return tally;
}

KERNEL void scan(const ScanArgs args) {
    struct Shared {
        alignas(Tally) unsigned char of_warp[THREADS / WARP][sizeof(Tally)];
    };
    Shared& shared = shared_memory<Shared>();

    Tally tally =
        LaneTeam<WARP>().reduce(tally_of_thread(args), [](Tally a, Tally b) { return merged(a, b); });
    if (thread_index() % WARP == 0) memcpy(shared.of_warp[thread_index() / WARP], &tally, sizeof tally);
    sync_block();
    if (thread_index() != 0) return;
    for (int warp = 1; warp < THREADS / WARP; ++warp) {
        Tally other;
        memcpy(&other, shared.of_warp[warp], sizeof other);
        tally = merged(tally, other);
    }
    args.tallies[block_index()] = tally;
}
