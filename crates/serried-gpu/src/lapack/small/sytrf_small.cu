// Bunch-Kaufman for n <= 32. The matrix stays packed in shared memory, where rows can be exchanged by index.
//
// The teams of a warp choose different pivots, yet stay in step: a 2 x 2 pivot is applied as two rank-1
// updates, so every team takes one step for each column, and the second step of a pair only skips the search.
#include "pivoting.cuh"
#include "rows.cuh"

// The columns that are updated between two tests for the end. Their loads overlap.
constexpr int STRIP = 4;

// Subtracts multipliers times column k from the columns from `first` > k on. The loop over columns is
// unrolled, so that every address is a constant offset, and runs backwards, so that it can stop early.
DEVICE void update(const Team& team, Packed a, int k, int first, const T (&multipliers)[ROWS]) {
    UNROLL
    for (int start = (N - 1) / STRIP * STRIP; start >= 0; start -= STRIP) {
        const int width = lesser(STRIP, N - start);
        if (start + width - 1 <= k) break;
        T factors[STRIP];
        UNROLL
        for (int c = 0; c < width; ++c) factors[c] = start + c >= first ? -mirror(a(start + c, k)) : T(0);
        UNROLL
        for (int c = 0; c < width; ++c) {
            const int j = start + c;
            Rows::each_reaching(j, [&](int r) {
                const int i = r * LANES + team.rank;
                if (j >= first && i >= j && i < N)
                    a(i, j) = multiply_add(multipliers[r], factors[c], a(i, j));
            });
        }
    }
}

DEVICE int factor(const Team& team, Packed a, const Pivots& encoding, int* pivots) {
    int info = 0;
    Pivot pivot{};
    // This lane's rows of the column of L that is being applied, and of the next if the two are a pair.
    T multipliers[ROWS] = {}, held[ROWS] = {};

#if ORDER <= 8
    UNROLL
#else
    NO_UNROLL
#endif
    for (int k = 0; k < N; ++k) {
        const bool second = pivot.pair;
        pivot = choose_pivot(
            team, k, N, encoding.reversed, second, [&](int i) { return a(i, k); },
            [&](int p) { return [=](int i) { return whole(a, i, p); }; });
        const int last = k + pivot.pair;
        team.sync();
        interchange(team, a, N, k, last, pivot.row);
        team.sync();

        if (!second) {
            if (team.rank == 0) pivots[k] = pivots[last] = encoding.renumber(pivot.stored(), N);
            const T diagonal = a(k, k), below = a(last, k), next = a(last, last);
            if (info == 0 && (pivot.fails || (pivot.pair && pair_fails(diagonal, below, next)))) info = k + 1;
            const PivotBlock block(pivot.pair, diagonal, below, next);
            UNROLL
            for (int r = 0; r < ROWS; ++r) {
                const int i = r * LANES + team.rank;
                if (i <= last || i >= N) continue;
                multipliers[r] = a(i, k), held[r] = a(i, last);
                block.solve_row(multipliers[r], held[r]);
            }
        }

        const int first = pivot.fails ? N : last + 1;
        update(team, a, k, first, multipliers);
        team.sync();
        UNROLL
        for (int r = 0; r < ROWS; ++r) {
            const int i = r * LANES + team.rank;
            if (i >= first && i < N) a(i, k) = multipliers[r];
            multipliers[r] = held[r];
        }
    }
    if (HERMITIAN) team.each(0, N, [&](int k) { a(k, k) = on_diagonal(a(k, k)); });
    return encoding.renumber(info, N);
}

struct Shared {
    Triangles triangles;
    Vectors<int> pivots;
};

KERNEL void sytrf_small(const Args<Factor> args) {
    Shared& shared = shared_memory<Shared>();
    const Factor& job = args.job;
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    const int info =
        factor(tile.team, tile.load_shifted(shared.triangles, job), job.pivots, tile.own(shared.pivots));
    tile.store(shared.triangles, job.dst, job.fill);
    tile.store_column<int>(shared.pivots, job.pivots.at);
    report(tile.team, job, tile.member, info);
}
