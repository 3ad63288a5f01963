// Runs a grid on one host thread, with a fiber for each of the GPU's.
//
// The order is as unkind as a GPU's may be: a few blocks are live at once, blocks start from either end,
// lanes run in a shuffled order, and a warp runs ahead of the others for a random while. Shared memory starts
// as NaN, and so does the destination of an asynchronous copy until it is waited for.
#include <setjmp.h>
#include <ucontext.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <random>
#include <vector>

#include "hooks.h"

namespace {

constexpr int WARP = 32;
constexpr size_t LIVE_BLOCKS = 3, STACK_BYTES = 128 << 10, GUARD_BYTES = 4096;
constexpr long MOST_PAUSES = 1 << 22;
constexpr unsigned char POISON = 0xff;

enum class State { READY, AT_WARP_BARRIER, AT_BLOCK_BARRIER, DONE };

struct Block;

struct Fiber {
    struct Copy {
        void* to;
        const void* from;
        size_t bytes;
        long group;
    };

    std::unique_ptr<char[]> stack{new char[STACK_BYTES]};
    jmp_buf context;
    State state;
    Place place;
    Block* block;
    Exchange kind;
    unsigned word;
    std::vector<Copy> copies;
    long groups = 0, products = 0;
};

struct Warp {
    std::vector<Fiber*> lanes;
    unsigned words[WARP];
    // Two sets, since a lane may bring its next while others still read the last.
    Fragments fragments[2][WARP];
};

struct Block {
    std::vector<Warp> warps;
    std::vector<unsigned char> shared;
};

struct Scheduler {
    Hooks hooks;
    long pauses;
    bool misaligned;
    size_t launched_bytes;
    Entry entry;
    const void* args;
    std::mt19937 random;
    jmp_buf context;
    Fiber* running;
    // Fibers are kept from launch to launch, since making one costs system calls.
    std::vector<std::unique_ptr<Fiber>> fibers;
    std::vector<Fiber*> idle;
};

thread_local Scheduler scheduler;

// Out of line, so that no caller has variables alive across a _setjmp.
[[gnu::noinline]] void transfer(jmp_buf from, jmp_buf to) {
    if (!_setjmp(from)) _longjmp(to, 1);
}

void suspend(State state) {
    scheduler.running->state = state;
    transfer(scheduler.running->context, scheduler.context);
}

[[noreturn]] void fiber_main() {
    for (;;) {
        suspend(State::DONE);
        scheduler.entry(&scheduler.hooks, scheduler.args);
    }
}

[[gnu::noinline]] void make_fiber() {
    Fiber& fiber = *scheduler.fibers.emplace_back(new Fiber);
    scheduler.idle.push_back(scheduler.running = &fiber);
    ucontext_t start;
    getcontext(&start);
    start.uc_stack.ss_sp = fiber.stack.get();
    start.uc_stack.ss_size = STACK_BYTES;
    makecontext(&start, fiber_main, 0);
    if (!_setjmp(scheduler.context)) setcontext(&start);
}

const unsigned* exchange(Exchange kind, unsigned word) {
    Fiber& fiber = *scheduler.running;
    fiber.kind = kind;
    fiber.word = word;
    suspend(State::AT_WARP_BARRIER);
    return fiber.block->warps[fiber.place.thread / WARP].words;
}

const Fragments* exchange_fragments(const Fragments& own) {
    Fiber& fiber = *scheduler.running;
    Fragments* lanes = fiber.block->warps[fiber.place.thread / WARP].fragments[fiber.products++ % 2];
    lanes[fiber.place.thread % WARP] = own;
    exchange(Exchange::MULTIPLY, 0);
    return lanes;
}

void* shared_memory(unsigned long bytes) {
    std::vector<unsigned char>& shared = scheduler.running->block->shared;
    shared.resize((bytes ? bytes : scheduler.launched_bytes) + 2 * GUARD_BYTES, POISON);
    return shared.data() + GUARD_BYTES;
}

void copy_async(void* to, const void* from, unsigned long bytes) {
    const auto addresses = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from);
    scheduler.misaligned |= addresses % bytes != 0;
    std::memset(to, POISON, bytes);
    scheduler.running->copies.push_back({to, from, bytes, scheduler.running->groups});
}

void wait_for_copies(int pending_groups) {
    auto& copies = scheduler.running->copies;
    auto copy = copies.begin();
    for (; copy != copies.end() && copy->group < scheduler.running->groups - pending_groups; ++copy) {
        copy->from ? std::memcpy(copy->to, copy->from, copy->bytes) : std::memset(copy->to, 0, copy->bytes);
    }
    copies.erase(copies.begin(), copy);
}

std::unique_ptr<Block> start_block(Place place) {
    auto block = std::make_unique<Block>();
    block->warps.resize(place.block_size / WARP);
    for (place.thread = 0; place.thread < place.block_size; ++place.thread) {
        if (scheduler.idle.empty()) make_fiber();
        Fiber* fiber = scheduler.idle.back();
        scheduler.idle.pop_back();
        fiber->state = State::READY;
        fiber->place = place;
        fiber->block = block.get();
        fiber->copies.clear();
        fiber->products = 0;
        block->warps[place.thread / WARP].lanes.push_back(fiber);
    }
    return block;
}

// Runs a warp's lanes to their next barrier. Returns a fault, or null. Afterwards they all have one state.
const char* step(Warp& warp) {
    std::shuffle(warp.lanes.begin(), warp.lanes.end(), scheduler.random);
    for (Fiber* lane : warp.lanes) {
        scheduler.running = lane;
        scheduler.hooks.place = &lane->place;
        transfer(scheduler.context, lane->context);
    }
    const Fiber& first = *warp.lanes[0];
    const State state = first.state;
    for (Fiber* lane : warp.lanes) {
        if (lane->state != state || (state == State::AT_WARP_BARRIER && lane->kind != first.kind)) {
            return "deadlock: the lanes of a warp do not all reach the same barrier";
        }
        warp.words[lane->place.thread % WARP] = lane->word;
        if (state == State::AT_WARP_BARRIER) lane->state = State::READY;
    }
    return nullptr;
}

std::vector<Warp*> warps_in(Block& block, State state) {
    std::vector<Warp*> found;
    for (Warp& warp : block.warps) {
        if (warp.lanes[0]->state == state) found.push_back(&warp);
    }
    return found;
}

// Lets one warp run for a while, or opens the block's barrier. Returns a fault, or null.
const char* advance(Block& block) {
    if (scheduler.pauses > MOST_PAUSES)
        return "deadlock: warps keep waiting for what no running block publishes";
    if (const auto ready = warps_in(block, State::READY); !ready.empty()) {
        Warp& warp = *ready[scheduler.random() % ready.size()];
        for (int burst = 1 << scheduler.random() % 8; burst > 0 && warp.lanes[0]->state == State::READY;
             --burst) {
            if (const char* fault = step(warp)) return fault;
        }
        return nullptr;
    }
    if (warps_in(block, State::AT_BLOCK_BARRIER).size() != block.warps.size()) {
        return "deadlock: some warps wait at a barrier that the others have left for good";
    }
    for (Warp& warp : block.warps) {
        for (Fiber* lane : warp.lanes) lane->state = State::READY;
    }
    return nullptr;
}

const char* finish_block(Block& block) {
    for (Warp& warp : block.warps)
        scheduler.idle.insert(scheduler.idle.end(), warp.lanes.begin(), warp.lanes.end());
    if (scheduler.misaligned) return "an asynchronous copy that is not aligned to its size";
    const auto intact = [](auto guard) {
        return size_t(std::count(guard, guard + GUARD_BYTES, POISON)) == GUARD_BYTES;
    };
    const bool sound =
        block.shared.empty() || (intact(block.shared.begin()) && intact(block.shared.rbegin()));
    return sound ? nullptr : "a write outside shared memory";
}

}  // namespace

// Returns null, or a static description of the fault that stopped the grid.
extern "C" __attribute__((visibility("default"))) const char* run_grid(Entry entry, const void* args,
                                                                       unsigned blocks, unsigned layers,
                                                                       unsigned threads,
                                                                       unsigned shared_bytes, unsigned seed) {
    const auto sync_block = [] { suspend(State::AT_BLOCK_BARRIER); };
    const auto commit_copies = [] { ++scheduler.running->groups; };
    scheduler.hooks = {nullptr,    exchange,      exchange_fragments, sync_block,       shared_memory,
                       copy_async, commit_copies, wait_for_copies,    &scheduler.pauses};
    scheduler.misaligned = false;
    scheduler.launched_bytes = shared_bytes;
    scheduler.pauses = 0;
    scheduler.entry = entry;
    scheduler.args = args;
    scheduler.random.seed(seed);

    const long long total = 1LL * blocks * layers;
    std::vector<std::unique_ptr<Block>> live;
    for (long long started = 0; started < total || !live.empty();) {
        for (; started < total && live.size() < LIVE_BLOCKS; ++started) {
            const long long index = seed % 2 ? total - 1 - started : started;
            live.push_back(
                start_block({0, int(threads), index % blocks, blocks, int(index / blocks), int(layers)}));
        }
        const auto chosen = live.begin() + scheduler.random() % live.size();
        const char* fault = advance(**chosen);
        if (!fault && warps_in(**chosen, State::DONE).size() == (*chosen)->warps.size()) {
            fault = finish_block(**chosen);
            live.erase(chosen);
        }
        if (fault) {
            // Fibers that stopped inside the kernel cannot be used again.
            scheduler.idle.clear();
            scheduler.fibers.clear();
            return fault;
        }
    }
    return nullptr;
}
