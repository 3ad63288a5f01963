// A matrix product by one block. Its 16 x 16 threads hold a 64 x 64 tile of the result in registers, dealt
// out cyclically, and pass slices of both operands through shared memory.
#pragma once
#include "block.cuh"

class Product {
    static constexpr int SIDE = 16, SHARE = 4, TILE = SIDE * SHARE, SLICE = 8;
    static_assert(THREADS == SIDE * SIDE);

public:
    struct Shared {
        BlockTeam::Shared team;
        T left[SLICE][TILE], right[SLICE][TILE];
    };

    DEVICE explicit Product(Shared& shared) : team{shared.team}, shared_(shared) {}

    // Calls result(i, j, sum over k < depth of left(i, k) right(j, k)) for all i < rows and j < cols, or for
    // those with i >= j if `lower`. The team is in sync before and after.
    template <class Left, class Right, class Result>
    DEVICE void operator()(int rows, int cols, int depth, bool lower, Left left, Right right,
                           Result result) const {
        for (int j0 = 0; j0 < cols; j0 += TILE) {
            for (int i0 = lower ? j0 : 0; i0 < rows; i0 += TILE) {
                T sums[SHARE][SHARE] = {};
                for (int k0 = 0; k0 < depth; k0 += SLICE) {
                    team.each(0, SLICE * TILE, [&](int e) {
                        const int line = e % TILE, step = e / TILE, k = k0 + step;
                        shared_.left[step][line] = k < depth && i0 + line < rows ? left(i0 + line, k) : T(0);
                        shared_.right[step][line] =
                            k < depth && j0 + line < cols ? right(j0 + line, k) : T(0);
                    });
                    team.sync();
                    accumulate(sums);
                    team.sync();
                }
                each_own([&](int r, int c, int row, int col) {
                    const int i = i0 + row, j = j0 + col;
                    if (i < rows && j < cols && (!lower || i >= j)) result(i, j, sums[r][c]);
                });
            }
        }
        team.sync();
    }

    const BlockTeam team;

private:
    // Calls body(r, c, row, col) for this thread's share of a tile.
    template <class Body>
    DEVICE void each_own(Body body) const {
        UNROLL
        for (int c = 0; c < SHARE; ++c) {
            UNROLL
            for (int r = 0; r < SHARE; ++r)
                body(r, c, r * SIDE + team.rank % SIDE, c * SIDE + team.rank / SIDE);
        }
    }

    DEVICE void accumulate(T (&sums)[SHARE][SHARE]) const {
        for (int step = 0; step < SLICE; ++step) {
            each_own([&](int r, int c, int row, int col) {
                sums[r][c] = multiply_add(shared_.left[step][row], shared_.right[step][col], sums[r][c]);
            });
        }
    }

    Shared& shared_;
};
