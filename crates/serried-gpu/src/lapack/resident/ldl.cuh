// Bunch-Kaufman of a triangle in shared memory, by a block with a thread for every OWN_ROWS rows: panels of
// up to 8 columns, each followed by its update of the rest on the tensor cores.
#pragma once
#include "ldl_panel.cuh"
#include "triangle.cuh"

// The columns from k on lose l w^T, or l w^H. Warps take turns at pieces of 32 rows of a strip.
DEVICE void update_rest(const Triangle& a, int k, Columns l, Columns w) {
    const int warps = block_size() / WARP;
    int turn = 0;
    NO_UNROLL
    for (int first = k & -STRIP; first < a.size; first += STRIP) {
        NO_UNROLL
        for (int top = first; top < a.size; top += WARP, turn = turn + 1 == warps ? 0 : turn + 1) {
            if (turn != warp_index()) continue;
            StripSums sums;
            sums.add_product<STRIP>(Window{l.from(top, 0), 0, a.size - top}, false, w.from(first, 0),
                                    HERMITIAN);
            each_sum(sums, a.strip(first), top, top, a.size, [&](T& entry, T sum, int i, int c) {
                if (first + c >= k && i >= first + c && i < a.n) entry = entry - sum;
            });
        }
    }
}

// Returns the `info`, in the caller's numbering. The block is in sync before and after.
DEVICE int factor_ldl(const Triangle& a, Arena arena, const Pivots& encoding, Matrix<int> pivots) {
    const int pitch = a.size + STRIP_PADDING;
    BlockElectorate team(*arena.take<BlockElectorate::Shared>(1));
    const Columns l{arena.take<T>((2 * STRIP + 1) * pitch), pitch}, w = l.from(0, STRIP);
    int info = 0;
    NO_UNROLL
    for (int k = 0; k < a.n;) {
        LdlPanel<STRIP, BlockElectorate, Triangle, Columns> panel(team, a, a.n, k, encoding.reversed, l, w);
        NO_UNROLL
        while (panel.k < lesser(k + STRIP - 1, a.n)) panel.step();
        k = panel.k;
        panel.finish(encoding, pivots, k);
        if (info == 0) info = panel.info;
        update_rest(a, k, l, w);
        team.sync();
    }
    return encoding.renumber(info, a.n);
}
