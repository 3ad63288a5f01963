// What the staged factorizations share. A warp has one block row in shared memory, with up to LANES blocks on
// each of the SIDES sides of the diagonal that it factors.
//
// Before it waits, the warp loads the row and finds which blocks of earlier rows it will need. Afterwards it
// fetches them together, so that a level costs few trips to memory, and eliminates from left to right: each
// finished block updates all the later ones at once, a lane to each of their rows.
#pragma once
#include "block_row.cuh"
#include "dataflow.cuh"

constexpr int CAPACITY = LANES;
// A row needs, for each block left of its diagonal, that column's diagonal block and at most one block for
// each later one.
constexpr int MOST_NEEDS = SIDES * CAPACITY * (CAPACITY + 1) / 2;
// The blocks that a warp works on at once, with a slot of B lanes to each.
constexpr int ABREAST = WARP / B;
// The distance between slots. With a spare lane, those of 7 share their reads of shared memory in pairs.
constexpr int SLOT = WARP / ABREAST;
// The blocks of earlier rows that are fetched together: at least what one step needs. Rows of up to 16 blocks
// get room for all that a 27-point stencil needs; longer ones are better served by more warps. tuning.rs has
// its twin.
constexpr int ROOM = CAPACITY <= 16 ? lesser(SIDES * 56, 11264 / (B * B * sizeof(T))) : 0;
constexpr int FETCHED = greater(ROOM, CAPACITY + SIDES - 1);

using Square = T[B][B];

struct Stage {
    // The row's blocks, from left to right.
    Square own[SIDES * CAPACITY + 1];
    union {
        // The columns of the rows that this one depends on, until the needs have been found.
        int their_columns[CAPACITY][CAPACITY + 1];
        Square fetched[FETCHED];
    };
    // Own block p needs the blocks starts[p]..starts[p + 1] of earlier rows: first its column's diagonal
    // block, and then those that update a later own block. Each has its position in the factor, and the own
    // block that it goes to.
    int positions[MOST_NEEDS];
    short starts[CAPACITY + 1];
    signed char targets[MOST_NEEDS];
};

// The target of a diagonal block.
constexpr int DIVISOR = -1;

class StagedRow {
protected:
    // Row `row`, whose blocks left of the diagonal are among `left`.
    DEVICE StagedRow(Stage& stage, const Rows& left, int row)
        : stage_(stage), row_(row), first_(left.offsets[row]), length_(left.offsets[row + 1] - first_) {}

    // Calls body(k) for first..end, with B lanes to each.
    template <class Body>
    DEVICE void each_block(int first, int end, Body body) const {
        NO_UNROLL
        for (int k = first + slot_; k < end && slot_ < ABREAST; k += ABREAST) body(k);
    }

    // The same for body(p, value) and 0..count, where the value is lane p's.
    template <class Body>
    DEVICE void each_own(int count, int value, Body body) const {
        NO_UNROLL
        for (int first = 0; first < count; first += ABREAST) {
            const int p = first + slot_, theirs = shuffle(value, p);
            if (slot_ < ABREAST && p < count) body(p, theirs);
        }
    }

    DEVICE BlockRow read(int p) const {
        BlockRow row;
        UNROLL
        for (int c = 0; c < B; ++c) row.entries[c] = stage_.own[p][r_][c];
        return row;
    }

    DEVICE void write(int p, const BlockRow& row) const {
        UNROLL
        for (int c = 0; c < B; ++c) stage_.own[p][r_][c] = row.entries[c];
    }

    // Starts to load `count` own blocks from `first` on. Lane p has the position of the pth.
    DEVICE void start_blocks(int first, int count, const Blocks& src, int own_position) const {
        each_own(count, own_position, [&](int p, int position) {
            start_copy(stage_.own[first + p], src.unconjugated(position, B), false);
        });
    }

    DEVICE void store_blocks(int first, int count, const Blocks& dst, int own_position) const {
        each_own(count, own_position, [&](int p, int position) {
            each_share([&](int r, int c) { dst.at(position, B)(r, c) = stage_.own[first + p][r][c]; });
        });
    }

    struct Theirs {
        int* columns;
        int offset, length;
    };

    // Copies the columns of a lane's row, unless that is negative, to its place in their_columns.
    DEVICE Theirs load_columns(const Rows& rows, int row) const {
        const int offset = row >= 0 ? rows.offsets[row] : 0;
        const int length = row >= 0 ? rows.offsets[row + 1] - offset : 0;
        int* const columns = stage_.their_columns[lane_ % CAPACITY];
        for (int k = 0; k < length; ++k) copy_async(columns + k, rows.columns + offset + k);
        wait_for_copies();
        return {columns, offset, length};
    }

    // Ends the list of needs. Those off the diagonal have their indices among `blocks` for positions so far.
    DEVICE void close_needs(int count, const Blocks& blocks) const {
        if (lane_ == 0) stage_.starts[length_] = count;
        sync_warp();
        if (!blocks.map) return;
        for (int need = lane_; need < count; need += WARP) {
            if (stage_.targets[need] != DIVISOR)
                copy_async(&stage_.positions[need], blocks.map + stage_.positions[need]);
        }
        wait_for_copies();
    }

    // Waits for each lane's column, and calls step(p) for each block left of the diagonal, with its needs at
    // hand. Before that, a lane calls invert(p, entry) with its entry of the diagonal of p's divisor.
    template <class Invert, class Step>
    DEVICE void eliminate(const int* flags, int column, const Blocks& divisors, const Blocks& others,
                          Invert invert, Step step) {
        await_row(flags, column);
        acquire_rows();
        sync_warp();
        for (int p = 0; p < length_; ++p) {
            if (p == 0 || stage_.starts[p + 1] > fetched_from_ + FETCHED)
                fetch(stage_.starts[p], divisors, others, invert);
            step(p);
        }
    }

    DEVICE Square& fetched(int need) const { return stage_.fetched[need - fetched_from_]; }

    Stage& stage_;
    const int row_, first_, length_;
    const int lane_ = thread_index() % WARP, slot_ = lane_ % SLOT < B ? lane_ / SLOT : ABREAST,
              r_ = lane_ % SLOT % B;

private:
    // Calls body(r, c) for this lane's share of a block that its slot moves. Neighbouring lanes get
    // neighbouring entries.
    template <class Body>
    DEVICE void each_share(Body body) const {
        UNROLL
        for (int line = 0; line < B; ++line) ROW_MAJOR ? body(line, r_) : body(r_, line);
    }

    DEVICE void start_copy(Square& to, Block from, bool lower) const {
        each_share([&](int r, int c) {
            if (!lower || c <= r) copy_async(&to[r][c], &from(r, c));
        });
    }

    template <class Invert>
    DEVICE void fetch(int from, const Blocks& divisors, const Blocks& others, Invert invert) {
        fetched_from_ = from;
        const int end = lesser(from + FETCHED, stage_.starts[length_]);
        each_block(from, end, [&](int need) {
            const bool divides = stage_.targets[need] == DIVISOR;
            const int position = stage_.positions[need];
            start_copy(fetched(need), divides ? divisors.at(position, B) : others.at(position, B),
                       divides && SIDES == 1);
        });
        wait_for_copies();
        sync_warp();
        each_block(0, length_, [&](int p) {
            if (stage_.starts[p] >= from && stage_.starts[p] < end)
                invert(p, fetched(stage_.starts[p])[r_][r_]);
        });
        sync_warp();
    }

    int fetched_from_ = 0;
};

// Calls body(stage, row) for each row that falls to this warp, which has an S in shared memory.
template <class S, class Body>
DEVICE void each_staged_row(const Flow& flow, int rows, Body body) {
    struct Shared {
        S stages[THREADS / WARP];
        int ticket;
    };
    Shared& shared = shared_memory<Shared>();
    const int warp = thread_index() / WARP;
    S& stage = *pinned(&shared.stages[warp]);
    flow.each_batch(&shared.ticket, THREADS / WARP, rows, [&](i64 first) {
        if (first + warp < rows) body(stage, first + warp);
    });
}
