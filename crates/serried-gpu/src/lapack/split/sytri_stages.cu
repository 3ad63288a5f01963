// The steps of a split Bunch-Kaufman inversion that are not BLAS. The blocks of a member are its layers.
//
// The inverse M starts as that of D, and grows from the last corner: a panel of L, with its exchanges E,
// takes it to E^T L^-H M L^-1 E. A pair that the panel's edge cuts leaves one entry of M below the panel's
// diagonal block.
#include "gather.cuh"

// The twin of InvertStage in split/ldl_inverse.rs.
enum Stage { DECODE, GATHER, SEED, EXCHANGE };

// A slot's scratch, in this order.
struct Room {
    const int pitch;
    const Exchanges<int> exchanges;
    // The gathered panel; the diagonal of D^-1 and what is below it; and all of M's diagonal block.
    const Matrix<T> panel, d, block;

    DEVICE Room(i64 scratch, int n, int width)
        : pitch((n + 31) / 32 * 32),
          exchanges{reinterpret_cast<int*>(scratch)},
          panel{reinterpret_cast<T*>(scratch + pitch * sizeof(int)), 1, pitch},
          d(panel.from(0, width)),
          block{&d(0, 2), 1, width} {}
};

DEVICE void invert_blocks(const BlockTeam& team, const Room& room, Matrix<T> a, int n) {
    team.each(0, n, [&](int k) {
        if (k > 0 && room.exchanges.opens_pair(k - 1)) return;
        const bool pair = room.exchanges.opens_pair(k);
        const PivotBlock block(pair, a, k);
        T first = 1, below = 0, above = 0, second = 1;
        block.solve(first, below);
        block.solve(above, second);
        if (pair) room.d(k + 1, 0) = on_diagonal(second), room.d(k + 1, 1) = 0;
        room.d(k, 0) = on_diagonal(first), room.d(k, 1) = below;
    });
}

// Puts M21 in the panel's place, and M11 - M21^H L21 in the block.
DEVICE void seed(const Room& room, Matrix<T> a, int n, int first, int end) {
    const int width = end - first,
              coupled = room.exchanges.opens_pair(end - 1) ? room.exchanges.row(end) : -1;
    const T coupling = room.d(end - 1, 1);
    for (int i = first + layer_index() * THREADS + thread_index(); i < n; i += layer_count() * THREADS) {
        for (int j = first; j < end && i >= end; ++j)
            a(i, j) = i == coupled && j == end - 1 ? coupling : T(0);
    }
    for (int e = layer_index() * THREADS + thread_index(); e < width * width; e += layer_count() * THREADS) {
        const int i = first + e % width, j = first + e / width;
        T entry = 0;
        if (i == j || i == j + 1) entry = room.d(j, i - j);
        if (j == i + 1) entry = mirror(room.d(i, 1));
        if (i == end - 1 && coupled >= 0)
            entry = entry - mirror(coupling) * room.panel(coupled - first, j - first);
        room.block(i - first, j - first) = entry;
    }
}

// Stores the block, and undoes the panel's exchanges. It takes one layer.
DEVICE void exchange(const BlockTeam& team, const Room& room, Matrix<T> a, int n, int first, int end) {
    const Matrix<T> rest = a.from(first, first);
    const int width = end - first;
    team.each(0, width * width, [&](int e) {
        const int i = e % width, j = e / width;
        if (i >= j) rest(i, j) = i == j ? on_diagonal(room.block(i, j)) : room.block(i, j);
    });
    for (int k = width - 1; k >= 0; --k) {
        team.sync();
        const int p = room.exchanges.row(first + k) - first;
        interchange(team, rest, n - first, k, k, p);
        team.each(0, p == k ? 0 : k, [&](int j) { swap(rest(k, j), rest(p, j)); });
    }
}

KERNEL void sytri_stages(const Args<Invert> args) {
    const i64 slot = block_index();
    if (!args.live[slot]) return;
    const i64 member = args.members[slot];
    const int n = args.n, first = args.first, end = lesser(first + args.width, n);
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    const Room room(args.scratch + slot * args.scratch_step, n, args.width);
    const Matrix<T> a = args.job.dst.member<T>(member);
    switch (args.stage) {
        case DECODE:
            room.exchanges.decode(team, StoredPivots(args.job.pivots, member, n), n, n);
            return invert_blocks(team, room, a, n);
        case GATHER:
            return gather(room.exchanges, a, n, first, end, room.panel);
        case SEED:
            return seed(room, a, n, first, end);
        default:
            return exchange(team, room, a, n, first, end);
    }
}
