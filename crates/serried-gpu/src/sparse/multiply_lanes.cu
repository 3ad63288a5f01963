// y = alpha A x + beta y, for small blocks. A lane has several blocks' loads in flight at once.
#include "crew.cuh"

using Crew = CrewOf<LANES>;

// The blocks that a lane holds at once.
constexpr int DEPTH = B * sizeof(T) <= 40 ? 4 : 2;

KERNEL void multiply_lanes(const Args<Multiply> args) {
    const Multiply& job = args.job;
    const Crew crew;
    const int row = crew.task(block_index() * Crew::BATCH, job.rows.count);
    const T alpha = job.alpha[0], beta = job.beta[0];

    T sum = 0;
    if (row >= 0 && !is_zero(alpha)) {
        const unsigned end = job.rows.offsets[row + 1], len = job.len;
        NO_UNROLL
        for (unsigned first = job.rows.offsets[row] + crew.strand; first < end; first += DEPTH * LANES) {
            T entries[DEPTH][B];
            unsigned starts[DEPTH];
            UNROLL
            for (int d = 0; d < DEPTH; ++d) {
                const unsigned p = first + d * LANES;
                starts[d] = p < end ? job.rows.columns[p] * B : len;
                UNROLL
                for (int c = 0; c < B; ++c) entries[d][c] = p < end ? job.values.at(p, B)(crew.r, c) : T(0);
            }
            UNROLL
            for (int d = 0; d < DEPTH; ++d) {
                const T* const x = job.x + starts[d];
                UNROLL
                for (int c = 0; c < B; ++c)
                    sum = multiply_add(entries[d][c], starts[d] + c < len ? x[c] : T(0), sum);
            }
        }
    }
    sum = crew.sum_strands(sum);

    const int i = row * B + crew.r;
    if (row >= 0 && crew.strand == 0 && i < job.len) {
        job.y[i] = is_zero(beta) ? alpha * sum : multiply_add(beta, job.y[i], alpha * sum);
    }
}
