// Cholesky for any order. A block factors a panel, a thread to a row, and then subtracts its product from the
// rest.
#include "product.cuh"

// Returns 0, or the 1-based column whose pivot is not positive.
DEVICE int factor_panel(const BlockTeam& team, Matrix<T> a, int rows, int width) {
    for (int j = 0; j < width; ++j) {
        team.each(j, rows, [&](int i) {
            T entry = a(i, j);
            for (int k = 0; k < j; ++k) entry = multiply_add(-a(i, k), conj(a(j, k)), entry);
            a(i, j) = entry;
        });
        team.sync();
        const Real pivot = real(a(j, j));
        team.sync();
        if (!(pivot > 0)) return j + 1;
        const Root root = square_root(pivot);
        team.each(j, rows, [&](int i) { a(i, j) = i == j ? T(root.value) : a(i, j) * root.inverse; });
        team.sync();
    }
    return 0;
}

KERNEL void potrf_blocked(const Args<Factor> args) {
    const Product product(shared_memory<Product::Shared>());
    factor_members(product.team, args, [&](i64, Matrix<T> a) {
        for (int start = 0; start < args.n; start += args.panel) {
            const int width = lesser(args.panel, args.n - start), rest = args.n - start - width;
            if (const int info = factor_panel(product.team, a.from(start, start), width + rest, width))
                return start + info;

            const Matrix<T> l21 = a.from(start + width, start), a22 = l21.from(0, width);
            product(
                rest, rest, width, true, l21, [&](int j, int k) { return conj(l21(j, k)); },
                [&](int i, int j, T sum) { a22(i, j) = a22(i, j) - sum; });
        }
        return 0;
    });
}
