// A lower triangle in registers, dealt out to a team by rows. Every index is a constant once the loops are
// unrolled, and what a lane needs of other rows is broadcast from the packed copy in shared memory.
#pragma once
#include "tile.cuh"

struct Rows {
    const Team& team;
    // The packed triangle, from this lane's first row.
    const Packed own;
    // Entry (row(r), j). Those above the diagonal are never stored; those that are so for the whole team are
    // never touched, and take no register.
    T entries[ROWS][N];

    DEVICE Rows(const Team& team, Packed a) : team(team), own(a.from_row(team.rank)) {}

    DEVICE int row(int r) const { return r * LANES + team.rank; }
    DEVICE bool holds(int r, int j) const { return j <= row(r) && row(r) < N; }

    DEVICE T& packed(int r, int j) const { return own(r * LANES, j); }

    // Calls body(r) for the rows of this lane's that can reach column j.
    template <class Body>
    DEVICE static void each_reaching(int j, Body body) {
        UNROLL
        for (int r = 0; r < ROWS; ++r) {
            if (r >= j / LANES) body(r);
        }
    }

    // Sets each entry to value(r, j).
    template <class Value>
    DEVICE void fill(Value value) {
        UNROLL
        for (int j = 0; j < N; ++j) each_reaching(j, [&](int r) { entries[r][j] = value(r, j); });
    }

    DEVICE void store_column(int j) const {
        each_reaching(j, [&](int r) {
            if (holds(r, j)) packed(r, j) = entries[r][j];
        });
    }

    // Replaces the packed triangle, once the team has finished reading it.
    DEVICE void store() const {
        team.sync();
        UNROLL
        for (int j = 0; j < N; ++j) store_column(j);
        team.sync();
    }
};

// L becomes L^-1. Row i of the inverse solves x L = e_i, which needs nothing from another lane. A unit
// diagonal is replaced by ones.
DEVICE void invert_triangle(const Team& team, Packed l, bool unit_diagonal) {
    team.each(0, N, [&](int k) { l(k, k) = unit_diagonal ? T(1) : Divisor(l(k, k)).divide(T(1)); });
    team.sync();

    Rows x(team, l);
    x.fill([&](int r, int j) { return T(x.row(r) == j ? 1 : 0); });
    UNROLL
    for (int k = N - 1; k >= 0; --k) {
        const T inverse = l(k, k);
        Rows::each_reaching(k, [&](int r) { x.entries[r][k] = x.entries[r][k] * inverse; });
        UNROLL
        for (int j = 0; j < k; ++j) {
            const T factor = -l(k, j);
            Rows::each_reaching(
                k, [&](int r) { x.entries[r][j] = multiply_add(x.entries[r][k], factor, x.entries[r][j]); });
        }
    }
    x.store();
}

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
