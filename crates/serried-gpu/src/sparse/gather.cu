// Copies blocks into another order. A thread takes one entry.
#include "sparse_args.cuh"

KERNEL void gather(const Args<Gather> args) {
    const i64 area = args.block * args.block, e = block_index() * THREADS + thread_index();
    if (e < args.job.count * area)
        args.job.dst[e] = args.job.src.block(e / area, args.block).origin[e % area];
}
