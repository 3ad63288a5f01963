// A team is the threads that share one matrix: some lanes of a warp, or a whole block. An algorithm that is
// written over a team serves both.
//
// The teams of a warp run in step. So sync, reduce and any_nearby must be reached by every thread, whatever
// its own matrix holds, and a branch that depends on the matrix may not contain them.
#pragma once
#include "vendor.cuh"

// Another lane's copy of a value whose size is a multiple of 4 bytes.
template <class V>
DEVICE V shuffle(V value, int lane) {
    unsigned words[sizeof(V) / 4];
    memcpy(words, &value, sizeof(V));
    UNROLL
    for (unsigned& word : words) word = shuffle_word(word, lane);
    memcpy(&value, words, sizeof(V));
    return value;
}

// SIZE neighbouring lanes, where SIZE is a power of two.
template <int SIZE>
struct LaneTeam {
    const int lane = thread_index() % WARP;
    const int rank = lane % SIZE;

    DEVICE int size() const { return SIZE; }

    DEVICE void sync() const {
        if (SIZE > 1) sync_warp();
    }

    // Whether this team, or any that runs in step with it, meets a condition.
    DEVICE bool any_nearby(bool condition) const { return SIZE > 1 ? warp_any(condition) : condition; }

    // Deals first..end out to the team. A team of lanes is for small matrices, so there are at most ORDER.
    template <class Body>
    DEVICE void each(int first, int end, Body body) const {
        UNROLL
        for (int round = 0; round < (ORDER + SIZE - 1) / SIZE; ++round) {
            const int start = first + round * SIZE;
            if (start >= end) break;
            if (start + rank < end) body(start + rank);
        }
    }

    template <class V>
    DEVICE V broadcast(V value, int from_rank) const {
        return SIZE > 1 ? shuffle(value, lane - rank + from_rank) : value;
    }

    // Combines the team's values. Every thread gets the same bits, provided that `combine` commutes.
    template <class V, class Combine>
    DEVICE V reduce(V value, Combine combine) const {
        UNROLL
        for (int distance = SIZE / 2; distance > 0; distance /= 2) {
            value = combine(value, shuffle(value, lane ^ distance));
        }
        return value;
    }
};

// All the threads of a block.
struct BlockTeam {
    struct Shared {
        alignas(16) unsigned char partial[THREADS / WARP][16];
    };

    Shared& shared;
    const int rank = thread_index();

    DEVICE int size() const { return block_size(); }
    DEVICE void sync() const { sync_block(); }
    // The condition is the same for all of the block.
    DEVICE bool any_nearby(bool condition) const { return condition; }

    template <class Body>
    DEVICE void each(int first, int end, Body body) const {
        for (int i = first + rank; i < end; i += size()) body(i);
    }

    template <class V, class Combine>
    DEVICE V reduce(V value, Combine combine) const {
        static_assert(sizeof(V) <= sizeof(shared.partial[0]));
        value = LaneTeam<WARP>().reduce(value, combine);
        if (rank % WARP == 0) memcpy(shared.partial[rank / WARP], &value, sizeof(V));
        sync();
        memcpy(&value, shared.partial[0], sizeof(V));
        for (int warp = 1; warp < size() / WARP; ++warp) {
            V partial;
            memcpy(&partial, shared.partial[warp], sizeof(V));
            value = combine(value, partial);
        }
        sync();
        return value;
    }
};

template <class Team, class V>
DEVICE V sum(const Team& team, V value) {
    return team.reduce(value, [](V a, V b) { return a + b; });
}

// The first index of 0..end that meets a condition, or `end`.
template <class Team, class Condition>
DEVICE int find_first(const Team& team, int end, Condition condition) {
    int first = end;
    team.each(0, end, [&](int i) {
        if (first == end && condition(i)) first = i;
    });
    return team.reduce(first, [](int a, int b) { return a < b ? a : b; });
}
