// A kernel that is right, unless asked to make one mistake.
#include "team.cuh"

enum Mistake : int {
    NONE,
    NO_BLOCK_BARRIER,
    NO_WARP_BARRIER,
    NO_WAIT_FOR_COPY,
    UNWRITTEN_SHARED,
    BLOCK_ORDER,
    SKIPPED_BARRIER,
    DIVERGENT_SHUFFLE,
    PAST_SHARED,
    PAST_BUFFER,
    ENDLESS_WAIT,
};

struct Args {
    int* data;
    Mistake mistake;
};

// Each entry is replaced by that of the next lane in the next warp.
KERNEL void planted(const Args args) {
    struct Shared {
        int first[THREADS], second[THREADS];
    };
    Shared& shared = shared_memory<Shared>();
    const int thread = thread_index(), lane = thread % WARP;
    int* const data = args.data + block_index() * THREADS;
    const auto unless = [&](Mistake mistake) { return args.mistake != mistake; };

    if (unless(UNWRITTEN_SHARED) || thread != 5) copy_async(&shared.first[thread], &data[thread]);
    if (unless(NO_WAIT_FOR_COPY)) wait_for_copies();
    if (!unless(SKIPPED_BARRIER) && thread < WARP) return;
    if (unless(NO_BLOCK_BARRIER)) sync_block();
    shared.second[thread] = shared.first[(thread + WARP) % THREADS];
    if (unless(NO_WARP_BARRIER)) sync_warp();
    int value = shared.second[thread - lane + (lane + 1) % WARP];
    if (unless(DIVERGENT_SHUFFLE) || lane < 16) value = shuffle(value, lane);
    data[thread] = value;

    // The first block rewrites an input of the last, trusting that it has not started.
    if (!unless(BLOCK_ORDER) && thread == 0 && block_index() == 0)
        args.data[(block_count() - 1) * THREADS] = (block_count() - 1) * THREADS;
    while (warp_any(!unless(ENDLESS_WAIT) && load_relaxed(args.data) >= 0)) pause();
    if (!unless(PAST_SHARED)) (&shared + 1)->first[0] = 0;
    if (!unless(PAST_BUFFER)) data[thread + 1] = 0;
}
