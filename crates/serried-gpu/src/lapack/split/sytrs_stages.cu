// The steps of a split Bunch-Kaufman solve that are not BLAS. A slot's scratch has its exchanges, and then
// one panel of L in which those of the panel have been applied to its earlier columns. The blocks of a member
// are its layers.
#include "gather.cuh"

// The twin of SolveStage in split/ldl.rs.
enum Stage { DECODE, FORWARD, DIVIDE, BACKWARD };

constexpr int WIDEST = 128;
static_assert(THREADS >= WIDEST);

// Makes the exchanges first..end in each right-hand side, or undoes them.
DEVICE void permute(Exchanges<int> exchanges, int first, int end, bool undoes, Matrix<T> x, i64 columns) {
    const int k = first + thread_index();
    const int source = k < end ? exchanges.source(first, end, k) : 0;
    const int destination = k < end ? exchanges.destination(first, end, k) : 0;
    for (i64 j = layer_count() - 1 - layer_index(); j < columns; j += layer_count()) {
        const T arriving = k < end ? x(undoes ? k : source, j) : T(0);
        const T leaving = destination >= end ? x(undoes ? destination : k, j) : T(0);
        sync_block();
        if (k < end) x(undoes ? source : k, j) = arriving;
        if (destination >= end) x(undoes ? k : destination, j) = leaving;
    }
}

DEVICE void divide(Exchanges<int> exchanges, Matrix<T> a, int n, Matrix<T> x, i64 columns) {
    for (i64 e = i64(layer_index()) * THREADS + thread_index(); e < n * columns;
         e += layer_count() * THREADS) {
        const int k = e % n;
        if (k > 0 && exchanges.opens_pair(k - 1)) continue;
        const bool pair = exchanges.opens_pair(k);
        T first = x(k, e / n), second = x(k + pair, e / n);
        PivotBlock(pair, a, k).solve(first, second);
        x(k + pair, e / n) = second;
        x(k, e / n) = first;
    }
}

struct Shared {
    BlockTeam::Shared team;
    // Those of this panel and of the next.
    int coded[2 * WIDEST];
};

KERNEL void sytrs_stages(const Args<Solve> args) {
    const Solve& job = args.job;
    const i64 slot = block_index(), member = args.members[slot],
              scratch = args.scratch + slot * args.scratch_step;
    Shared& shared = shared_memory<Shared>();
    const BlockTeam team{shared.team};
    const Exchanges<int> all{global_pointer<int>(scratch)};
    const int n = args.n, first = args.first, end = lesser(first + args.width, n);
    if (args.stage == DECODE) {
        const bool valid = member != NO_MEMBER && all.decode(team, StoredPivots(job.pivots, member, n), n, n);
        report(team, job, member, valid ? 0 : BAD_PIVOTS);
        if (team.rank == 0) args.live[slot] = valid && !has_failed(job, member);
        return;
    }
    if (!args.live[slot]) return;
    const Matrix<T> a = job.factors.member<T>(member), x = job.dst.member<T>(member);
    if (args.stage == DIVIDE) return divide(all, a, n, x, job.nrhs);

    const int next_end = lesser(end + args.width, n), pitch = (n + 31) / 32 * 32;
    team.each(greater(first, 0), next_end, [&](int k) { shared.coded[k - first] = all.coded[k]; });
    team.sync();
    const Exchanges<int> exchanges{shared.coded - first};
    // Going back, the next panel's exchanges are still to be undone. The last step does only that.
    if (first >= 0)
        gather(exchanges, a, n, first, end, {global_pointer<T>(scratch + pitch * sizeof(int)), 1, pitch});
    args.stage == FORWARD ? permute(exchanges, first, end, false, x, job.nrhs)
                          : permute(exchanges, end, next_end, true, x, job.nrhs);
}
