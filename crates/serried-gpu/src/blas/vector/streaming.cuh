// The loop of the kernels that touch each entry once. The entries of all members are numbered as one
// sequence, so that short vectors fill a warp as well as long ones do.
#pragma once
#include "blas_args.cuh"

// Gives this thread DEPTH entries. All their loads are started before the first is used or overwritten.
template <class Locate, class Load, class Store>
DEVICE void stream_entries(Locate locate, Load load, Store store) {
    Piece entries[DEPTH];
    decltype(load(entries[0])) loaded[DEPTH];
    repeat<DEPTH>(
        [&](int d) { entries[d] = locate((block_index() * DEPTH + d) * THREADS + thread_index()); });
    repeat<DEPTH>([&](int d) {
        if (entries[d].exists()) loaded[d] = load(entries[d]);
    });
    repeat<DEPTH>([&](int d) {
        if (entries[d].exists()) store(entries[d], loaded[d]);
    });
}

struct Pair {
    T x, y;
};
