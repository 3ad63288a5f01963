// y = alpha A x + beta y, for blocks of any size. A few lanes share each scalar row.
#include "sparse_args.cuh"

KERNEL void multiply_general(const Args<Multiply> args) {
    const Multiply& job = args.job;
    const LaneTeam<LANES> team;
    const int size = args.block;
    const i64 i = (block_index() * THREADS + thread_index()) / LANES;
    const T alpha = job.alpha[0], beta = job.beta[0];

    T total = 0;
    if (i < job.len && !is_zero(alpha)) {
        const int row = i / size, r = i % size;
        for (int p = job.rows.offsets[row]; p < job.rows.offsets[row + 1]; ++p) {
            const Block a = job.values.at(p, size);
            const i64 start = i64(job.rows.columns[p]) * size;
            for (int c = team.rank; c < size && start + c < job.len; c += LANES)
                total = multiply_add(a(r, c), job.x[start + c], total);
        }
    }
    total = sum(team, total);
    if (i < job.len && team.rank == 0)
        job.y[i] = is_zero(beta) ? alpha * total : multiply_add(beta, job.y[i], alpha * total);
}
