// Restates an operand of listed members by slot, as scratch is indexed: a table of its positions, and a mask.
#include "args.cuh"

KERNEL void enlist(const Args<Operand> args) {
    const i64 slot = block_index() * THREADS + thread_index(), member = args.members[slot];
    if (slot >= args.members.count) return;
    if (args.live) args.live[slot] = member != NO_MEMBER;
    const i64 position = member == NO_MEMBER ? 0 : args.job.table ? args.job.table[member] : member;
    reinterpret_cast<i64*>(args.scratch)[slot] = position;
}
