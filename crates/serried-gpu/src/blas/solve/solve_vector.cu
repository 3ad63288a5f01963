// A lower triangular solve for one vector, in any storage.
//
// A team of LANES lanes goes down the matrix that many rows at a time, a row to a lane. It subtracts what the
// earlier unknowns contribute, and then substitutes through the diagonal block, which it holds in registers.
#include "blas_args.cuh"

// The loads that a lane has in flight to the left of the diagonal block.
constexpr int DEPTH = 8;

KERNEL void solve_vector(Args<Triangular> args) {
    const Triangular& job = args.job;
    const LaneTeam<LANES> team;
    const Piece piece = args.pieces.in_column(team_index<LANES>());
    const i64 member = piece.exists() ? piece.member : 0;
    if (!team.any_nearby(piece.exists())) return;
    const T alpha = args.alpha(member);
    const Matrix<T> x = job.b.member<T>(member).from(0, piece.down);

    for (int first = 0; first < job.m; first += LANES) {
        const int i = first + team.rank;
        const bool present = piece.exists() && i < job.m, solved = present && !is_zero(alpha);
        const int leftmost = i - job.a.below;
        const auto near = job.a.row(member, i, first);
        T block[LANES];
        repeat<LANES>(
            [&](int k) { block[k] = solved && k < team.rank && first + k >= leftmost ? near[k] : T(0); });
        const T pivot = solved && !job.a.is_unit() ? job.a.diagonal(near[team.rank]) : T(1);
        // The conjugate system has the conjugate solution.
        T rest = solved ? conj_if(job.a.conjugate, scaled(alpha, x[i])) : T(0);

        NO_UNROLL
        for (int k = greater(0, first - job.a.below) / DEPTH * DEPTH; LANES == WARP && k < first;
             k += DEPTH) {
            const auto far = job.a.row(member, i, k);
            T left[DEPTH], known[DEPTH];
            repeat<DEPTH>([&](int d) {
                const bool stored = solved && k + d >= leftmost;
                left[d] = stored ? far[d] : T(0);
                known[d] = stored ? x[k + d] : T(0);
            });
            repeat<DEPTH>(
                [&](int d) { rest = multiply_add(-left[d], conj_if(job.a.conjugate, known[d]), rest); });
        }

        const Divisor divisor(pivot);
        repeat<LANES - 1>([&](int k) {
            const T known = team.broadcast(divisor.divide(rest), k);
            if (k < team.rank && first + k >= leftmost) rest = multiply_add(-block[k], known, rest);
        });
        if (present) x[i] = conj_if(job.a.conjugate, divisor.divide(rest));
        if (LANES < WARP) break;
        sync_warp();
    }
}
