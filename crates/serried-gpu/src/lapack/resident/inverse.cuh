// The two steps from a Cholesky factor in shared memory to the inverse of its matrix, by a block with a
// thread for each row. The block is in sync before and after each.
#pragma once
#include "triangle.cuh"

// L becomes X = L^-1, a strip at a time from the last. Each row of a strip solves x L11 = b, where b is a row
// of the identity in the diagonal block, and of -X22 L21 below it. `block` has room for STRIP x STRIP
// entries.
DEVICE void invert_triangle(const Triangle& l, T* block) {
    NO_UNROLL
    for (int first = l.size - STRIP; first >= 0; first -= STRIP) {
        const Columns strip = l.strip(first);
        const int top = first + warp_index() * WARP, i = first + thread_index();
        // L11 is kept by rows, with its diagonal inverted.
        for (int e = block_size() - 1 - thread_index(); e < STRIP * STRIP; e += block_size()) {
            const T entry = strip(first + e / STRIP, e % STRIP);
            block[e] = e / STRIP == e % STRIP ? Divisor(entry).divide(T(1)) : entry;
        }
        StripSums sums;
        for (int k = first + STRIP; k < lesser(top + WARP, l.size) && top < l.size; k += STRIP) {
            sums.add_product<STRIP>(l.window(k, top), false, Transposed{{&strip(k, 0)}}, false);
        }
        sync_block();
        store_sums(sums, strip, top, l.size,
                   [&](T sum, int row, int c) { return T(row == first + c) - sum; });
        sync_warp();
        if (i < l.size) {
            T x[STRIP];
            const Columns row = strip.from(i, 0);
            repeat<STRIP>([&](int c) { x[c] = row(0, c); });
            repeat<STRIP>([&](int step) {
                const int k = STRIP - 1 - step;
                x[k] = i < first + k ? T(0) : x[k] * block[k * STRIP + k];
                row(0, k) = x[k];
                repeat<STRIP>([&](int j) {
                    if (j < k) x[j] = multiply_add(-x[k], block[k * STRIP + j], x[j]);
                });
            });
        }
        sync_block();
    }
}

// An Accumulator's view of the transpose of a triangle: its row i is column `column + i`, from row `row` on.
struct TransposedTriangle {
    const Triangle& x;
    int row, column;
    // The first column of the first strip, and the first row of the first block.
    int first_strip = column, first_block = row;

    DEVICE T operator()(int i, int j) const {
        return first_strip + i <= first_block ? x.strip(first_strip + i)(row + j, column - first_strip)
                                              : T(0);
    }
    DEVICE TransposedTriangle from(int i, int j) const {
        return {x, row + j, column + i, first_strip, first_block};
    }
};

// X becomes the lower triangle of X^H X, a strip at a time from the first. A strip needs no earlier one.
DEVICE void multiply_by_adjoint(const Triangle& x) {
    NO_UNROLL
    for (int first = 0; first < x.size; first += STRIP) {
        const Columns strip = x.strip(first);
        const int top = first + warp_index() * WARP;
        StripSums sums;
        for (int k = top; k < x.size; k += STRIP) {
            sums.add_product<STRIP>(TransposedTriangle{x, k, top}, true, Transposed{{&strip(k, 0)}}, false);
        }
        sync_block();
        store_sums(sums, strip, top, x.size,
                   [&](T sum, int row, int c) { return row == first + c ? T(real(sum)) : sum; });
    }
    sync_block();
}
