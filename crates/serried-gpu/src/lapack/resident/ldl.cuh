// Bunch-Kaufman of a triangle in shared memory, by a block with a thread for every OWN_ROWS rows.
//
// A thread keeps the same rows throughout, counted from the last, so that whole warps stay busy as the matrix
// shrinks. It reads its entries of the one or two columns that a step looks at, moves them where an exchange
// puts them, and subtracts its multiples of the pivot's columns from its rows. A step has three barriers.
#pragma once
#include "election.cuh"
#include "pivoting.cuh"
#include "triangle.cuh"

// One row's entries in the pivot's columns, or its multipliers.
struct Couple {
    T first, second;
};

// A row loses its multiples of the columns of `w`, in WIDTH columns less the first `skipped`.
template <bool PAIR, int WIDTH>
DEVICE void update_piece(Columns row, Couple multipliers, Columns w, int skipped = 0) {
    T entries[WIDTH];
    repeat<WIDTH>([&](int c) {
        entries[c] = multiply_add(multipliers.first, aligned(w.origin)[c], row(0, c));
        if (PAIR) entries[c] = multiply_add(multipliers.second, aligned(w.origin)[PITCH + c], entries[c]);
    });
    repeat<WIDTH>([&](int c) {
        if (c >= skipped) row(0, c) = entries[c];
    });
}

// The same for row i, in the columns from `from` on. Half a strip is left out where it is finished, and
// in the smaller matrices, where it is padding.
template <bool PAIR>
DEVICE void update_row(const Triangle& a, int i, int from, Couple multipliers, Columns w) {
    constexpr int HALF = STRIP / 2;
    constexpr bool TRIMS = OWN_ROWS > 1;
    const int start = from & -STRIP, tail = (a.n + HALF - 1) & -STRIP;
    const Columns head = a.strip(start).from(i, 0);
    if (from - start >= HALF)
        update_piece<PAIR, HALF>(head.from(0, HALF), multipliers, w.from(start + HALF, 0),
                                 from - start - HALF);
    else
        update_piece<PAIR, STRIP>(head, multipliers, w.from(start, 0), from - start);
    a.along_row(i, start + STRIP, TRIMS ? lesser(i, tail - 1) : i, [&](Columns row, int first) {
        update_piece<PAIR, STRIP>(row, multipliers, w.from(first, 0));
    });
    if (TRIMS && i >= tail && start < tail)
        update_piece<PAIR, HALF>(a.strip(tail).from(i, 0), multipliers, w.from(tail, 0));
}

// Takes the steps from column k to `end`, while each thread has at most ROWS rows left.
template <int ROWS>
DEVICE void eliminate(BlockElectorate& team, const Triangle& a, Columns w, const Pivots& encoding,
                      Matrix<int> pivots, int before, int& k, int end, int& info) {
    const int n = a.n;
    const unsigned flip = encoding.reversed ? 0 : ~0u;
    int rows[ROWS];
    T* own_columns[ROWS];
    repeat<ROWS>([&](int r) {
        rows[r] = n - (r + 1) * team.size() + team.rank;
        own_columns[r] = pinned(&a(0, greater(rows[r], 0)));
    });

    NO_UNROLL
    while (k < end) {
        T* const column = pinned(&a(0, k));
        Couple own[ROWS] = {};
        Candidate largest;
        repeat<ROWS>([&](int r) {
            if (rows[r] > k)
                own[r].first = column[rows[r]], largest.challenge(abs1(own[r].first), rows[r] ^ flip);
        });
        largest = team.elect(largest);
        T diagonal = on_diagonal(column[k]), below = 0, next = 0;
        const Real size = abs1(diagonal), in_column = largest.magnitude;

        Pivot pivot{k, false, false};
        if (has_rival(size, in_column)) {
            const int p = largest.precedence ^ flip;
            T* const rival = pinned(&a(0, p));
            // Where each row has its entry of the rival's column, mirrored if it is above the rival.
            T* places[ROWS];
            Real in_row = in_column;
            repeat<ROWS>([&](int r) {
                places[r] = rows[r] < p ? own_columns[r] + p : rival + rows[r];
                if (rows[r] <= k || rows[r] == p) return;
                own[r].second = rows[r] < p ? mirror(*places[r]) : *places[r];
                in_row = fmax(in_row, abs1(own[r].second));
            });
            below = column[p], next = on_diagonal(rival[p]);
            T* const beside = pinned(&a(0, k + 1));
            // What row k + 1 brings to the rival's place, if the two are a pair.
            const T displaced[] = {column[k + 1], mirror(beside[p]), beside[k + 1]};
            // Both tests are monotonic in the rival's largest entry, so a vote does the work of a reduction.
            const unsigned votes =
                team.vote(keeps_diagonal(size, in_column, in_row), needs_pair(abs1(next), in_row));

            if (!(votes & 1)) {
                pivot = {p, votes != 0, false};
                repeat<ROWS>([&](int r) {
                    if (rows[r] <= k + pivot.pair) return;
                    const T leaving = pivot.pair ? beside[rows[r]] : own[r].first;
                    if (rows[r] == p) {
                        *places[r] = pivot.pair ? displaced[2] : diagonal;
                        own[r].first = pivot.pair ? displaced[0] : mirror(below),
                        own[r].second = displaced[1];
                        return;
                    }
                    *places[r] = rows[r] < p ? mirror(leaving) : leaving;
                    if (!pivot.pair) own[r].first = own[r].second;
                });
                if (!pivot.pair) diagonal = next;
            }
        } else {
            pivot.fails = !(size > 0);
        }
        if (info == 0 && (pivot.fails || (pivot.pair && pair_fails(diagonal, below, next))))
            info = before + k + 1;

        const int last = k + pivot.pair;
        repeat<ROWS>([&](int r) {
            if (rows[r] > last) w(rows[r], 0) = -mirror(own[r].first);
            if (rows[r] > last && pivot.pair) w(rows[r], 1) = -mirror(own[r].second);
        });
        const PivotBlock block(pivot.pair, diagonal, below, next);
        repeat<ROWS>([&](int r) { block.solve_row(own[r].first, own[r].second); });
        team.sync();

        T* const last_column = pivot.pair ? pinned(&a(0, last)) : column;
        if (team.rank == 0) {
            const Pivot shifted{before + pivot.row, pivot.pair, false};
            pivots[before + k] = pivots[before + last] = encoding.renumber(shifted.stored(), before + n);
            if (pivot.pair) column[last] = below, last_column[last] = next;
            column[k] = diagonal;
        }
        repeat<ROWS>([&](int r) {
            if (rows[r] <= last || pivot.fails) return;
            pivot.pair ? update_row<true>(a, rows[r], last + 1, own[r], w)
                       : update_row<false>(a, rows[r], last + 1, own[r], w);
            last_column[rows[r]] = own[r].second;
            column[rows[r]] = own[r].first;
        });
        k = last + 1;
    }
}

// Returns the `info`, in the caller's numbering. The triangle may be the end of a larger matrix, after
// `before` columns. It stops after `columns` of its own, or one more if a pair runs over. The block is in
// sync before and after.
DEVICE int factor_ldl(const Triangle& a, Arena arena, const Pivots& encoding, Matrix<int> pivots, int before,
                      int columns) {
    BlockElectorate team(*arena.take<BlockElectorate::Shared>(1));
    // Minus the mirror images of the pivot's columns.
    const Columns w{arena.take<T>(2 * PITCH)};
    int k = 0, info = 0;
    // Once a thread's second row is done with, it saves that row's instructions.
    if (OWN_ROWS > 1)
        eliminate<OWN_ROWS>(team, a, w, encoding, pivots, before, k, lesser(a.n - team.size(), columns),
                            info);
    eliminate<1>(team, a, w, encoding, pivots, before, k, columns, info);
    team.sync();
    return encoding.renumber(info, before + a.n);
}
