// Finding the largest entry of a column, among the threads of a warp, of a block, or of several blocks.
#pragma once
#include "scalar.cuh"
#include "team.cuh"

// Of equal magnitudes the one with the higher precedence wins. NaN is never a candidate.
struct Candidate {
    Real magnitude = 0;
    unsigned precedence = 0;

    DEVICE void challenge(Real other_magnitude, unsigned other_precedence) {
        const bool wins = (other_magnitude > magnitude) |
                          ((other_magnitude == magnitude) & (other_precedence > precedence));
        magnitude = wins ? other_magnitude : magnitude;
        precedence = wins ? other_precedence : precedence;
    }
};

template <int COUNT>
struct Ballots {
    Real magnitudes[COUNT];
    unsigned precedences[COUNT];

    DEVICE void cast(int voter, const Candidate& own) {
        magnitudes[voter] = own.magnitude, precedences[voter] = own.precedence;
    }
    DEVICE void count(int voter, Candidate& best) const {
        best.challenge(magnitudes[voter], precedences[voter]);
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
    struct alignas(16) Shared {
        Ballots<THREADS / WARP> ballots[2];
    };

    const int rank = thread_index();

    DEVICE explicit BlockElectorate(Shared& shared) : shared_(shared) {}

    DEVICE int size() const { return block_size(); }
    DEVICE void sync() const { THREADS == WARP ? sync_warp() : sync_block(); }

    DEVICE Candidate elect(Candidate own) {
        own = warp_best(own);
        if (THREADS == WARP) return sync(), own;
        auto& ballots = shared_.ballots[turn_ ^= 1];
        const int lane = unsigned(rank) % WARP;
        if (lane == 0) ballots.cast(unsigned(rank) / WARP, own);
        sync();
        if (THREADS <= 4 * WARP && size() == THREADS) {
            repeat<THREADS / WARP>([&](int warp) { ballots.count(warp, own); });
            return own;
        }
        if (lane * WARP < size()) ballots.count(lane, own);
        return warp_best(own);
    }

    // Bits 0 and 1 say whether any thread meets the first and the second condition. It is a barrier too, of
    // all THREADS.
    DEVICE unsigned vote(bool first, bool second) {
        const unsigned own = warp_any(first) + 2 * warp_any(second);
        if (THREADS == WARP) return sync(), own;
        unsigned* const votes = shared_.ballots[turn_ ^= 1].precedences;
        if (rank % WARP == 0) votes[unsigned(rank) / WARP] = own;
        sync();
        unsigned all = 0;
        repeat<THREADS / WARP>([&](int warp) { all |= votes[warp]; });
        return all;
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
        Ballots<MOST_BLOCKS> ballots[2];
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
        auto& ballots = post().ballots[meetings_ % 2];
        if (thread_index() == 0) ballots.cast(block_index(), own);
        meet();
        for (int b = thread_index() % WARP; b < block_count(); b += WARP) ballots.count(b, own);
        return warp_best(own);
    }

private:
    DEVICE Post& post() const { return reinterpret_cast<Post*>(posts_)[layer_index()]; }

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
    const i64 posts_;
    int meetings_ = 0;
};
