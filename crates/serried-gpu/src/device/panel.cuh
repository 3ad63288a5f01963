// One operand's share of a step of a tiled product, in shared memory: ROWS x COLS entries of A or of Bᵀ.
//
// It keeps the order that the operand has in the device's memory, so that copies run along that, and is
// padded so that an Accumulator reads it without bank conflicts in either order.
#pragma once
#include "operand.cuh"
#include "scalar.cuh"

// A matrix in shared memory, whose strides are constants.
template <int ROW_STRIDE, int COL_STRIDE>
struct SharedMatrix {
    T* origin;

    DEVICE T& operator()(int i, int j) const { return origin[i * ROW_STRIDE + j * COL_STRIDE]; }
    DEVICE SharedMatrix from(int i, int j) const { return {pinned(&(*this)(i, j))}; }
};

template <int ROWS, int COLS, bool IS_ROW_MAJOR>
class alignas(16) Panel {
    static constexpr int LINE = IS_ROW_MAJOR ? COLS : ROWS, LINES = IS_ROW_MAJOR ? ROWS : COLS;
    static constexpr int PITCH = LINE + (IS_ROW_MAJOR ? 4 : 32 / sizeof(T)), WIDE = 16 / sizeof(T);

public:
    DEVICE SharedMatrix<IS_ROW_MAJOR ? PITCH : 1, IS_ROW_MAJOR ? 1 : PITCH> matrix() { return {entries_}; }

    // Copies one panel after another from a strip of a matrix, whose rows are padded with zeros to ROWS.
    // CREW threads share the work, and take 16 bytes at a time where the strip is whole and aligned.
    template <int CREW>
    class Fetcher {
    public:
        DEVICE Fetcher(Matrix<const T> strip, int rows)
            : lines_(IS_ROW_MAJOR ? strip.transposed() : strip),
              rows_(rows),
              wide_(rows == ROWS && lines_.row_stride == 1 && lines_.col_stride % WIDE == 0 &&
                    reinterpret_cast<i64>(lines_.origin) % 16 == 0) {
            lines_.origin = wide_ ? &lines_(start<WIDE>(), line<WIDE>()) : &lines_(start<1>(), line<1>());
        }

        DEVICE bool is_wide() const { return wide_; }

        // Starts to copy the next panel, which is whole, of a strip that is wide. It has no branch.
        DEVICE void fetch_wide(Panel& panel) {
            copy<WIDE>(panel, lines_.origin, [](T* to, const T* from, int) { copy_async<WIDE>(to, from); });
            lines_.origin += IS_ROW_MAJOR ? COLS : COLS * lines_.col_stride;
        }

        // Starts to copy the next panel, of which `cols` columns exist.
        DEVICE void fetch(Panel& panel, int cols) {
            if (wide_ && cols >= COLS) return fetch_wide(panel);
            const T* first = lines_.origin;
            if (wide_) first = &lines_(start<1>() - start<WIDE>(), line<1>() - line<WIDE>());
            const int length = IS_ROW_MAJOR ? cols : rows_, count = IS_ROW_MAJOR ? rows_ : cols;
            const int present = start<1>() < length ? count - line<1>() : 0;
            copy<1>(panel, first,
                    [&](T* to, const T* from, int k) { copy_async_or_zero(to, from, k < present); });
            skip();
        }

        DEVICE void skip() { lines_.origin = IS_ROW_MAJOR ? &lines_(COLS, 0) : &lines_(0, COLS); }

    private:
        // Where this thread starts within a line, and its first line.
        template <int WIDTH>
        static DEVICE int start() {
            return unsigned(thread_index()) % (LINE / WIDTH) * WIDTH;
        }
        template <int WIDTH>
        static DEVICE int line() {
            return unsigned(thread_index()) % CREW / (LINE / WIDTH);
        }

        template <int WIDTH, class Copy>
        DEVICE void copy(Panel& panel, const T* from, Copy copy_one) const {
            constexpr int APART = CREW * WIDTH / LINE;
            static_assert(CREW * WIDTH % LINE == 0);
            if (APART > LINES && line<WIDTH>() >= LINES) return;
            T* const to = pinned(panel.entries_ + line<WIDTH>() * PITCH + start<WIDTH>());
            UNROLL
            for (int k = 0; k < LINES; k += APART, from += APART * lines_.col_stride)
                copy_one(to + k * PITCH, from, k);
        }

        Matrix<const T> lines_;
        const int rows_;
        const bool wide_;
    };

    // Sets each entry to entry(i, j), with neighbouring threads along a row or along a column.
    template <int CREW, class Entry>
    DEVICE void fill(bool along_rows, Entry entry) {
        constexpr int GROUP = lesser(4, ROWS * COLS / CREW);
        const auto row = [&](unsigned e) { return along_rows ? e / COLS : e % ROWS; };
        const auto column = [&](unsigned e) { return along_rows ? e % COLS : e / ROWS; };
        NO_UNROLL
        for (int first = thread_index() % CREW; first < ROWS * COLS; first += GROUP * CREW) {
            T values[GROUP];
            repeat<GROUP>([&](int r) { values[r] = entry(row(first + r * CREW), column(first + r * CREW)); });
            repeat<GROUP>(
                [&](int r) { matrix()(row(first + r * CREW), column(first + r * CREW)) = values[r]; });
        }
    }

private:
    T entries_[LINES * PITCH];
};
