// The inverse from a Cholesky factor, for n <= 32: X = L^-1, then X^H X. Each lane builds its own rows of
// both in registers, from entries that are broadcast from shared memory.
#include "rows.cuh"
#include "tile_invert.cuh"

KERNEL void potri_small(const Args<Invert> args) {
    Triangles& triangles = shared_memory<Triangles>();
    Tile tile(args.members);
    if (tile.is_empty()) return;

    tile.start_load(triangles, args.job.src);
    tile.wait();
    const Packed l{tile.own(triangles)};
    const int info = check_diagonal(tile.team, l, N);
    invert_triangle(tile.team, l, false);
    multiply_by_adjoint(tile.team, l);
    if (COMPLEX) tile.team.sync();
    finish_inverse(tile, triangles, args.job, info);
}
