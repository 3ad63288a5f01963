// The inverse and the log-determinant of a positive definite matrix, for n <= 32: Cholesky, X = L^-1 and X^H
// X, each in registers, with the triangle in shared memory between them.
#include "summary.cuh"
#include "tile_cholesky.cuh"

KERNEL void poinv_small(const Args<FactorInvert> args) {
    Triangles& triangles = shared_memory<Triangles>();
    const Factor& job = args.job.factor;
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    const Packed a = tile.load_shifted(triangles, job);
    const int info = factor_cholesky(tile.team, a);
    report(tile.team, job, tile.member, info);
    report_logdet(tile.team, args.job, tile.member, a, N, info != 0);
    invert_triangle(tile.team, a, false);
    multiply_by_adjoint(tile.team, a);
    if (COMPLEX) tile.team.sync();
    if (info != 0) set_all(tile.team, a, not_a_number());
    tile.store(triangles, job.dst, job.fill);
}
