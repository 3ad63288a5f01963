// A panel of up to SLOTS columns of a Bunch-Kaufman factorization, wherever the matrix is.
//
// Within a panel the matrix is left as it was. Only the one or two columns that a step looks at are brought
// up to date, from the panel's columns of L and of W = L D so far. Nor is anything exchanged: a thread keeps
// its OWN_ROWS rows, and notes their positions. A step therefore costs two elections and no other barrier.
//
// A row is named by where it was at the start of the panel. An exchange can only push a row out of the
// panel's own rows, so lane c of each warp follows row start + c, and that tells every thread which row is
// where.
#pragma once
#include "election.cuh"
#include "pivoting.cuh"

template <int SLOTS, class Team, class Lower, class Work>
class LdlPanel {
    static constexpr int GROUP = 8;
    static_assert(SLOTS % GROUP == 0 && SLOTS <= WARP);

public:
    // The next column to eliminate, and 0 or the first that failed.
    int k, info = 0;

    // `l` has SLOTS columns and `w` one more, with the matrix's row numbers.
    DEVICE LdlPanel(Team& team, const Lower& a, int n, int start, bool reversed, Work l, Work w)
        : k(start), team_(team), a_(a), n_(n), start_(start), flip_(reversed ? 0 : ~0u), l_(l), w_(w) {
        repeat<OWN_ROWS>([&](int r) { position_[r] = row(r) < n ? row(r) : -1; });
    }

    // Eliminates one or two columns. There must be room for two.
    DEVICE void step() {
        const int slot = k - start_, leader = row_at(k);
        T first[OWN_ROWS], second[OWN_ROWS] = {}, below = 0, next = 0;
        const Candidate largest = team_.elect(fetch(leader, slot, first));
        settled_ |= pending_, pending_ = 0;
        T diagonal = w_(leader, slot);
        const Real size = abs1(diagonal), in_column = largest.magnitude;

        Pivot pivot{k, false, false};
        if (has_rival(size, in_column)) {
            const int p = largest.precedence ^ flip_, rival = row_at(p);
            below = w_(rival, slot);
            const Real in_row = fmax(in_column, team_.elect(fetch(rival, SLOTS, second)).magnitude);
            next = w_(rival, SLOTS);
            if (!keeps_diagonal(size, in_column, in_row)) pivot = {p, needs_pair(abs1(next), in_row), false};
        } else {
            pivot.fails = !(size > 0);
        }
        if (info == 0 && (pivot.fails || (pivot.pair && pair_fails(diagonal, below, next)))) info = k + 1;

        const int last = k + pivot.pair;
        const bool uses_rival = pivot.row != k, replaces = uses_rival && !pivot.pair;
        const PivotBlock block(pivot.pair, replaces ? next : diagonal, below, next);
        repeat<OWN_ROWS>([&](int r) {
            if (position_[r] < k) return;
            position_[r] = exchanged(position_[r], last, pivot.row);
            // The rows of the pivot, and all those of a column that fails, keep their entries as they are.
            T x = replaces ? second[r] : first[r], y = second[r];
            if (position_[r] > last && !pivot.fails) block.solve_row(x, y);
            l_(row(r), slot) = x;
            if (pivot.pair) l_(row(r), slot + 1) = y;
            if (uses_rival) w_(row(r), last - start_) = second[r];
            pending_multiplier_[r] = pivot.pair ? y : x;
        });
        followed_ = exchanged(followed_, last, pivot.row);
        if (lane_ == slot || lane_ == last - start_) pivot_ = pivot.stored();
        if (!pivot.fails && !replaces) settled_ |= 1u << slot;
        if (uses_rival) pending_ = 1u << (last - start_);
        k = last + 1;
    }

    // Stores the panel's columns and pivots, and makes its exchanges in the rest of the matrix, which is then
    // to lose l w^T, or l w^H. The rows of those from `zero_from` to k are zeros. The team is in sync after.
    DEVICE void finish(const Pivots& encoding, Matrix<int> pivots, int zero_from) {
        settled_ |= pending_;
        if (team_.rank < k - start_) pivots[start_ + lane_] = encoding.renumber(pivot_, n_);
        move_displaced();
        team_.sync();
        store_columns();
        team_.sync();
        repeat<OWN_ROWS>([&](int r) {
            if (position_[r] >= k) place(l_, r), place(w_, r);
            for (int c = 0; zero_from <= row(r) && row(r) < k && c < SLOTS; ++c)
                l_(row(r), c) = w_(row(r), c) = 0;
        });
        team_.sync();
    }

private:
    DEVICE int row(int r) const { return start_ + team_.rank + r * team_.size(); }

    static DEVICE int exchanged(int position, int one, int other) {
        return position == one ? other : position == other ? one : position;
    }

    DEVICE int row_at(int position) const {
        const unsigned followers = warp_ballot(followed_ == position);
        return followers ? start_ + count_ones(followers - 1) : position;
    }

    // Brings column j up to date, in `entries` and in column `slot` of w. Returns this thread's largest entry
    // that is in neither row j nor the leading row.
    DEVICE Candidate fetch(int j, int slot, T (&entries)[OWN_ROWS]) const {
        repeat<OWN_ROWS>([&](int r) { entries[r] = position_[r] >= k ? whole(a_, row(r), j) : T(0); });
        // The latest column of w may not have reached the other threads, but its copy in the last column has.
        const T latest = pending_ ? -mirror(w_(j, SLOTS)) : T(0);
        T sums[OWN_ROWS] = {};
        NO_UNROLL
        for (int first = 0; first < SLOTS && settled_ >> first; first += GROUP) {
            const auto counts = [&](int c) { return settled_ >> (first + c) & 1; };
            T factors[GROUP];
            repeat<GROUP>([&](int c) { factors[c] = counts(c) ? mirror(w_(j, first + c)) : T(0); });
            repeat<OWN_ROWS>([&](int r) {
                if (position_[r] < k) return;
                T own[GROUP];
                repeat<GROUP>([&](int c) { own[c] = counts(c) ? l_(row(r), first + c) : T(0); });
                repeat<GROUP>([&](int c) { sums[r] = multiply_add(own[c], factors[c], sums[r]); });
            });
        }
        Candidate best;
        repeat<OWN_ROWS>([&](int r) {
            if (position_[r] < k) return;
            T entry = entries[r] - sums[r];
            if (pending_) entry = multiply_add(pending_multiplier_[r], latest, entry);
            w_(row(r), slot) = entries[r] = row(r) == j ? on_diagonal(entry) : entry;
            if (position_[r] > k && row(r) != j) best.challenge(abs1(entry), position_[r] ^ flip_);
        });
        return best;
    }

    // The rows that were pushed out of the panel take the places of those that were brought in.
    DEVICE void move_displaced() const {
        NO_UNROLL
        for (int first = 0; first < k - start_; first += GROUP) {
            int to[GROUP];
            repeat<GROUP>(
                [&](int c) { to[c] = start_ + first + c < k ? shuffle(followed_, first + c) : -1; });
            repeat<OWN_ROWS>([&](int r) {
                const int i = position_[r];
                // Of two rows that both move, the lower one carries the entry that they share.
                const auto moves = [&](int c) { return to[c] >= k && i >= (row(r) < k ? to[c] : k); };
                T entries[GROUP];
                repeat<GROUP>(
                    [&](int c) { entries[c] = moves(c) ? whole(a_, row(r), start_ + first + c) : T(0); });
                repeat<GROUP>([&](int c) {
                    if (moves(c))
                        a_(greater(i, to[c]), lesser(i, to[c])) = i < to[c] ? mirror(entries[c]) : entries[c];
                });
            });
        }
    }

    // Each column is stored in the order that the rows had at its own step, so the exchanges are played
    // again.
    DEVICE void store_columns() const {
        int position[OWN_ROWS];
        repeat<OWN_ROWS>([&](int r) { position[r] = row(r) < n_ ? row(r) : -1; });
        PivotWalk walk;
        NO_UNROLL
        for (int first = 0; first < k - start_; first += GROUP) {
            T entries[OWN_ROWS][GROUP];
            repeat<OWN_ROWS * GROUP>([&](int e) {
                const int r = e / GROUP, j = start_ + first + e % GROUP;
                entries[r][e % GROUP] = j < k && position_[r] >= j ? l_(row(r), j - start_) : T(0);
            });
            repeat<GROUP>([&](int c) {
                const int j = start_ + first + c;
                if (j >= k) return;
                const PivotWalk::Step step = walk.forward(j, shuffle(pivot_, first + c));
                repeat<OWN_ROWS>([&](int r) {
                    position[r] = exchanged(position[r], step.last, step.row);
                    if (position[r] >= j) a_(position[r], j) = entries[r][c];
                });
            });
        }
    }

    // Moves a row of l or w to its position, with zeros in the slots that eliminate nothing.
    DEVICE void place(Work work, int r) const {
        const bool moves = position_[r] != row(r);
        NO_UNROLL
        for (int first = 0; first < SLOTS; first += GROUP) {
            const auto counts = [&](int c) { return settled_ >> (first + c) & 1; };
            T entries[GROUP];
            repeat<GROUP>([&](int c) { entries[c] = moves && counts(c) ? work(row(r), first + c) : T(0); });
            repeat<GROUP>([&](int c) {
                if (moves || !counts(c)) work(position_[r], first + c) = entries[c];
            });
        }
    }

    Team& team_;
    const Lower& a_;
    const int n_, start_, lane_ = unsigned(thread_index()) % WARP;
    // Turns a position into its precedence, so that the first in the caller's numbering wins a tie.
    const unsigned flip_;
    const Work l_, w_;
    // Of this thread's rows, or -1 past the end.
    int position_[OWN_ROWS];
    // The position of row start + lane, and the pivot of that slot.
    int followed_ = start_ + lane_, pivot_ = 0;
    // The slots that eliminate: those whose w every thread can read, and the one, if any, that not all can
    // yet.
    unsigned settled_ = 0, pending_ = 0;
    T pending_multiplier_[OWN_ROWS];
};
