// Cholesky for n <= 32. A team holds its matrix in registers, by rows. Each finished column goes to shared
// memory, where it is both the result and the broadcast for the update of the columns after it.
#include "rows.cuh"

DEVICE int factor(const Team& team, Packed l) {
    Rows a(team, l);
    a.fill([&](int r, int j) { return a.holds(r, j) ? a.packed(r, j) : T(0); });

    int info = 0;
    UNROLL
    for (int k = 0; k < N; ++k) {
        const Real pivot = team.broadcast(real(a.entries[k / LANES][k]), k % LANES);
        if (info == 0 && !(pivot > 0)) info = k + 1;
        const Root root = square_root(pivot);
        Rows::each_reaching(k, [&](int r) {
            a.entries[r][k] = a.row(r) == k ? T(root.value) : a.entries[r][k] * root.inverse;
        });
        a.store_column(k);
        team.sync();

        UNROLL
        for (int j = k + 1; j < N; ++j) {
            const T factor = -conj(l(j, k));
            Rows::each_reaching(
                j, [&](int r) { a.entries[r][j] = multiply_add(a.entries[r][k], factor, a.entries[r][j]); });
        }
    }
    return info;
}

KERNEL void potrf_small(const Args<Factor> args) {
    Triangles& triangles = shared_memory<Triangles>();
    const Tile tile(args.members);
    if (tile.is_empty()) return;

    const int info = factor(tile.team, tile.load_shifted(triangles, args.job));
    tile.store(triangles, args.job.dst, args.job.fill);
    report(tile.team, args.job, tile.member, info);
}
