// Bunch-Kaufman for any order. A block takes a member.
//
// Within a panel the rest of the matrix is left as it was, and only the one or two columns that a step looks
// at are brought up to date. The panel's L and W = L D are kept in scratch, where later exchanges apply to
// them; LAPACK's storage wants L without those exchanges, which is how each column is when it is first
// written to the matrix.
#include "pivoting.cuh"
#include "product.cuh"

struct Panel {
    const BlockTeam& team;
    Matrix<T> a, l, w;
    int n;
    // The columns of l and w that are in use.
    int width = 0;

    // Sets column `slot` of w, from row k on, to the present values of column j of the whole matrix.
    DEVICE auto fetch(int k, int j, int slot) const {
        team.each(k, n, [&](int i) {
            T entry = whole(a, i, j);
            for (int c = 0; c < width; ++c) entry = multiply_add(-l(i, c), mirror(w(j, c)), entry);
            w(i, slot) = i == j ? on_diagonal(entry) : entry;
        });
        team.sync();
        return [column = w.from(0, slot)](int i) { return column[i]; };
    }

    // Leaves the pivot's one or two columns, with their rows exchanged, as the next of w.
    DEVICE void move_into_place(int k, Pivot pivot) const {
        const int last = k + pivot.pair;
        if (pivot.row == last) return;
        if (!pivot.pair) team.each(k, n, [&](int i) { w(i, width) = w(i, width + 1); });
        interchange(team, a, n, k, last, pivot.row);
        team.sync();
        team.each(0, width + 1 + pivot.pair, [&](int c) {
            swap(w(last, c), w(pivot.row, c));
            if (c < width) swap(l(last, c), l(pivot.row, c));
        });
        team.sync();
    }

    // Stores the pivot's block of D and its columns of L. Returns whether it failed.
    DEVICE bool eliminate(int k, Pivot pivot) {
        const int last = k + pivot.pair, slot = width + pivot.pair;
        const T diagonal = w(k, width), below = w(last, width), next = w(last, slot);
        team.sync();
        if (pivot.fails) {
            team.each(k, n, [&](int i) { a(i, k) = w(i, width), l(i, width) = w(i, width) = T(0); });
        } else {
            if (team.rank == 0) a(k, k) = diagonal, a(last, k) = below, a(last, last) = next;
            const PivotBlock block(pivot.pair, diagonal, below, next);
            team.each(last + 1, n, [&](int i) {
                T first = w(i, width), second = w(i, slot);
                block.solve_row(first, second);
                a(i, last) = l(i, slot) = second;
                a(i, k) = l(i, width) = first;
            });
        }
        team.sync();
        width = slot + 1;
        return pivot.fails || (pivot.pair && pair_fails(diagonal, below, next));
    }
};

KERNEL void sytrf_blocked(const Args<Factor> args) {
    const Product product(shared_memory<Product::Shared>());
    const BlockTeam& team = product.team;
    const Pivots& encoding = args.job.pivots;
    const int n = args.n;
    // A pair may run one column past the panel's width.
    const Matrix<T> l = scratch_columns(args), w = l.from(0, args.panel + 1);

    factor_members(team, args, [&](i64 member, Matrix<T> a) {
        const Matrix<int> pivots = encoding.at.member<int>(member);
        int info = 0;
        for (int k = 0; k < n;) {
            Panel panel{team, a, l, w, n};
            while (k < n && panel.width < args.panel) {
                const Pivot pivot =
                    choose_pivot(team, k, n, encoding.reversed, false, panel.fetch(k, k, panel.width),
                                 [&](int p) { return panel.fetch(k, p, panel.width + 1); });
                team.sync();
                panel.move_into_place(k, pivot);
                if (panel.eliminate(k, pivot) && info == 0) info = k + 1;
                if (team.rank == 0) pivots[k] = pivots[k + pivot.pair] = encoding.renumber(pivot.stored(), n);
                k += 1 + pivot.pair;
            }
            const Matrix<T> rest = a.from(k, k);
            product(
                n - k, n - k, panel.width, true, l.from(k, 0),
                [&](int j, int c) { return mirror(w(k + j, c)); },
                [&](int i, int j, T sum) { rest(i, j) = rest(i, j) - sum; });
        }
        return encoding.renumber(info, n);
    });
}
