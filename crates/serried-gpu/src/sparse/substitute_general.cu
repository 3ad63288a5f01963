// A triangular solve, for blocks of any size. A warp takes a block row, and its scalar rows one after
// another.
#include "dataflow.cuh"

// A lane's share of the product of part of a block's row with the solution, for which it waits.
template <class Entry>
DEVICE T await_product(T sum, Entry entry, const T* solution, int first, int end) {
    for (int start = first; start < end; start += WARP) {
        const int c = start + thread_index() % WARP;
        T known = 0;
        for (;; pause()) {
            if (c < end) known = peek(solution + c);
            if (!warp_any(!is_published(known))) break;
        }
        if (c < end) sum = multiply_add(entry(c), known, sum);
    }
    return sum;
}

KERNEL void substitute_general(const Args<Substitute> args) {
    const Substitute& job = args.job;
    T* const solution = static_cast<T*>(args.slots);
    const LaneTeam<WARP> warp;
    const int size = args.block, count = job.rows.count;

    each_batch(args.tickets, shared_memory<int>(), THREADS / WARP, count, [&](i64 first) {
        const i64 task = first + thread_index() / WARP;
        if (task >= count) return;
        const int row = job.backward ? count - 1 - task : task, position = job.diagonal.position(row);
        for (int step = 0; step < size; ++step) {
            const int r = job.backward ? size - 1 - step : step;
            const auto row_of = [&](Block block) {
                return [=, &job](int c) { return job.conjugate ? conj(block(r, c)) : block(r, c); };
            };
            T known = 0;
            for (int p = job.rows.offsets[row]; p < job.rows.offsets[row + 1]; ++p) {
                known = await_product(known, row_of(job.values.block(p, size)),
                                      solution + job.rows.columns[p] * size, 0, size);
            }
            const auto own = row_of(job.diagonal.at(position, size));
            if (position >= 0)
                known = await_product(known, own, solution + row * size, job.backward ? r + 1 : 0,
                                      job.backward ? size : r);
            known = sum(warp, known);

            if (warp.rank == 0) {
                const int place = job.places[row] * size + r;
                T x = 0;
                if (place < job.len)
                    job.x[place] = x = Divisor(job.unit ? T(1) : own(r)).divide(job.b[place] - known);
                publish(solution + row * size + r, x);
            }
            sync_warp();
        }
    });
}
