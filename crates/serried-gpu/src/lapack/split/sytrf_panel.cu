// One panel of the Bunch-Kaufman factorization of a matrix that stays in the device's memory. The blocks
// along the first axis share a member's rows, and each layer takes member after member.
//
// The panel has the `width` columns from `first` on, and one more if a pair runs over; the next then starts
// one late. Its L and W are left in scratch, with their rows from `first` on, for a product to update the
// rest with.
#include "ldl_panel.cuh"

constexpr int SLOTS = 32;

// A slot's scratch has where its next panel starts, and from this many bytes on, its columns.
constexpr int HEADER = 128;

// Columns whose entries are contiguous.
struct WorkColumns {
    T* origin;
    i64 pitch;

    DEVICE T& operator()(int i, int j) const { return origin[i + j * pitch]; }
};

KERNEL void sytrf_panel(const Args<Factor> args) {
    const Factor& job = args.job;
    const int n = args.n, end = lesser(args.first + args.width, n);
    GridElectorate team(shared_memory<BlockElectorate::Shared>(), args.posts);
    for (i64 slot = layer_index(); slot < args.members.count; slot += layer_count()) {
        const i64 member = args.members[slot];
        if (member == NO_MEMBER) continue;
        const i64 scratch = args.scratch + slot * args.scratch_step;
        int& next_start = *global_pointer<int>(scratch);
        const int start = args.first == 0 ? 0 : next_start;
        const i64 pitch = (n + 31) / 32 * 32;
        const WorkColumns l{global_pointer<T>(scratch + HEADER) - args.first, pitch}, w{&l(0, SLOTS), pitch};

        const Matrix<T> a = job.dst.member<T>(member);
        LdlPanel<SLOTS, GridElectorate, Matrix<T>, WorkColumns> panel(team, a, n, start, job.pivots.reversed,
                                                                      l, w);
        NO_UNROLL
        while (panel.k < end) panel.step();
        panel.finish(job.pivots, job.pivots.at.member<int>(member), end);
        if (team.rank > 0) continue;
        next_start = panel.k;
        if (job.info && (args.first == 0 || job.info[member] == 0))
            job.info[member] = job.pivots.renumber(panel.info, n);
    }
}
