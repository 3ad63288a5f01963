// The Cholesky solve for n <= 32. The factor stays in shared memory for all of a block's right-hand sides,
// with its diagonal inverted.
#include "substitution.cuh"
#include "tile_solve.cuh"

struct Shared {
    Triangles triangles;
    Vectors<T> vectors;
};

KERNEL void potrs_small(const Args<Solve> args) {
    Shared& shared = shared_memory<Shared>();
    const Solve& job = args.job;
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    tile.start_load(shared.triangles, job.factors);
    start_first_column(tile, shared.vectors, job);
    const bool failed = has_failed(job, tile.member);
    tile.wait();

    const Packed l{tile.own(shared.triangles)};
    tile.team.each(0, N, [&](int k) { l(k, k) = 1 / real(l(k, k)); });
    tile.team.sync();
    solve_columns(tile, shared.vectors, job, failed, [&](T* x) {
        solve_cholesky(tile.team, l, [&](int k) { return real(l(k, k)); }, N, job.conjugate, x);
    });
}
