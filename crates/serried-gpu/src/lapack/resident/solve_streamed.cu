// The solve with factors that do not fit in shared memory. Their strips stream through STAGES buffers there,
// first to last and then back. A block takes a member, and a warp a right-hand side.
#include "substitute.cuh"

KERNEL void solve_streamed(const Args<Solve> args) {
    const Solve& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    const int n = args.n, size = whole_strips(n), pitch = size + STRIP_PADDING, strips = size / STRIP;
    Arena arena;
    const Columns buffers{arena.take<T>(STAGES * STRIP * pitch), pitch};
    const Substitution substitution(arena, n, job.conjugate);
    const BlockTeam team{*arena.take<BlockTeam::Shared>(1)};
    T* const x = arena.take<T>(args.solvers * size) + warp_index() * size;

    const Matrix<T> a = job.factors.member<T>(member);
    const bool valid = !PIVOTED || substitution.read_pivots(team, StoredPivots(job.pivots, member, n));
    report(team, job, member, valid ? 0 : BAD_PIVOTS);
    const auto column_of = [&](int turn) { return STRIP * (turn < strips ? turn : 2 * strips - 1 - turn); };
    const auto buffer_of = [&](int turn) { return buffers.from(0, turn % STAGES * STRIP); };

    for (i64 round = i64(layer_index()) * args.solvers; round < job.nrhs;
         round += layer_count() * args.solvers) {
        const i64 j = round + warp_index();
        const bool solves = warp_index() < args.solvers && j < job.nrhs;
        NO_UNROLL
        for (int turn = 1 - STAGES; turn < 2 * strips; ++turn) {
            wait_for_copies<STAGES - 2>();
            team.sync();
            const int ahead = turn + STAGES - 1, first = column_of(turn);
            if (ahead < 2 * strips) start_strip(buffer_of(ahead), a, column_of(ahead), n, false);
            commit_copies();
            if (turn == -1 && solves) substitution.load(x, job.src.member<T>(member).from(0, j));
            if (turn < 0) continue;
            if (team.rank < STRIP) substitution.prepare(buffer_of(turn), first + team.rank);
            team.sync();
            if (!solves) continue;
            if (turn == strips) substitution.divide(a, x);
            turn < strips ? substitution.forward(buffer_of(turn), first, x)
                          : substitution.backward(buffer_of(turn), first, x);
        }
        if (solves)
            substitution.store(x, job.dst.member<T>(member).from(0, j), !valid || has_failed(job, member));
    }
}
