// Cholesky with diagonal pivoting, for any team and any storage of the lower triangle.
//
// It looks left: a step reads only the columns that are finished, so rank r costs about n r² products. Of
// what is left to factor the diagonal alone is kept up to date, in its own place, by the thread that has just
// made the row's new entry. That thread also nominates the row as the next pivot, so the search reads
// nothing.
#pragma once
#include "coefficient.cuh"
#include "pivoting.cuh"

// The twins of serried-core's semidefinite.rs.
constexpr int RANK_DEFICIENT = 1, NOT_FINITE = 2;

struct PivotedFactor {
    Operand a, pivots;
    Coefficient tolerance;
    int *rank, *info;
};

constexpr Real UNIT_ROUNDOFF = sizeof(Real) == 4 ? 0x1p-24 : 0x1p-53;

DEVICE bool is_finite(T a) { return !is_nan(a * Real(0)); }

// The first of the largest positive entries of a diagonal. NaN is never one.
struct Nominee {
    Real value = 0;
    int row = 0;

    DEVICE Nominee against(Nominee other) const {
        return (other.value > value) | ((other.value == value) & (other.row < row)) ? other : *this;
    }
};

// A thread works on HELD rows at once, which share its loads of the pivot's row. SHARERS neighbouring lanes
// split the sum of one row: more than one where rows, and not columns, are contiguous in the device's memory.
template <int HELD, int SHARERS, class Team, class Lower, class Order>
class PivotedCholesky {
public:
    DEVICE PivotedCholesky(const Team& team, Lower a, Order order, int n)
        : team_(team), a_(a), order_(order), n_(n) {}

    // Factors a member and reports on it. Without a member it only keeps step. The team is in sync before.
    DEVICE void run(const PivotedFactor& job, i64 member) const {
        const bool exists = member != NO_MEMBER;
        const int rank = factor(exists, exists ? real(job.tolerance[member]) : 0);

        // What the factor took has gone into the diagonal, so any NaN is among the entries that are left.
        int failed = 0;
        each_from(rank, [&](int i, int j) { failed |= !is_finite(i == j ? T(real(a_(i, j))) : a_(i, j)); });
        failed = team_.reduce(failed, [](int a, int b) { return a | b; });
        team_.sync();
        each_from(failed ? 0 : rank, [&](int i, int j) { a_(i, j) = failed ? not_a_number() : T(0); });
        if (exists && team_.rank == 0) {
            job.rank[member] = failed ? 0 : rank;
            job.info[member] = failed ? NOT_FINITE : rank < n_ ? RANK_DEFICIENT : 0;
        }
    }

private:
    // Returns the rank.
    DEVICE int factor(bool active, Real tolerance) const {
        Nominee own;
        team_.each(0, n_, [&](int i) {
            order_[i] = i + 1;
            own = own.against({real(a_(i, i)), i});
        });
        Real least = 0;
        int rank = 0;
        NO_UNROLL
        for (int k = 0; k < n_; ++k) {
            const Nominee pivot = team_.reduce(own, [](Nominee a, Nominee b) { return a.against(b); });
            active &= pivot.value > least && is_finite(pivot.value);
            if (!team_.any_nearby(active)) break;
            if (k == 0) least = tolerance >= 0 ? tolerance : n_ * UNIT_ROUNDOFF * pivot.value;
            // A block's reduction is a barrier already.
            if (ORDER) team_.sync();
            if (active) exchange(k, pivot.row);
            const Root root = square_root(pivot.value);
            team_.sync();
            if (active) own = eliminate(k, root), ++rank;
        }
        team_.sync();
        return rank;
    }

    // Exchanges rows and columns k <= p, in the finished columns and the pivots too.
    DEVICE void exchange(int k, int p) const {
        if (p == k) return;
        team_.each(0, k, [&](int j) { swap(a_(k, j), a_(p, j)); });
        interchange(team_, a_, n_, k, k, p);
        if (team_.rank == team_.size() - 1) swap(order_[k], order_[p]);
    }

    // Makes column k of the factor, and returns this thread's nominee for the next pivot.
    DEVICE Nominee eliminate(int k, Root root) const {
        constexpr int BATCH = 4;
        const int apart = team_.size() / SHARERS, line = team_.rank / SHARERS, share = team_.rank % SHARERS;
        Nominee own;
        if (team_.rank == 0) a_(k, k) = root.value;
        NO_UNROLL
        for (int top = k + 1; top < n_; top += HELD * apart) {
            // Past the last row a thread goes over that one again, so that the loop below has no branch on
            // lanes.
            const auto row = [&](int r) { return lesser(top + r * apart + line, n_ - 1); };
            const bool warp_is_idle = top + line - team_.rank % WARP / SHARERS >= n_;
            const int columns = warp_is_idle ? 0 : k;
            T sums[HELD];
            repeat<HELD>([&](int r) { sums[r] = 0; });
            const auto add_column = [&](int j) {
                const T factor = conj(a_(k, j));
                repeat<HELD>([&](int r) {
                    if (r == 0 || top + r * apart < n_)
                        sums[r] = multiply_add(a_(row(r), j), factor, sums[r]);
                });
            };
            const int batches = columns / (BATCH * SHARERS);
            NO_UNROLL
            for (int batch = 0; batch < batches; ++batch) {
                repeat<BATCH>([&](int c) { add_column((batch * BATCH + c) * SHARERS + share); });
            }
            NO_UNROLL
            for (int j = batches * BATCH * SHARERS + share; j < columns; j += SHARERS) add_column(j);

            repeat<HELD>([&](int r) {
                const int i = top + r * apart + line;
                const T total = sum(LaneTeam<SHARERS>(), sums[r]);
                if (i >= n_ || share != 0) return;
                const T entry = (a_(i, k) - total) * root.inverse;
                const Real left = real(multiply_add(-entry, conj(entry), T(real(a_(i, i)))));
                a_(i, k) = entry;
                a_(i, i) = left;
                own = own.against({left, i});
            });
        }
        return own;
    }

    // Calls body(i, j) for the triangle from column `first` on, with neighbouring threads on neighbouring
    // addresses.
    template <class Body>
    DEVICE void each_from(int first, Body body) const {
        team_.each(first, n_, [&](int line) {
            if (SHARERS == 1) {
                for (int j = first; j <= line; ++j) body(line, j);
            } else {
                for (int i = n_ - 1; i >= line; --i) body(i, line);
            }
        });
    }

    const Team& team_;
    const Lower a_;
    const Order order_;
    const int n_;
};

template <int HELD, int SHARERS = 1, class Team, class Lower, class Order>
DEVICE void factor_pivoted(const Team& team, Lower a, Order order, int n, const PivotedFactor& job,
                           i64 member) {
    PivotedCholesky<HELD, SHARERS, Team, Lower, Order>(team, a, order, n).run(job, member);
}
