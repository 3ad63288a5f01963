// The inverse of a triangle of any order. A block takes a member.
#include "triangular.cuh"

KERNEL void trtri_blocked(const Args<Invert> args) {
    const Product product(shared_memory<Product::Shared>());
    const BlockTeam& team = product.team;
    each_member(team, args.members, [&](i64 member) {
        const int info =
            args.unit_diagonal ? 0 : check_diagonal(team, args.job.src.member<T>(member), args.n);
        invert_member(team, args, member, info, [&](Matrix<T> l) {
            invert_triangle(product, l, args.n, args.panel, args.unit_diagonal, scratch_columns(args));
        });
    });
}
