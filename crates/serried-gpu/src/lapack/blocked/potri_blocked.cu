// The inverse from a Cholesky factor of any order: X = L^-1, then X^H X. A block takes a member.
#include "triangular.cuh"

// X becomes the lower triangle of X^H X, a band of rows at a time from the first: a band needs only itself
// and the rows below it. `work` has `panel` columns, and takes the band transposed.
DEVICE void multiply_by_adjoint(const Product& product, Matrix<T> x, int n, int panel, Matrix<T> work) {
    for (int start = 0; start < n; start += panel) {
        const int height = lesser(panel, n - start), cols = start + height;
        const auto column = [&](int j, int k) { return start + k >= j ? x(start + k, j) : T(0); };
        product(
            cols, height, n - start, false, column, [&](int i, int k) { return conj(column(start + i, k)); },
            [&](int j, int i, T sum) { work(j, i) = sum; });
        each_below(product.team, height, cols, -start, [&](int i, int j) {
            x(start + i, j) = start + i == j ? on_diagonal(work(j, i)) : work(j, i);
        });
    }
}

KERNEL void potri_blocked(const Args<Invert> args) {
    const Product product(shared_memory<Product::Shared>());
    const BlockTeam& team = product.team;
    each_member(team, args.members, [&](i64 member) {
        const int info = check_diagonal(team, args.job.src.member<T>(member), args.n);
        invert_member(team, args, member, info, [&](Matrix<T> l) {
            invert_triangle(product, l, args.n, args.panel, false, scratch_columns(args));
            multiply_by_adjoint(product, l, args.n, args.panel, scratch_columns(args));
        });
    });
}
