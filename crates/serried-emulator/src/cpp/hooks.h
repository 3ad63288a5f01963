// What a kernel's library asks of the scheduler's. Both are C++, and both include this.
#pragma once

struct Place {
    int thread, block_size;
    long long block, block_count;
    int layer, layer_count;
};

enum class Exchange { SYNC, SHUFFLE, VOTE, MULTIPLY };

// What one lane brings to the tensor cores.
struct Fragments {
    double a[4], b[2];
};

struct Hooks {
    // The running thread's place. It points elsewhere after any hook that waits.
    const Place* place;
    // Waits for the warp, and returns the word that each of its lanes brought.
    const unsigned* (*exchange)(Exchange kind, unsigned word);
    const Fragments* (*exchange_fragments)(const Fragments& own);
    void (*sync_block)();
    // With 0 bytes, as much as the launch brings.
    void* (*shared_memory)(unsigned long bytes);
    // A copy from null brings zeros.
    void (*copy_async)(void* to, const void* from, unsigned long bytes);
    void (*commit_copies)();
    void (*wait_for_copies)(int pending_groups);
    // The turns that threads have spent waiting since anything was last published.
    long* pauses;
};

using Entry = void (*)(const Hooks* hooks, const void* args);
