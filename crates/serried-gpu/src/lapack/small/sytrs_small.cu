// The Bunch-Kaufman solve for n <= 32. The factors and pivots stay in shared memory for all of a block's
// right-hand sides.
#include "substitution.cuh"
#include "tile_solve.cuh"

struct Shared {
    Triangles triangles;
    Vectors<T> vectors;
    Vectors<int> pivots;
};

KERNEL void sytrs_small(const Args<Solve> args) {
    Shared& shared = shared_memory<Shared>();
    const Solve& job = args.job;
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    tile.start_load(shared.triangles, job.factors);
    tile.start_load_column<int>(shared.pivots, job.pivots.at);
    start_first_column(tile, shared.vectors, job);
    const bool failed = has_failed(job, tile.member);
    tile.wait();

    const Packed a{tile.own(shared.triangles)};
    int* const pivots = tile.own(shared.pivots);
    const bool valid = decode_pivots(tile.team, job.pivots, pivots);
    solve_columns(tile, shared.vectors, job, failed || !valid,
                  [&](T* x) { solve_ldl(tile.team, a, pivots, N, x); });
    report(tile.team, job, tile.member, valid ? 0 : BAD_PIVOTS);
}
