// Bunch-Kaufman pivoting: choosing a pivot, moving it into place, dividing by it, and reading pivots back.
//
// Rows count from 0 here. A pivot as stored counts from 1 and is negative in both rows of a 2 x 2 block.
#pragma once
#include "args.cuh"

// Entry (i, j) of the whole matrix whose lower triangle is `a`.
template <class Lower>
DEVICE T whole(Lower a, int i, int j) {
    const T stored = a(i < j ? j : i, lesser(i, j));
    return i < j ? mirror(stored) : stored;
}

struct Pivot {
    // The row to exchange with the last row of the block.
    int row;
    bool pair;
    // The diagonal entry is NaN, or the whole column is zero. Nothing is eliminated.
    bool fails;

    DEVICE int stored() const { return pair ? -(row + 1) : row + 1; }
};

// (1 + sqrt(17)) / 8 makes the bound on growth the same for a pair as for two single steps.
constexpr Real ALPHA = 0.6403882032022076;

// The rule, on magnitudes. `in_column` is the largest entry below the diagonal; where the diagonal is small
// against it, that entry's row is a rival, with its own diagonal entry and its largest other entry `in_row`.
DEVICE bool has_rival(Real diagonal, Real in_column) { return diagonal < ALPHA * in_column; }
DEVICE bool keeps_diagonal(Real diagonal, Real in_column, Real in_row) {
    return diagonal > 0 && diagonal >= ALPHA * in_column * (in_column / in_row);
}
DEVICE bool needs_pair(Real rival_diagonal, Real in_row) { return !(rival_diagonal >= ALPHA * in_row); }

// The pivot for step k. column(i) is entry (i, k) of what is left to factor, and fetch(p), which the whole
// team calls, returns the like for column p. A team that is `idle` takes part without choosing anything.
template <class Team, class Column, class Fetch>
DEVICE Pivot choose_pivot(const Team& team, int k, int n, bool reversed, bool idle, Column column,
                          Fetch fetch) {
    // Of equal entries the one with the least key wins, which is the first in the caller's numbering. NaN
    // never wins.
    struct Candidate {
        Real magnitude;
        int key;
    };
    const int flip = reversed ? -1 : 0;
    const auto better = [](Candidate a, Candidate b) {
        return (b.magnitude > a.magnitude) | ((b.magnitude == a.magnitude) & (b.key < a.key)) ? b : a;
    };
    Candidate best{0, k ^ flip};
    team.each(k + 1, n, [&](int i) { best = better(best, {abs1(column(i)), i ^ flip}); });
    best = team.reduce(best, better);

    const Real diagonal = abs1(on_diagonal(column(k))), in_column = best.magnitude;
    const bool doubtful = !idle && has_rival(diagonal, in_column);
    Pivot pivot{k, false, !idle && !doubtful && !(diagonal > 0)};
    if (k < n - 1 && team.any_nearby(doubtful)) {
        const int p = best.key ^ flip;
        const auto rival = fetch(p);
        const auto larger = [](Real a, Real b) { return b > a ? b : a; };
        Real in_row = in_column;
        team.each(k + 1, n, [&](int i) { in_row = larger(in_row, i == p ? 0 : abs1(rival(i))); });
        in_row = team.reduce(in_row, larger);
        if (doubtful && !keeps_diagonal(diagonal, in_column, in_row)) {
            pivot.row = p;
            pivot.pair = needs_pair(abs1(on_diagonal(rival(p))), in_row);
        }
    }
    return pivot;
}

// Exchanges rows and columns `last` and p >= last of the matrix from (k, k) on, where `last` is k or k + 1.
template <class Team, class Lower>
DEVICE void interchange(const Team& team, Lower a, int n, int k, int last, int p) {
    if (p == last) return;
    team.each(k + 1, n, [&](int i) {
        if (i == last || i == p) return;
        T& theirs = a(i < p ? p : i, lesser(i, p));
        const T incoming = theirs, outgoing = a(i, last);
        a(i, last) = i < p ? mirror(incoming) : incoming;
        theirs = i < p ? mirror(outgoing) : outgoing;
    });
    if (team.rank == 0) {
        swap(a(last, last), a(p, p));
        if (HERMITIAN) a(p, last) = mirror(a(p, last));
        if (last != k) swap(a(last, k), a(p, k));
    }
}

// A 1 x 1 or 2 x 2 block of D, ready to be divided by.
//
// A pair is scaled by its off-diagonal entry, which the pivoting rule makes dominant. What is left of its
// determinant is then near -1, however large or small the entries are.
class PivotBlock {
public:
    // The block [first, .; below, second], or [first] alone.
    DEVICE PivotBlock(bool pair, T first, T below, T second)
        : pair_(pair), divisor_(pair ? below : on_diagonal(first)), first_(0), second_(0), scale_(0) {
        if (pair) {
            first_ = divisor_.divide_mirrored(on_diagonal(first));
            second_ = divisor_.divide(on_diagonal(second));
            scale_ = reciprocal(on_diagonal(first_ * second_ - T(1)));
        }
    }

    // The block that starts at (k, k).
    template <class Lower>
    DEVICE PivotBlock(bool pair, Lower a, int k)
        : PivotBlock(pair, a(k, k), a(k + pair, k), a(k + pair, k + pair)) {}

    // The column (x, y) becomes D^-1 (x, y). A 1 x 1 block ignores y.
    DEVICE void solve(T& x, T& y) const {
        x = divisor_.divide_mirrored(x);
        if (pair_) {
            const T u = x, v = divisor_.divide(y);
            x = (second_ * u - v) * scale_;
            y = (first_ * v - u) * scale_;
        }
    }

    // The row (x, y) becomes (x, y) D^-1.
    DEVICE void solve_row(T& x, T& y) const {
        x = mirror(x), y = mirror(y);
        solve(x, y);
        x = mirror(x), y = mirror(y);
    }

private:
    bool pair_;
    Divisor divisor_;
    T first_, second_, scale_;
};

// Whether a pivot that was chosen as a pair holds a NaN.
DEVICE bool pair_fails(T first, T below, T second) {
    return is_nan(on_diagonal(first)) || is_nan(below) || is_nan(on_diagonal(second));
}

// A member's pivots in the device's memory, in the call's numbering.
struct StoredPivots {
    Pivots pivots;
    Matrix<int> stored;
    int n;

    DEVICE StoredPivots(const Pivots& pivots, Matrix<int> stored, int n)
        : pivots(pivots), stored(stored), n(n) {}
    DEVICE StoredPivots(const Pivots& pivots, i64 member, int n)
        : StoredPivots(pivots, pivots.at.member<int>(member), n) {}
    DEVICE int operator[](int k) const { return pivots.decode(stored[k], n); }
};

// Whether decoded pivots can have come from a factorization, and so are safe to follow.
template <class Decoded>
DEVICE bool are_valid(Decoded pivots, int n) {
    bool valid = true;
    int open_pair = 0;
    for (int k = 0; k < n; ++k) {
        const int p = pivots[k];
        valid &= open_pair ? p == open_pair : p > k || -p > k + 1;
        open_pair = !open_pair && p < 0 ? p : 0;
    }
    return valid && !open_pair;
}

// Deals the blocks of D out to the team, as body(k, pair). Only a walk from the top tells the rows of a pair
// apart.
template <class Team, class Decoded, class Body>
DEVICE void each_block(const Team& team, Decoded pivots, int n, Body body) {
    int start = 0;
    team.each(0, n, [&](int k) {
        while (start < k) start += pivots[start] < 0 ? 2 : 1;
        if (start == k) body(k, pivots[k] < 0);
    });
}

// Walks valid pivots a column at a time, so that teams with different blocks stay in step.
class PivotWalk {
public:
    struct Step {
        // L has entries in the column's rows after `last`.
        int last;
        // The row that was exchanged with `last` before the column was eliminated.
        int row;
    };

    DEVICE Step forward(int k, int pivot) {
        inside_ = pivot < 0 && !inside_;
        return step(k, pivot, inside_);
    }

    DEVICE Step backward(int k, int pivot) {
        inside_ = pivot < 0 && !inside_;
        return step(k, pivot, pivot < 0 && !inside_);
    }

private:
    // The exchange of a pair belongs to its first column.
    DEVICE static Step step(int k, int pivot, bool opens_pair) {
        return {k + opens_pair, opens_pair ? -pivot - 1 : pivot > 0 ? pivot - 1 : k};
    }

    // Between the two columns of a pair.
    bool inside_ = false;
};
