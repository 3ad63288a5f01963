// The inverse from a Bunch-Kaufman factorization, over any team.
#pragma once
#include "pivoting.cuh"

// The `info` of factors with valid pivots: the first 1 x 1 pivot that is zero or NaN, in the call's
// numbering.
template <class Team, class Lower, class Decoded>
DEVICE int check_single_pivots(const Team& team, Lower a, Decoded pivots, int n) {
    const int first =
        find_first(team, n, [&](int k) { return pivots[k] > 0 && is_zero_or_nan(on_diagonal(a(k, k))); });
    return first < n ? first + 1 : 0;
}

// Grows the inverse Y from the last corner, in place. With l the part of L in the next column, that column of
// the inverse is -Y l, and its diagonal entry that of D^-1 plus l^T Y l. `work` has n entries.
template <class Team, class Lower, class Decoded, class Vector>
DEVICE void invert_ldl(const Team& team, Lower a, Decoded pivots, int n, Vector work) {
    each_block(team, pivots, n, [&](int k, bool pair) {
        const PivotBlock block(pair, a, k);
        T first = 1, below = 0, above = 0, second = 1;
        block.solve(first, below);
        block.solve(above, second);
        if (pair) a(k + 1, k) = below, a(k + 1, k + 1) = on_diagonal(second);
        a(k, k) = on_diagonal(first);
    });
    team.sync();

    PivotWalk walk;
    NO_UNROLL
    for (int k = n - 1; k >= 0; --k) {
        const PivotWalk::Step step = walk.backward(k, pivots[k]);
        team.each(k + 1, n, [&](int i) { work[i] = i > step.last ? a(i, k) : T(0); });
        team.sync();

        T growth = 0;
        team.each(k + 1, n, [&](int i) {
            T product = 0;
            for (int j = k + 1; j < n; ++j) product = multiply_add(whole(a, i, j), work[j], product);
            a(i, k) = (i > step.last ? T(0) : a(i, k)) - product;
            growth = multiply_add(mirror(work[i]), product, growth);
        });
        growth = sum(team, growth);
        if (team.rank == 0) a(k, k) = on_diagonal(a(k, k) + growth);
        team.sync();

        interchange(team, a, n, k, step.last, step.row);
        team.sync();
    }
}
