// Finding the largest entry of a column, among the threads of a warp, of a block, or of several blocks.
#pragma once
#include "scalar.cuh"
#include "team.cuh"

// Of equal magnitudes the one with the higher precedence wins. NaN is never a candidate.
struct Candidate {
    Real magnitude = 0;
    unsigned precedence = 0;

    DEVICE void challenge(Candidate other) {
        const bool ties = (other.magnitude == magnitude) & (other.precedence > precedence);
        if ((other.magnitude > magnitude) | ties) *this = other;
    }
};

// The warp's best. Magnitudes are ordered as their bits are, so it takes one reduction for each word.
DEVICE Candidate warp_best(Candidate own) {
    unsigned words[sizeof(Real) / 4];
    memcpy(words, &own.magnitude, sizeof words);
    bool competes = true;
    UNROLL
    for (int w = sizeof(Real) / 4 - 1; w >= 0; --w) {
        const unsigned most = warp_max(competes ? words[w] : 0);
        competes &= words[w] == most;
        words[w] = most;
    }
    Candidate best{0, warp_max(competes ? own.precedence : 0)};
    memcpy(&best.magnitude, words, sizeof words);
    return best;
}

// A block. Each election is also a barrier, and the only one: two sets of ballots take turns.
class BlockElectorate {
public:
    struct Shared {
        alignas(16) Candidate ballots[2][THREADS / WARP];
    };

    const int rank = thread_index();

    DEVICE explicit BlockElectorate(Shared& shared) : shared_(shared) {}

    DEVICE int size() const { return block_size(); }
    DEVICE void sync() const { THREADS == WARP ? sync_warp() : sync_block(); }

    DEVICE Candidate elect(Candidate own) {
        own = warp_best(own);
        if (THREADS == WARP) return sync(), own;
        Candidate* const ballots = shared_.ballots[turn_ ^= 1];
        const int lane = unsigned(rank) % WARP;
        if (lane == 0) ballots[unsigned(rank) / WARP] = own;
        sync();
        if (THREADS > 2 * WARP) return warp_best(lane * WARP < size() ? ballots[lane] : Candidate{});
        if (size() > WARP) own.challenge(ballots[rank < WARP]);
        return own;
    }

private:
    Shared& shared_;
    int turn_ = 0;
};

// The blocks along a launch's first axis, which must all be running together.
class GridElectorate {
public:
    // In the device's memory, for each layer. The count starts at 0.
    struct Post {
        static constexpr int MOST_BLOCKS = 128;
        alignas(16) int arrivals;
        alignas(16) Candidate ballots[2][MOST_BLOCKS];
    };

    const int rank = int(block_index()) * block_size() + thread_index();

    DEVICE GridElectorate(BlockElectorate::Shared& shared, i64 posts) : block_(shared), posts_(posts) {}

    DEVICE int size() const { return int(block_count()) * block_size(); }

    DEVICE void sync() {
        sync_block();
        if (block_count() > 1) meet();
    }

    DEVICE Candidate elect(Candidate own) {
        own = block_.elect(own);
        if (block_count() == 1) return own;
        Candidate* const ballots = post().ballots[meetings_ % 2];
        if (thread_index() == 0) ballots[block_index()] = own;
        meet();
        for (int b = thread_index() % WARP; b < block_count(); b += WARP) own.challenge(ballots[b]);
        return warp_best(own);
    }

private:
    DEVICE Post& post() const { return global_pointer<Post>(posts_)[layer_index()]; }

    // The block is in sync before, so its first thread's release covers all that it has written.
    DEVICE void meet() {
        const int everyone = ++meetings_ * block_count();
        if (thread_index() == 0) arrive(&post().arrivals);
        if (thread_index() < WARP) {
            while (warp_any(load_relaxed(&post().arrivals) - everyone < 0)) pause();
            acquire();
        }
        sync_block();
    }

    BlockElectorate block_;
    // An address, since NVRTC 13.0 never finishes with a struct that points to both shared and global memory
    // here.
    const i64 posts_;
    int meetings_ = 0;
};
