// What the IC(0) kernels for a constant block size share. In both, a lane holds one row of a block.
#pragma once
#include "dataflow.cuh"

// The job, with the order of the factor's blocks as a constant, so that their entries are at constant
// offsets.
DEVICE Factor specialised(Factor job) {
    job.dst.row_major = job.dst_diagonal.row_major = ROW_MAJOR;
    return job;
}

struct BlockRow {
    T entries[B];

    // Subtracts `left` times the adjoint of a block, given as right(c, m).
    template <class Right>
    DEVICE void subtract_product(const T* left, Right right) {
        UNROLL
        for (int c = 0; c < B; ++c) {
            UNROLL
            for (int m = 0; m < B; ++m) entries[c] = multiply_add(-left[m], conj(right(c, m)), entries[c]);
        }
    }

    // Divides by the adjoint of a triangle, given as l(c, m) below its diagonal and inverse(c) on it.
    template <class Lower, class Inverse>
    DEVICE void divide(Lower l, Inverse inverse) {
        UNROLL
        for (int c = 0; c < B; ++c) {
            UNROLL
            for (int m = 0; m < c; ++m) entries[c] = multiply_add(-entries[m], conj(l(c, m)), entries[c]);
            entries[c] = entries[c] * inverse(c);
        }
    }
};

// Row r of the diagonal block of a block row, or of none if that is negative.
struct DiagonalRow {
    const Factor& job;
    const int row, r;
    const int output = row >= 0 ? job.dst_diagonal.position(row) : 0;
    // That of A, with zeros above the diagonal.
    BlockRow shifted{};

    DEVICE DiagonalRow(const Factor& job, int row, int r) : job(job), row(row), r(r) {
        if (row < 0) return;
        const Block a = job.src_diagonal.block(row, B);
        UNROLL
        for (int c = 0; c < B; ++c) {
            if (c <= r) shifted.entries[c] = a(r, c);
        }
        UNROLL
        for (int c = 0; c < B; ++c) {
            if (c == r) shifted.entries[c] = real(shifted.entries[c]) * Real(1 + job.shift);
        }
    }

    // Factors and stores what is left of the block, whose rows are in the lanes from `first_lane` on, and
    // lets the rows that wait for it go on. The whole warp calls it; the lanes that do not hold a finished
    // block are not `active`.
    DEVICE void finish(BlockRow rest, int* flags, int first_lane, bool active) const {
        T(&l)[B] = rest.entries;
        const auto from_row = [&](auto value, int other) {
            return B > 1 ? shuffle(value, first_lane + other) : value;
        };
        UNROLL
        for (int c = 0; c < B; ++c) {
            const Real pivot = from_row(real(l[c]), c);
            const Root root = checked_root(job, row, B, c, active ? pivot : 1, r == c);
            l[c] = r == c ? T(root.value) : l[c] * root.inverse;
            if (active && c <= r) job.dst_diagonal.at(output, B)(r, c) = l[c];
            UNROLL
            for (int j = c + 1; j < B; ++j) l[j] = multiply_add(-l[c], conj(from_row(l[c], j)), l[j]);
        }
        sync_warp();
        if (active && r == 0) raise_flag(flags + row);
    }
};
