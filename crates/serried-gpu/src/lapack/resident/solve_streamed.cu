// The solve with factors that do not fit in shared memory. Their strips stream through STAGES buffers there,
// first to last and then back. A block takes a member, and a warp a right-hand side.
#include "substitute.cuh"

// Starts to copy the strip from column `first` of an n x n matrix, with zeros wherever it has no entry to give.
DEVICE void start_strip(Columns strip, Matrix<T> from, int first, int n) {
    const unsigned rank = thread_index();
    if (from.is_row_major()) {
        // A row's piece is short, so the cache is asked for the next strip's with it.
        const int c = rank % STRIP, apart = block_size() / STRIP;
        const T* entry = &from(first + rank / STRIP, first + c);
        for (int i = first + rank / STRIP; i < whole_strips(n); i += apart, entry += apart * from.row_stride) {
            copy_async_or_zero<true>(&strip(i, c), entry, i < n && i >= first + c);
        }
        return;
    }
    NO_UNROLL
    for (int i = first + rank; i < whole_strips(n); i += block_size()) {
        const T* entry = &from(i, first);
        const Columns row = strip.from(i, 0);
        const int last = i < n ? i - first : -1;
        repeat<STRIP>([&](int c) { copy_async_or_zero(&row(0, c), entry, c <= last), entry += from.col_stride; });
    }
}

KERNEL void solve_streamed(const Args<Solve> args) {
    const Solve& job = args.job;
    const i64 member = args.members[block_index()];
    if (member == NO_MEMBER) return;
    const int n = args.n, size = whole_strips(n), strips = size / STRIP;
    Arena arena;
    const Columns buffers{arena.take<T>(STAGES * STRIP * PITCH)};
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
            if (ahead < 2 * strips) start_strip(buffer_of(ahead), a, column_of(ahead), n);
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
