// A warp's part of a matrix product, in registers. Every product of tiles is built on it.
//
// It is made of 16 x 8 fragments, dealt to the lanes as the f64 tensor cores want them: lane 4 g + t has rows
// g and g + 8 of columns 2 t and 2 t + 1. With TENSOR, f32 is widened and goes through the same cores, which
// is faster than its own arithmetic. Without, each lane multiplies for its own entries.
#pragma once
#include "scalar.cuh"

// Where a lane's first entry is. Its others are at constant distances, which cost no arithmetic in an
// address.
struct LaneCorner {
    const int row = unsigned(thread_index()) % WARP / 4, place = unsigned(thread_index()) % 4,
              column = 2 * place;
};

template <int ROWS, int COLS>
class Accumulator {
public:
    // Adds A B, given TERMS columns of A and of Bᵀ: a multiple of 8. Each has `from` and `()`, like a Matrix.
    // The whole warp calls it.
    template <int TERMS, class A, class B>
    DEVICE void add_product(A a, bool conjugate_a, B b, bool conjugate_b) {
        const LaneCorner lane;
#if TENSOR
        const auto my_a = a.from(lane.row, lane.place);
        const auto my_b = b.from(lane.row, lane.place);
        repeat<TERMS / 8>([&](int step) {
            const auto k = [&](int half) { return step * 8 + half * 4; };
            double left[DOWN][PARTS][4], right[ACROSS][PARTS][2];
            repeat<ACROSS * 2>(
                [&](int e) { split(right[e / 2], e % 2, conj_if(conjugate_b, my_b(e / 2 * 8, k(e % 2)))); });
            repeat<DOWN * 4>([&](int e) {
                split(left[e / 4], e % 4, conj_if(conjugate_a, my_a(e / 4 * 16 + e % 2 * 8, k(e % 4 / 2))));
            });
            repeat<DOWN * ACROSS>([&](int f) {
                const auto& x = left[f / ACROSS];
                const auto& y = right[f % ACROSS];
                multiply_fragments(sums_[f][0], x[0], y[0]);
#if COMPLEX
                const double negated[2] = {-y[1][0], -y[1][1]};
                multiply_fragments(sums_[f][1], x[0], y[1]);
                multiply_fragments(sums_[f][0], x[1], negated);
                multiply_fragments(sums_[f][1], x[1], y[0]);
#endif
            });
        });
#else
        const auto my_a = a.from(lane.row, 0);
        const auto my_b = b.from(lane.column, 0);
        repeat<TERMS>([&](int k) {
            T left[DOWN * 2], right[ACROSS * 2];
            repeat<DOWN * 2>([&](int e) { left[e] = conj_if(conjugate_a, my_a(e * 8, k)); });
            repeat<ACROSS * 2>([&](int e) { right[e] = conj_if(conjugate_b, my_b(e / 2 * 8 + e % 2, k)); });
            repeat<ENTRIES>([&](int e) {
                split(sums_[e / 4], e % 4,
                      multiply_add(left[row(e) / 8], right[column(e) / 4 + e % 2], get(e)));
            });
        });
#endif
    }

    // Calls visit(i, j, value) for each of this lane's entries, with i and j counted from its LaneCorner.
    template <class Visit>
    DEVICE void each(Visit visit) const {
        repeat<ENTRIES>([&](int e) { visit(row(e), column(e), get(e)); });
    }

    // Likewise replaces each by change(i, j, value).
    template <class Change>
    DEVICE void transform(Change change) {
        repeat<ENTRIES>([&](int e) { split(sums_[e / 4], e % 4, change(row(e), column(e), get(e))); });
    }

private:
    static constexpr int DOWN = ROWS / 16, ACROSS = COLS / 8, ENTRIES = 4 * DOWN * ACROSS,
                         PARTS = 1 + COMPLEX;
#if TENSOR
    using Sum = double;
#else
    using Sum = Real;
#endif

    template <class Part, int SIZE>
    static DEVICE void split(Part (&parts)[PARTS][SIZE], int e, T value) {
        parts[0][e] = real(value);
        if (COMPLEX) parts[PARTS - 1][e] = imag(value);
    }

    static DEVICE int row(int e) { return e / 4 / ACROSS * 16 + e % 4 / 2 * 8; }
    static DEVICE int column(int e) { return e / 4 % ACROSS * 8 + e % 2; }
    DEVICE T get(int e) const { return from_parts(sums_[e / 4][0][e % 4], sums_[e / 4][PARTS - 1][e % 4]); }

    Sum sums_[DOWN * ACROSS][PARTS][4] = {};
};
