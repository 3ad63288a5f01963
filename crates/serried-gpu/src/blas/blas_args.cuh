// The BLAS kernels' argument: the twins of Args in step.rs and of the structs in serried-core's blas, which
// say what each field means.
#pragma once
#include "coefficient.cuh"
#include "divider.cuh"
#include "structured.cuh"
#include "team.cuh"

// One piece of one member's result, counted in pieces.
struct Piece {
    i64 member, down, across;

    DEVICE bool exists() const { return member != NO_MEMBER; }
};

// Each member's result is cut into the same grid of pieces. They are numbered down, then across, then by
// member.
struct Pieces {
    Members members;
    Divider per_member, per_column;

    DEVICE Piece operator[](i64 index) const {
        const Division slot = per_member.divide(index), place = per_column.divide(slot.remainder);
        return {members[slot.quotient], place.remainder, place.quotient};
    }

    // The same where there is one piece across.
    DEVICE Piece in_column(i64 index) const {
        const Division slot = per_member.divide(index);
        return {members[slot.quotient], slot.remainder, 0};
    }
};

// The number of this thread's team in the launch, where a team has SIZE threads.
template <int SIZE>
DEVICE i64 team_index() {
    return block_index() * (THREADS / SIZE) + (SIZE == THREADS ? 0 : thread_index() / SIZE);
}

template <class Job>
struct Args {
    Pieces pieces;
    Coefficient gate;
    Job job;

    DEVICE T alpha(i64 member) const { return is_zero(gate[member]) ? T(0) : job.alpha[member]; }
};

struct Multiply {
    i64 m, n, k;
    Coefficient alpha;
    Structured a, b;
    Coefficient beta;
    Structured c;
    bool both_ways;
};

struct Triangular {
    i64 m, n;
    Coefficient alpha;
    Structured a;
    Operand b;
};

struct Entrywise {
    i64 m, n;
    Coefficient alpha;
    Operand a;
    Coefficient beta;
    Operand b, c;
    bool conjugate_a, conjugate_b, product;
};

enum class Rotation { SWAP, GIVENS, MODIFIED };

// The flag of a modified rotation that does nothing.
constexpr Real IDENTITY_FLAG = -2;

struct Rotate {
    i64 n;
    Operand x, y;
    Coefficient c, s;
    Operand param;
    Rotation rotation;
};

enum class Reduction { ASUM, NRM2, DOT, DOTC, IAMAX, IAMIN };

struct Reduce {
    i64 n;
    Operand x, y;
    void* result;
    Reduction reduction;
};

struct Givens {
    Operand a, b, c, s;
};

struct ModifiedGivens {
    Operand d1, d2, x1, y1, param;
};
