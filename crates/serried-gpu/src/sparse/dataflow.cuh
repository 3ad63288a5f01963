// Rows that wait for each other inside one launch.
//
// A block takes its rows from a counter, in the order of their dependencies, and only once it is running. So
// whatever a row waits for belongs to a block that is running or has finished, and no order of starting
// blocks can deadlock.
#pragma once
#include "sparse_args.cuh"

// Calls body(first) for each batch of `size` tasks out of `count` that falls to this block.
template <class Body>
DEVICE void each_batch(int* tickets, int& shared_ticket, int size, int count, Body body) {
    for (;;) {
        if (thread_index() == 0) shared_ticket = atomic_increment(tickets) + 1;
        sync_block();
        const i64 first = i64(shared_ticket) * size;
        if (first >= count) return;
        body(first);
        sync_block();
    }
}

// An entry of a solution is its own flag: its slot holds all ones until it is published. A reader then needs
// one trip to memory, and no fence. That pattern is a NaN, so a result that is NaN is published as another.
DEVICE bool is_published(Real value) {
    unsigned words[sizeof(Real) / 4];
    memcpy(words, &value, sizeof value);
    return words[sizeof(Real) / 4 - 1] != ~0u;
}

DEVICE void publish(Real* slot, Real value) {
    store_relaxed(slot, is_published(value) ? value : Real(quiet_nan()));
}
DEVICE Real peek(const Real* slot) { return load_relaxed(slot); }

DEVICE bool is_published(Complex value) { return is_published(value.re) & is_published(value.im); }
DEVICE void publish(Complex* slot, Complex value) {
    publish(&slot->re, value.re), publish(&slot->im, value.im);
}
DEVICE Complex peek(const Complex* slot) { return {peek(&slot->re), peek(&slot->im)}; }

// A row of a factor is too large for that, and has a flag. Its lanes are in sync before they raise it.
DEVICE void raise_flag(int* flag) { store_release(flag, 0); }
DEVICE bool is_raised(const int* flag) { return load_relaxed(flag) == 0; }

// Waits until every lane's row, unless that is negative, has raised its flag. Reading those rows takes an
// acquire().
DEVICE void await_row(const int* flags, int row) {
    for (;; pause()) {
        if (row >= 0 && is_raised(flags + row)) row = -1;
        if (!warp_any(row >= 0)) break;
    }
}

// The root of a pivot. One that is not positive is reported, and gives NaN.
DEVICE Root checked_root(const Factor& job, int row, int size, int r, Real pivot, bool reports) {
    if (pivot > 0) return square_root(pivot);
    const int kind = pivot == 0 ? 0 : pivot < 0 ? 1 : 2;
    if (reports) atomic_minimum(job.status, (i64(job.ranks[row]) * size + r) << 2 | kind);
    return {Real(quiet_nan()), Real(quiet_nan())};
}
