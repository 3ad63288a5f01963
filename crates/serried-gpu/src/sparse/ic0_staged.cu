// IC(0) for small blocks and rows of up to LANES blocks. A warp has one block row, in shared memory.
//
// Before it waits, the warp loads the row and finds which blocks of earlier rows it will need. Afterwards it
// fetches them together, so that a level costs few trips to memory, and eliminates from left to right: each
// finished block is subtracted from all the later ones at once, a lane to each of their rows.
#include "ic0.cuh"

constexpr int CAPACITY = LANES;
// A row needs, for each of its blocks, that column's diagonal block and at most one block for each later one.
constexpr int MOST_NEEDS = CAPACITY * (CAPACITY + 1) / 2;
// The blocks that a warp works on at once, with a slot of B lanes to each.
constexpr int ABREAST = WARP / B;
// The blocks of earlier rows that are fetched together: at least what one step needs. Rows of up to 16 blocks
// get room for all that a 27-point stencil needs; longer ones are better served by more warps. tuning.rs has
// its twin.
constexpr int ROOM = CAPACITY <= 16 ? lesser(56, 11264 / (B * B * sizeof(T))) : 0;
constexpr int FETCHED = ROOM > CAPACITY ? ROOM : CAPACITY;

using Square = T[B][B];

struct Stage {
    // The row's blocks, and then its diagonal block.
    Square own[CAPACITY + 1];
    union {
        // The columns of the rows that this one depends on, until the needs have been found.
        int their_columns[CAPACITY][CAPACITY + 1];
        // A diagonal block here has the reciprocals of its diagonal.
        Square fetched[FETCHED];
    };
    // Own block p needs the blocks starts[p]..starts[p + 1] of earlier rows: first its column's diagonal
    // block, and then those that update a later own block. Each has its position in L, and the own block that
    // it goes to.
    int positions[MOST_NEEDS];
    short starts[CAPACITY + 1];
    signed char targets[MOST_NEEDS];
};

// The target of a diagonal block.
constexpr int DIVISOR = -1;

class Elimination {
public:
    DEVICE Elimination(const Factor& job, Stage& stage, int row)
        : job_(job),
          stage_(stage),
          row_(row),
          first_(job.rows.offsets[row]),
          length_(job.rows.offsets[row + 1] - first_) {}

    // Lane p keeps the indices that belong to own block p.
    DEVICE void run(int* flags) {
        const bool has_block = lane_ < length_;
        const int column = has_block ? job_.rows.columns[first_ + lane_] : -1;
        const int source = has_block ? job_.src.position(first_ + lane_) : 0;
        const int output = has_block ? job_.dst.position(first_ + lane_) : 0;
        const DiagonalRow diagonal(job_, slot_ == 0 ? row_ : -1, r_);
        start_row(source);
        find_needs(column);
        if (COMPLEX) conjugate_flipped(source);
        if (slot_ == 0) write(length_, diagonal.shifted);

        await_row(flags, column);
        acquire();
        sync_warp();
        for (int p = 0; p < length_; ++p) {
            if (p == 0 || stage_.starts[p + 1] > fetched_from_ + FETCHED) fetch(stage_.starts[p]);
            step(p);
        }
        store_row(output);
        diagonal.finish(read(length_), flags, 0, slot_ == 0);
    }

private:
    // Calls body(k) for first..end, with B lanes to each.
    template <class Body>
    DEVICE void each_block(int first, int end, Body body) const {
        NO_UNROLL
        for (int k = first + slot_; k < end && slot_ < ABREAST; k += ABREAST) body(k);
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

    // Calls body(p, value) for each own block, with B lanes to each, where the value is lane p's.
    template <class Body>
    DEVICE void each_own(int value, Body body) const {
        NO_UNROLL
        for (int first = 0; first < length_; first += ABREAST) {
            const int p = first + slot_, theirs = shuffle(value, p);
            if (slot_ < ABREAST && p < length_) body(p, theirs);
        }
    }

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

    DEVICE void start_row(int own_source) const {
        each_own(own_source, [&](int p, int source) {
            start_copy(stage_.own[p], job_.src.unconjugated(source, B), false);
        });
    }

    DEVICE void store_row(int own_output) const {
        each_own(own_output, [&](int p, int output) {
            each_share([&](int r, int c) { job_.dst.at(output, B)(r, c) = stage_.own[p][r][c]; });
        });
    }

    DEVICE void conjugate_flipped(int own_source) const {
        each_own(own_source, [&](int p, int source) {
            for (int c = 0; c < B && source < 0; ++c) stage_.own[p][r_][c] = conj(stage_.own[p][r_][c]);
        });
    }

    // Each lane walks the row of L that is its own block's column, beside this row.
    DEVICE void find_needs(int column) const {
        const int offset = column >= 0 ? job_.rows.offsets[column] : 0;
        const int length = column >= 0 ? job_.rows.offsets[column + 1] - offset : 0;
        const int divisor = column >= 0 ? job_.dst_diagonal.position(column) : 0;
        int* const theirs = stage_.their_columns[lane_ % CAPACITY];
        for (int k = 0; k < length; ++k) copy_async(theirs + k, job_.rows.columns + offset + k);
        wait_for_copies();

        int count = 0, k = 0;
        for (int p = 0; p < length_; ++p) {
            const int wanted = shuffle(column, p);
            while (k < length && theirs[k] < wanted) ++k;
            const bool divides = lane_ == p, needed = divides || (k < length && theirs[k] == wanted);
            const unsigned needs = warp_ballot(needed);
            const int need = count + count_ones(needs & ((1u << lane_) - 1));
            if (needed)
                stage_.positions[need] = divides ? divisor : offset + k++,
                stage_.targets[need] = divides ? DIVISOR : lane_;
            if (divides) stage_.starts[p] = count;
            count += count_ones(needs);
        }
        if (lane_ == 0) stage_.starts[length_] = count;
        sync_warp();
        if (!job_.dst.map) return;
        for (int need = lane_; need < count; need += WARP) {
            if (stage_.targets[need] != DIVISOR)
                copy_async(&stage_.positions[need], job_.dst.map + stage_.positions[need]);
        }
        wait_for_copies();
    }

    DEVICE void fetch(int from) {
        fetched_from_ = from;
        const int end = lesser(from + FETCHED, stage_.starts[length_]);
        each_block(from, end, [&](int need) {
            const bool divides = stage_.targets[need] == DIVISOR;
            const int position = stage_.positions[need];
            start_copy(stage_.fetched[need - from],
                       divides ? job_.dst_diagonal.at(position, B) : job_.dst.at(position, B), divides);
        });
        wait_for_copies();
        sync_warp();
        each_block(0, length_, [&](int p) {
            if (stage_.starts[p] < from || stage_.starts[p] >= end) return;
            T& pivot = stage_.fetched[stage_.starts[p] - from][r_][r_];
            pivot = 1 / real(pivot);
        });
        sync_warp();
    }

    // Finishes own block p, in every slot at once, and subtracts it from the later blocks and the diagonal.
    DEVICE void step(int p) const {
        const int first = stage_.starts[p], end = stage_.starts[p + 1];
        const Square& pivot = stage_.fetched[first - fetched_from_];
        BlockRow l = read(p);
        l.divide([&](int c, int m) { return pivot[c][m]; }, [&](int c) { return real(pivot[c][c]); });
        sync_warp();
        if (slot_ == 0) write(p, l);
        sync_warp();

        each_block(first, end, [&](int need) {
            const int target = need > first ? stage_.targets[need] : length_;
            const Square& right = need > first ? stage_.fetched[need - fetched_from_] : stage_.own[p];
            BlockRow updated = read(target);
            updated.subtract_product(l.entries, [&](int c, int m) { return right[c][m]; });
            write(target, updated);
        });
        sync_warp();
    }

    const Factor& job_;
    Stage& stage_;
    const int row_, first_, length_;
    const int lane_ = thread_index() % WARP, slot_ = lane_ / B, r_ = lane_ % B;
    int fetched_from_ = 0;
};

struct Shared {
    Stage stages[THREADS / WARP];
    int ticket;
};

KERNEL void ic0_staged(const Args<Factor> args) {
    Shared& shared = shared_memory<Shared>();
    const Factor job = specialised(args.job);
    const int warp = thread_index() / WARP;
    Stage& stage = *pinned(&shared.stages[warp]);
    each_batch(args.tickets, shared.ticket, THREADS / WARP, job.rows.count, [&](i64 first) {
        if (first + warp < job.rows.count)
            Elimination(job, stage, first + warp).run(static_cast<int*>(args.slots));
    });
}
