// Cholesky for n <= 32. A team holds its matrix in registers, by rows. Each finished column goes to shared
// memory, where it is both the result and the broadcast for the update of the columns after it.
#pragma once
#include "rows.cuh"

// Returns the `info`. It calls finished(k, rows, 1 / L(k, k)) as each column is finished.
template <class Finished>
DEVICE int factor_cholesky(const Team& team, Packed l, Finished finished) {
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
        finished(k, a, root.inverse);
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

DEVICE int factor_cholesky(const Team& team, Packed l) {
    return factor_cholesky(team, l, [](int, const Rows&, Real) {});
}
