// Cholesky of a triangle in shared memory, a strip at a time, by a block with a thread for each row.
//
// Each warp first brings its 32 rows of the strip up to date on the tensor cores. The first warp then factors
// its rows, which include the diagonal block, in registers; the others solve theirs with that block.
#pragma once
#include "triangle.cuh"

// The first warp's part. It leaves the reciprocals of the diagonal in `inverses`, and returns 0 or the
// 1-based column, within the strip, of the first pivot that is not positive.
DEVICE int factor_diagonal_block(T (&row)[STRIP], Real* inverses) {
    const int lane = thread_index();
    int info = 0;
    repeat<STRIP>([&](int k) {
        const Real pivot = shuffle(real(row[k]), k);
        if (info == 0 && !(pivot > 0)) info = k + 1;
        const Root root = square_root(pivot);
        const T entry = row[k] * root.inverse;
        repeat<STRIP>([&](int j) {
            if (j > k) row[j] = multiply_add(-entry, conj(shuffle(entry, j)), row[j]);
        });
        row[k] = lane > k ? entry : T(lane == k ? root.value : 0);
        if (lane == 0) inverses[k] = root.inverse;
    });
    return info;
}

// Returns the `info`, to the first warp. `inverses` has room for STRIP numbers. The block is in sync before
// and after.
DEVICE int factor_cholesky(const Triangle& a, Real* inverses) {
    int info = 0;
    NO_UNROLL
    for (int first = 0; first < a.size; first += STRIP) {
        const Columns strip = a.strip(first);
        const int top = first + warp_index() * WARP, i = first + thread_index();
        if (first > 0 && top < a.size) {
            StripSums sums;
            for (int k = 0; k < first; k += STRIP) {
                const Columns earlier = a.strip(k);
                sums.add_product<STRIP>(Window{earlier.from(top, 0), 0, a.size - top}, false,
                                        earlier.from(first, 0), true);
            }
            each_sum(sums, strip, top, top, a.size, [](T& entry, T sum, int, int) { entry = entry - sum; });
            sync_warp();
        }

        T row[STRIP];
        repeat<STRIP>([&](int c) { row[c] = i < a.size ? strip(i, c) : T(0); });
        const auto store_row = [&] { repeat<STRIP>([&](int c) { strip(i, c) = row[c]; }); };
        if (warp_index() == 0) {
            const int failed = factor_diagonal_block(row, inverses);
            if (info == 0 && failed > 0) info = first + failed;
            if (i < a.size) store_row();
        }
        sync_block();
        if (first + WARP >= a.size) continue;
        if (warp_index() > 0 && i < a.size) {
            repeat<STRIP>([&](int k) {
                row[k] = row[k] * inverses[k];
                repeat<STRIP>([&](int j) {
                    if (j > k) row[j] = multiply_add(-row[k], conj(strip(first + j, k)), row[j]);
                });
            });
            store_row();
        }
        sync_block();
    }
    return info > a.n ? 0 : info;
}
