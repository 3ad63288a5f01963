// Solving for one right-hand side, in place, over any team. The team is in sync before and after.
#pragma once
#include "pivoting.cuh"

// L L^H x = b, or with the conjugate of that matrix. inverse(k) is 1 / L(k, k).
template <class Team, class Lower, class Inverse, class Vector>
DEVICE void solve_cholesky(const Team& team, Lower l, Inverse inverse, int n, bool conjugate, Vector x) {
    const auto entry = [&](int i, int j) { return conjugate ? conj(l(i, j)) : l(i, j); };
    // Each x[k] is scaled where it is read, and only later where it is stored, which saves a barrier a step.
    const auto scale_all = [&] {
        team.each(0, n, [&](int k) { x[k] = x[k] * inverse(k); });
        team.sync();
    };

    UNROLL_IF_SMALL
    for (int k = 0; k < n - 1; ++k) {
        const T known = -(x[k] * inverse(k));
        team.each(k + 1, n, [&](int i) { x[i] = multiply_add(entry(i, k), known, x[i]); });
        team.sync();
    }
    scale_all();
    UNROLL_IF_SMALL
    for (int k = n - 1; k > 0; --k) {
        const T known = -(x[k] * inverse(k));
        team.each(0, k, [&](int i) { x[i] = multiply_add(conj(entry(k, i)), known, x[i]); });
        team.sync();
    }
    scale_all();
}

// P L D y = b, with valid pivots. In LAPACK's storage the exchanges come between the columns of L.
template <class Team, class Lower, class Decoded, class Vector>
DEVICE void forward_ldl(const Team& team, Lower a, Decoded pivots, int n, Vector x) {
    PivotWalk walk;
    UNROLL_IF_SMALL
    for (int k = 0; k < n - 1; ++k) {
        const PivotWalk::Step step = walk.forward(k, pivots[k]);
        if (team.rank == 0) swap(x[step.last], x[step.row]);
        team.sync();
        const T known = -x[k];
        team.each(k + 1, n, [&](int i) {
            if (i > step.last) x[i] = multiply_add(a(i, k), known, x[i]);
        });
        team.sync();
    }

    each_block(team, pivots, n, [&](int k, bool pair) {
        T first = x[k], second = x[k + pair];
        PivotBlock(pair, a, k).solve(first, second);
        x[k + pair] = second;
        x[k] = first;
    });
    team.sync();
}

// L^T P^T x = y.
template <class Team, class Lower, class Decoded, class Vector>
DEVICE void backward_ldl(const Team& team, Lower a, Decoded pivots, int n, Vector x) {
    PivotWalk walk;
    UNROLL_IF_SMALL
    for (int k = n - 1; k >= 0; --k) {
        const PivotWalk::Step step = walk.backward(k, pivots[k]);
        if (k == n - 1) continue;
        T dot = 0;
        team.each(k + 1, n, [&](int i) {
            if (i > step.last) dot = multiply_add(mirror(a(i, k)), x[i], dot);
        });
        dot = sum(team, dot);
        team.sync();
        if (team.rank == 0) {
            x[k] = x[k] - dot;
            swap(x[step.last], x[step.row]);
        }
        team.sync();
    }
}

// P L D L^T P^T x = b.
template <class Team, class Lower, class Decoded, class Vector>
DEVICE void solve_ldl(const Team& team, Lower a, Decoded pivots, int n, Vector x) {
    forward_ldl(team, a, pivots, n, x);
    backward_ldl(team, a, pivots, n, x);
}
