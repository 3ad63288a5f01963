// The sparse kernels' argument: the twins of Args in mod.rs and of the structs in serried-core's sparse.rs,
// which say what each field means.
#pragma once
#include "coefficient.cuh"
#include "team.cuh"

// The order of a block, in the kernels that are compiled for one.
constexpr int B = ORDER;

struct Rows {
    const int *offsets, *columns;
    int count, entries, longest, levels;
};

// One block in the device's memory.
struct Block {
    T* origin;
    int row_stride, col_stride;

    DEVICE T& operator()(int r, int c) const { return origin[i64(r) * row_stride + i64(c) * col_stride]; }
    DEVICE Block transposed() const { return {origin, col_stride, row_stride}; }
};

struct Blocks {
    T* base;
    const int* map;
    bool row_major;

    DEVICE int position(i64 k) const { return map ? map[k] : k; }

    DEVICE Block at(int position, int size) const {
        return {base + i64(position) * size * size, row_major ? size : 1, row_major ? 1 : size};
    }

    DEVICE Block block(i64 k, int size) const { return at(position(k), size); }

    // A position may be negative, for the conjugate transpose of another block. This leaves the conjugate to
    // do.
    DEVICE Block unconjugated(int position, int size) const {
        const Block stored = at(position < 0 ? ~position : position, size);
        return position < 0 ? stored.transposed() : stored;
    }

    DEVICE T entry(int position, int size, int r, int c) const {
        const T value = unconjugated(position, size)(r, c);
        return position < 0 ? conj(value) : value;
    }
};

struct Multiply {
    Rows rows;
    Blocks values;
    const T* x;
    T* y;
    i64 len;
    Coefficient alpha, beta;
};

struct Substitute {
    Rows rows;
    Blocks values, diagonal;
    const int* places;
    const T* b;
    T* x;
    i64 len;
    bool backward, conjugate, unit;
};

struct Factor {
    Rows rows;
    Blocks src, src_diagonal, dst, dst_diagonal;
    const int* ranks;
    double shift;
    unsigned long long* status;
};

struct Gather {
    Blocks src;
    T* dst;
    i64 count;
};

template <class Job>
struct Args {
    // The order of a block.
    i64 block;
    // Scratch, whose bits are all ones at the launch: a counter, and a slot for each row to publish in.
    int* tickets;
    void* slots;
    Job job;
};

// The first position in first..end whose column is at least `column`.
DEVICE int lower_bound(const int* columns, int first, int end, int column) {
    while (first < end) {
        const int middle = first + (end - first) / 2;
        if (columns[middle] < column) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}
