// The inverse of a triangle of any order, by one block.
#pragma once
#include "product.cuh"

// L becomes X = L^-1, a panel at a time from the last. Below its diagonal block a panel is -X22 L21 X11, so
// each of its rows, in that block or below, solves x L11 = b for its own b. `work` has `panel` columns.
DEVICE void invert_triangle(const Product& product, Matrix<T> l, int n, int panel, bool unit_diagonal,
                            Matrix<T> work) {
    const BlockTeam& team = product.team;
    for (int start = (n - 1) / panel * panel; start >= 0 && n > 0; start -= panel) {
        const int width = lesser(panel, n - start), rows = n - start;
        const Matrix<T> l11 = l.from(start, start), l21 = l11.from(width, 0), x22 = l11.from(width, width);

        team.each(0, width * width,
                  [&](int e) { work(e % width, e / width) = T(e % width == e / width ? 1 : 0); });
        product(
            rows - width, width, rows - width, false,
            [&](int i, int k) { return k > i                     ? T(0)
                                       : k == i && unit_diagonal ? T(1)
                                                                 : x22(i, k); },
            [&](int j, int k) { return l21(k, j); }, [&](int i, int j, T sum) { work(width + i, j) = -sum; });

        team.each(0, rows, [&](int i) {
            const int end = lesser(i + 1, width);
            for (int j = end - 1; j >= 0; --j) {
                T x = work(i, j);
                for (int k = j + 1; k < end; ++k) x = multiply_add(-work(i, k), l11(k, j), x);
                work(i, j) = unit_diagonal ? x : Divisor(l11(j, j)).divide(x);
            }
        });
        team.sync();
        each_below(team, rows, width, unit_diagonal, [&](int i, int j) { l11(i, j) = work(i, j); });
    }
}
