// A lower triangle of any order in a block's shared memory, for the kernels that keep their matrix on the
// chip.
//
// It is padded with the identity to a multiple of 8, and kept in strips of 8 columns. A strip starts at its
// diagonal block, which has zeros above the diagonal. Its pitch lets an Accumulator read it either way round
// without bank conflicts.
#pragma once
#include "accumulator.cuh"
#include "args.cuh"

constexpr int STRIP = 8;
constexpr int STRIP_PADDING = sizeof(T) == 16 ? 2 : 4;

DEVICE int whole_strips(int n) { return (n + STRIP - 1) / STRIP * STRIP; }

// Deals shared memory out in order. The host adds up the same sizes.
struct Arena {
    unsigned char* next = launched_shared_memory();

    template <class E>
    DEVICE E* take(int count) {
        E* const taken = reinterpret_cast<E*>(next);
        next += count * sizeof(E);
        return taken;
    }
};

// Columns in shared memory.
struct Columns {
    T* origin;
    int pitch;

    DEVICE T& operator()(int i, int j) const { return origin[i + j * pitch]; }
    DEVICE Columns from(int i, int j) const { return {&(*this)(i, j), pitch}; }
};

// Their transpose.
struct Transposed {
    Columns columns;

    DEVICE T operator()(int i, int j) const { return columns(j, i); }
    DEVICE Transposed from(int i, int j) const { return {columns.from(j, i)}; }
};

// An Accumulator's view of some columns, in which only the groups of 8 rows from `first` to `end` exist.
struct Window {
    Columns columns;
    int first, end;

    DEVICE T operator()(int i, int j) const { return first <= i && i < end ? columns(i, j) : T(0); }
    DEVICE Window from(int i, int j) const { return {columns.from(i, j), first, end}; }
};

// Calls visit(i, c, entry) for the rows `first..end` of 8 columns of a matrix, from column `first` on.
// Neighbouring threads take neighbouring addresses.
template <class Visit>
DEVICE void each_in_strip(Matrix<T> matrix, int first, int end, Visit visit) {
    const unsigned rank = thread_index();
    if (matrix.is_row_major()) {
        const int c = rank % STRIP, apart = block_size() / STRIP;
        T* entry = &matrix(first + rank / STRIP, first + c);
        for (int i = first + rank / STRIP; i < end; i += apart, entry += apart * matrix.row_stride)
            visit(i, c, entry);
    } else {
        NO_UNROLL
        for (int i = first + rank; i < end; i += block_size()) {
            T* entry = &matrix(i, first);
            repeat<STRIP>([&](int c) { visit(i, c, entry), entry += matrix.col_stride; });
        }
    }
}

// Starts to copy the strip from column `first` of an n x n matrix, with zeros wherever it has no entry to
// give.
DEVICE void start_strip(Columns strip, Matrix<T> from, int first, int n, bool skips_diagonal) {
    each_in_strip(from, first, whole_strips(n), [&](int i, int c, const T* entry) {
        copy_async_or_zero(&strip(i, c), entry, i < n && i >= first + c + skips_diagonal);
    });
}

class Triangle {
public:
    const int n, size;

    DEVICE Triangle(Arena& arena, int n)
        : n(n), size(whole_strips(n)), entries_(arena.take<T>(start(size))) {}

    // The strip from column `first`, with the matrix's own row numbers.
    DEVICE Columns strip(int first) const {
        return {entries_ + start(first) - first, size - first + STRIP_PADDING};
    }
    // Its rows from `top` on, for an Accumulator.
    DEVICE Window window(int first, int top) const {
        return {strip(first).from(top, 0), first - top, size - top};
    }
    DEVICE T& operator()(int i, int j) const { return strip(j & -STRIP)(i, j & (STRIP - 1)); }

    DEVICE void start_load(Matrix<T> from, bool unit_diagonal = false) const {
        NO_UNROLL
        for (int first = 0; first < size; first += STRIP)
            start_strip(strip(first), from, first, n, unit_diagonal);
    }

    // Waits for the copies, and puts ones on the diagonal where it was not loaded.
    DEVICE void finish_load(bool unit_diagonal = false) const {
        wait_for_copies();
        sync_block();
        if (n == size && !unit_diagonal) return;
        for (int k = (unit_diagonal ? 0 : n) + thread_index(); k < size; k += block_size()) (*this)(k, k) = 1;
        sync_block();
    }

    // Brings in a member's matrix to factor, with its shift.
    DEVICE void load_shifted(const Operand& src, const Operand& shift, i64 member) const {
        start_load(src.member<T>(member));
        finish_load();
        if (!shift.is_present()) return;
        for (int k = thread_index(); k < n; k += block_size()) {
            (*this)(k, k) = (*this)(k, k) + T(shift.member<Real>(member)[k]);
        }
        sync_block();
    }

    // The block is in sync before.
    DEVICE void store(Matrix<T> to, Fill fill, bool skips_diagonal = false) const {
        NO_UNROLL
        for (int first = 0; first < size; first += STRIP) {
            const Columns columns = strip(first);
            each_in_strip(to, first, n, [&](int i, int c, T* entry) {
                if (i >= first + c + skips_diagonal) store_streaming(entry, columns(i, c));
            });
            if (fill == Fill::KEEP) continue;
            each_in_strip(to.transposed(), first, n, [&](int i, int c, T* entry) {
                if (i > first + c) *entry = fill == Fill::ZERO ? T(0) : mirror(columns(i, c));
            });
        }
    }

    DEVICE void set_all(T value) const {
        for (int e = thread_index(); e < start(size); e += block_size()) entries_[e] = value;
        sync_block();
    }

private:
    DEVICE int start(int first) const { return first * (size + STRIP_PADDING + (STRIP - first) / 2); }

    T* const entries_;
};

// The rows that a warp takes at a time: a row for each lane.
using StripSums = Accumulator<WARP, STRIP>;

DEVICE int warp_index() { return unsigned(thread_index()) / WARP; }

// Calls visit(entry, sum, i, c) for each of a warp's sums that lies in rows `first..end` of a strip.
template <class Visit>
DEVICE void each_sum(const StripSums& sums, Columns strip, int top, int first, int end, Visit visit) {
    const LaneCorner lane;
    const Columns own = strip.from(top + lane.row, lane.column);
    sums.each([&](int i, int c, T sum) {
        if (first <= top + i && top + i < end) visit(own(i, c), sum, top + lane.row + i, lane.column + c);
    });
}
