// The inverse from a Bunch-Kaufman factorization, for n <= 32, built in place in shared memory.
#include "bordering.cuh"
#include "tile_invert.cuh"
#include "tile_solve.cuh"

struct Shared {
    Triangles triangles;
    Vectors<T> work;
    Vectors<int> pivots;
};

KERNEL void sytri_small(const Args<Invert> args) {
    Shared& shared = shared_memory<Shared>();
    const Invert& job = args.job;
    Tile tile(args.members);
    if (tile.is_empty()) return;

    tile.start_load(shared.triangles, job.src);
    tile.start_load_column<int>(shared.pivots, job.pivots.at);
    tile.wait();

    const Packed a{tile.own(shared.triangles)};
    int* const pivots = tile.own(shared.pivots);
    const bool valid = decode_pivots(tile.team, job.pivots, pivots);
    const int singular = job.pivots.renumber(check_single_pivots(tile.team, a, pivots, N), N);
    tile.team.sync();
    invert_ldl(tile.team, a, pivots, N, tile.own(shared.work));
    finish_inverse(tile, shared.triangles, job, valid ? singular : BAD_PIVOTS);
}
