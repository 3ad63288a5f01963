// Bunch-Kaufman, the inertia and the solve for at most one right-hand side, for real matrices of orders
// near 32. A lane has an entry of the right-hand side beside its row, so the solve exchanges nothing either.
#include "inertia.cuh"
#include "warp_ldl.cuh"

// Returns this lane's entry of the solution. The row of each pivot was left as it was when it was chosen,
// which is a row of D L^T. So a solved entry leaves all the earlier ones at once, and nothing is summed
// across the warp.
DEVICE T substitute_back(const Elimination<true>& done, const PivotBlock& block, bool closes_pair) {
    T x = done.rhs;
    NO_UNROLL
    for (int k = N - 1; k >= 0;) {
        const bool pair = warp_any(done.position == k && closes_pair);
        const int top = k - pair;
        T first = x, second = x;
        if (pair) first = shuffle(x, done.lane_at(top)), second = shuffle(x, done.lane_at(k));
        block.solve(first, second);
        if (top <= done.position && done.position <= k) x = closes_pair ? second : first;
        NO_UNROLL
        for (; k >= top; --k) {
            const int lane = done.lane_at(k);
            const T known = shuffle(x, lane), entry = done.row.at(lane);
            if (done.position < top) x = multiply_add(-entry, known, x);
        }
    }
    return x;
}

DENSE_KERNEL(20) void sysv_warp(const Args<FactorSolve> args) {
    Shared& shared = shared_memory<Shared>();
    const FactorSolve& job = args.job;
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    const int lane = tile.team.lane;
    const bool solves = lane < N && job.nrhs > 0;
    const T b = solves ? job.src.member<T>(tile.member)[lane] : 0;
    const Packed a = tile.load_shifted(shared.triangles, job.factor);
    Elimination<true> elimination(lane, a, shared.broadcast[tile.warp], b);
    while (elimination.k < N) elimination.step(job.factor.pivots.reversed);
    int* const pivots = tile.own(shared.pivots);
    elimination.list_pivots(pivots, job.factor.pivots);
    sync_warp();

    // Negative pivots come in pairs, so counting those before a row tells a first from a second.
    const int position = greater(elimination.position, 0);
    const unsigned earlier = warp_ballot(lane < N && pivots[lane] < 0) & ((1u << position) - 1);
    const bool pair = elimination.pivot < 0, closes_pair = count_ones(earlier) % 2;
    const T x = substitute_back(elimination, PivotBlock(pair, a, position - closes_pair), closes_pair);
    if (solves) job.dst.member<T>(tile.member)[lane] = elimination.info == 0 ? x : not_a_number();
    if (job.keeps_factors()) {
        tile.store(shared.triangles, job.factor.dst, job.factor.fill);
        tile.store_column<int>(shared.pivots, job.factor.pivots.at);
    }
    report(tile.team, job.factor, tile.member, job.factor.pivots.renumber(elimination.info, N));
    if (job.inertia) {
        InertiaCount count(job, tile.member);
        if (lane < N && !closes_pair) count.add_block(a, position, pair);
        count.report(tile.team, job, tile.member);
    }
}
