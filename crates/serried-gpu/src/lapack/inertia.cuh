// The inertia of factors that are still on the chip, counted by a team.
#pragma once
#include "summary.cuh"

class InertiaCount {
public:
    DEVICE InertiaCount(const FactorSolve& job, i64 member)
        : summary_{member == NO_MEMBER ? 0 : tolerance_of(job, member)} {}

    // Pivoting chooses only pairs with an eigenvalue of each sign, and neither is less than |b|^2 / 16 over
    // the sum of the entries' magnitudes. That settles nearly all of them without a root or a division.
    template <class Lower>
    DEVICE void add_block(const Lower& d, int k, bool pair) {
        const T first = on_diagonal(d(k, k));
        if (!pair) return summary_.count(fabs(real(first)), real(first));
        const T below = d(k + 1, k), second = on_diagonal(d(k + 1, k + 1));
        const double b = abs1(below);
        if (b * b > 16 * summary_.tolerance * (abs1(first) + b + abs1(second))) {
            ++summary_.inertia.positive, ++summary_.inertia.negative;
        } else {
            summary_.add_pair(Wide(first), Wide(below), Wide(second));
        }
    }

    // Adds up the team's counts, each of which is below 1024.
    template <class Team>
    DEVICE void report(const Team& team, const FactorSolve& job, i64 member) const {
        const auto [positive, negative, zero] = summary_.inertia;
        const int all = sum(team, positive | negative << 10 | zero << 20);
        if (member != NO_MEMBER && team.rank == 0 && layer_index() == 0) {
            job.inertia[member] = {all & 1023, all >> 10 & 1023, all >> 20};
        }
    }

private:
    Summary summary_;
};

// Stores the inertia if the job asks for it. Only the signs of the pivots matter.
template <class Team, class Lower>
DEVICE void report_inertia(const Team& team, const FactorSolve& job, i64 member, const Lower& d,
                           const int* pivots, int n) {
    if (!job.inertia) return;
    InertiaCount count(job, member);
    int start = 0;
    NO_UNROLL
    for (int k = team.rank; k < n; k += team.size()) {
        while (start < k) start += pivots[start] < 0 ? 2 : 1;
        if (start == k) count.add_block(d, k, pivots[k] < 0);
    }
    count.report(team, job, member);
}
