// The loop of the kernels that copy or fill matrices around a split routine. The blocks of a member, one in
// each layer, take turns at tiles of 32 x 32.
#pragma once
#include "args.cuh"

// Calls visit(i, j) for each entry of a matrix, or of its lower triangle. A warp takes patches of 8 x 4,
// which are whole sectors whichever way the matrix lies.
template <class Visit>
DEVICE void sweep(int rows, i64 cols, bool lower, Visit visit) {
    static_assert(THREADS == 256);
    const int down = (rows + 31) / 32, rank = thread_index();
    for (i64 tile = layer_index(); tile < (cols + 31) / 32 * down; tile += layer_count()) {
        const int i = tile % down * 32 + rank / WARP % 4 * 8 + rank % 8;
        repeat<4>([&](int round) {
            const i64 j = tile / down * 32 + round * 8 + rank / 128 * 4 + rank % WARP / 8;
            if (i < rows && j < cols && !(lower && i < j)) visit(i, j);
        });
    }
}
