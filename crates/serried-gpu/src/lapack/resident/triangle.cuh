// A lower triangle in a block's shared memory, for the kernels that keep their matrix on the chip.
//
// It is padded with the identity to a multiple of 8, and kept in strips of 8 columns. A strip starts at its
// diagonal block, which has zeros above the diagonal. Each long strip shares its columns with a short one, so
// that all have the same PITCH. That is a constant, which spares almost every access its arithmetic, and is
// one at which an Accumulator reads a strip either way round without bank conflicts.
#pragma once
#include "accumulator.cuh"
#include "args.cuh"

constexpr int STRIP = 8;
// The most rows that there is room for: an odd number of strips.
constexpr int HEIGHT = PITCH & -STRIP;

DEVICE int whole_strips(int n) { return (n + STRIP - 1) & -STRIP; }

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

    DEVICE T& operator()(int i, int j) const { return origin[i + j * PITCH]; }
    DEVICE Columns from(int i, int j) const { return {pinned(&(*this)(i, j))}; }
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

class Triangle {
public:
    const int n, size;

    DEVICE Triangle(Arena& arena, int n)
        : n(n),
          size(whole_strips(n)),
          longest_(size < HEIGHT ? HEIGHT - STRIP : HEIGHT),
          entries_(arena.take<T>(count())) {}

    DEVICE int width() const { return size; }

    // The strip from column `first`, with the matrix's own row numbers.
    DEVICE Columns strip(int first) const {
        const int height = size - first, paired = HEIGHT - height;
        const int start =
            height > HEIGHT / 2 ? (longest_ - height) * PITCH : (longest_ - paired) * PITCH + paired;
        return {entries_ + start - first};
    }

    // Calls visit(row, first) for row i of the strips that have the columns `first` to `end` <= i. Among the
    // long strips, and among the short ones, that is a constant step.
    template <class Visit>
    DEVICE void along_row(int i, int first, int end, Visit visit) const {
        NO_UNROLL
        while (first <= end) {
            const bool is_long = size - first > HEIGHT / 2;
            const int last = is_long ? lesser(end, size - HEIGHT / 2) : end;
            const int step = is_long ? STRIP * (PITCH - 1) : -STRIP * PITCH;
            NO_UNROLL
            for (Columns row = strip(first).from(i, 0); first <= last;
                 first += STRIP, row = row.from(step, 0))
                visit(row, first);
        }
    }

    // Its rows from `top` on, for an Accumulator.
    DEVICE Window window(int first, int top) const {
        return {{&strip(first)(top, 0)}, first - top, size - top};
    }
    DEVICE T& operator()(int i, int j) const { return strip(j & -STRIP)(i, j & (STRIP - 1)); }

    DEVICE void start_load(Matrix<T> from, bool unit_diagonal = false) const {
        each_entry(from, unit_diagonal, [](T& entry, const T* stored, bool exists) {
            copy_async_or_zero(&entry, stored, exists);
        });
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
        for (int pass = 0; pass <= (fill != Fill::KEEP); ++pass, to = to.transposed()) {
            const bool zeroes = pass && fill == Fill::ZERO, mirrors = HERMITIAN && pass;
            each_line(to, skips_diagonal || pass, [&](auto entry, T* stored, i64 stride, Span exists) {
                T values[STRIP];
                repeat<STRIP>([&](int e) { values[e] = zeroes ? T(0) : conj_if(mirrors, entry[e]); });
                repeat<STRIP>([&](int e) {
                    if (exists.has(e)) store_streaming(stored, values[e]);
                    stored += stride;
                });
            });
        }
    }

    DEVICE void set_all(T value) const {
        for (int e = thread_index(); e < count(); e += block_size()) entries_[e] = value;
        sync_block();
    }

private:
    struct Span {
        int first, end;

        DEVICE bool has(int e) const { return first <= e && e < end; }
    };

    struct Row {
        Columns columns;

        DEVICE T& operator[](int c) const { return columns(0, c); }
    };

    // Calls visit(entries, stored, stride, exists) for each 8 entries of a row or a column, with the place
    // and the stride of their twins in a matrix, and which of them it has. Neighbouring threads take
    // neighbouring addresses. The warps take every other piece in reverse order, which gives each as many.
    template <class Visit>
    DEVICE void each_line(Matrix<T> matrix, bool skips_diagonal, Visit visit) const {
        const int step = block_size() > 2 * WARP ? 2 * STRIP : STRIP;
        NO_UNROLL
        for (int start = 0, rank = thread_index(); start < step;
             start += STRIP, rank = (block_size() - 1 - rank) ^ (WARP - 1)) {
            NO_UNROLL
            for (int line = rank; line < size; line += block_size()) {
                if (matrix.is_row_major()) {
                    T* const column = pinned(&(*this)(0, line));
                    T* stored = &matrix((line & -WARP) + start, line);
                    NO_UNROLL
                    for (int i = (line & -WARP) + start; i < size;
                         i += step, stored += step * matrix.row_stride) {
                        if (i + STRIP > line)
                            visit(column + i, stored, matrix.row_stride,
                                  Span{line + skips_diagonal - i, n - i});
                    }
                } else {
                    T* stored = &matrix(line, start);
                    const int end = line < n ? line + !skips_diagonal : 0;
                    NO_UNROLL
                    for (int j = start; j <= line; j += step, stored += step * matrix.col_stride) {
                        visit(Row{strip(j).from(line, 0)}, stored, matrix.col_stride, Span{0, end - j});
                    }
                }
            }
        }
    }

    template <class Visit>
    DEVICE void each_entry(Matrix<T> matrix, bool skips_diagonal, Visit visit) const {
        each_line(matrix, skips_diagonal, [&](auto entry, T* stored, i64 stride, Span exists) {
            repeat<STRIP>([&](int e) { visit(entry[e], stored, exists.has(e)), stored += stride; });
        });
    }

    DEVICE int count() const { return (longest_ - HEIGHT / 2 + STRIP / 2) * PITCH; }

    // The height of the strip that has the first columns.
    const int longest_;
    T* const entries_;
};

// The rows that a warp takes at a time: a row for each lane.
using StripSums = Accumulator<WARP, STRIP>;

DEVICE int warp_index() { return unsigned(thread_index()) / WARP; }

// Stores change(sum, i, c) for each of a warp's sums, whose rows start at `top`, that lies before row `end`.
template <class Change>
DEVICE void store_sums(const StripSums& sums, Columns strip, int top, int end, Change change) {
    const LaneCorner lane;
    const Columns own = strip.from(top + lane.row, lane.column);
    sums.each([&](int i, int c, T sum) {
        if (i < end - top) own(i, c) = change(sum, top + lane.row + i, lane.column + c);
    });
}
