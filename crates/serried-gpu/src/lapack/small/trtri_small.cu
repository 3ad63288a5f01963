// The inverse of a triangle, for n <= 32. Each lane solves for its own rows of it, in registers.
#include "rows.cuh"
#include "tile_invert.cuh"

KERNEL void trtri_small(const Args<Invert> args) {
    Triangles& triangles = shared_memory<Triangles>();
    Tile tile(args.members);
    if (tile.is_empty()) return;

    tile.skips_diagonal = args.unit_diagonal;
    tile.start_load(triangles, args.job.src);
    tile.wait();
    const Packed l{tile.own(triangles)};
    const int info = args.unit_diagonal ? 0 : check_diagonal(tile.team, l, N);
    invert_triangle(tile.team, l, args.unit_diagonal);
    finish_inverse(tile, triangles, args.job, info);
}
