// The inverse from a Cholesky factor, for n <= 32: X = L^-1, then X^H X. Each lane builds its own rows of
// both in registers, from entries that are broadcast from shared memory.
#include "rows.cuh"
#include "tile_invert.cuh"

// X becomes the lower triangle of X^H X, as a sum over the rows of X.
DEVICE void multiply_by_adjoint(const Team& team, Packed x) {
    Rows y(team, x);
    y.fill([](int, int) { return T(0); });
    UNROLL
    for (int k = 0; k < N; ++k) {
        T own[ROWS];
        UNROLL
        for (int r = 0; r <= k / LANES; ++r) own[r] = y.row(r) <= k ? conj(x(k, y.row(r))) : T(0);
        UNROLL
        for (int j = 0; j <= k; ++j) {
            const T factor = x(k, j);
            Rows::each_reaching(j, [&](int r) {
                if (r <= k / LANES) y.entries[r][j] = multiply_add(own[r], factor, y.entries[r][j]);
            });
        }
    }
    y.store();
    if (COMPLEX) team.each(0, N, [&](int k) { x(k, k) = real(x(k, k)); });
}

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
