// The frame of every kernel for n > 32. A block takes member after member, and works on each where it lies,
// in the destination.
#pragma once
#include "args.cuh"

// Calls body(member) for this block's members.
template <class Body>
DEVICE void each_member(const BlockTeam& team, const Members& members, Body body) {
    for (i64 slot = block_index(); slot < members.count; slot += block_count()) {
        const i64 member = members[slot];
        if (member != NO_MEMBER) body(member);
        team.sync();
    }
}

// This block's scratch, as columns of n entries.
template <class Job>
DEVICE Matrix<T> scratch_columns(const Args<Job>& args) {
    return {global_pointer<T>(args.scratch + block_index() * args.scratch_step), 1, args.n};
}

// Calls body(i, j) for the entries of a rows x cols matrix with i >= j + offset, a warp to a column.
template <class Body>
DEVICE void each_below(const BlockTeam& team, int rows, int cols, int offset, Body body) {
    for (int j = team.rank / WARP; j < cols; j += team.size() / WARP) {
        const int first = j + offset > 0 ? j + offset : 0;
        for (int i = first + team.rank % WARP; i < rows; i += WARP) body(i, j);
    }
    team.sync();
}

DEVICE void copy_triangle(const BlockTeam& team, Matrix<T> from, Matrix<T> to, int n, bool skips_diagonal) {
    if (from.origin != to.origin)
        each_below(team, n, n, skips_diagonal, [&](int i, int j) { to(i, j) = from(i, j); });
}

DEVICE void fill_upper(const BlockTeam& team, Matrix<T> a, int n, Fill fill) {
    if (fill == Fill::KEEP) return;
    each_below(team, n, n, 1, [&](int i, int j) { a(j, i) = fill == Fill::ZERO ? T(0) : mirror(a(i, j)); });
}

// Calls factor(member, a), which returns the `info`, on each member's shifted copy in the destination.
template <class Factorizer>
DEVICE void factor_members(const BlockTeam& team, const Args<Factor>& args, Factorizer factor) {
    const Factor& job = args.job;
    each_member(team, args.members, [&](i64 member) {
        const Matrix<T> a = job.dst.member<T>(member);
        copy_triangle(team, job.src.member<T>(member), a, args.n, false);
        if (job.shift.is_present()) {
            team.each(0, args.n, [&](int k) { a(k, k) = a(k, k) + T(job.shift.member<Real>(member)[k]); });
            team.sync();
        }
        report(team, job, member, factor(member, a));
        fill_upper(team, a, args.n, job.fill);
    });
}

// Calls solve(x) on the destination's copy of each of a member's right-hand sides that fall to this block.
template <class Solver>
DEVICE void solve_columns(const BlockTeam& team, const Args<Solve>& args, i64 member, bool failed,
                          Solver solve) {
    const Solve& job = args.job;
    for (i64 column = layer_index(); column < job.nrhs; column += layer_count()) {
        const Matrix<T> b = job.src.member<T>(member).from(0, column),
                        x = job.dst.member<T>(member).from(0, column);
        team.each(0, args.n, [&](int i) { x[i] = failed ? not_a_number() : b[i]; });
        team.sync();
        if (!failed) solve(x);
    }
}

// Reports a member's `info`, and calls invert(a) on its copy in the destination, or writes NaN or nothing, as
// the job asks.
template <class Inverter>
DEVICE void invert_member(const BlockTeam& team, const Args<Invert>& args, i64 member, int info,
                          Inverter invert) {
    const Invert& job = args.job;
    report(team, job, member, info);
    if (info != 0 && !job.failed) return;
    const Matrix<T> a = job.dst.member<T>(member);
    if (info != 0 || has_failed(job, member)) {
        each_below(team, args.n, args.n, args.unit_diagonal, [&](int i, int j) { a(i, j) = not_a_number(); });
    } else {
        copy_triangle(team, job.src.member<T>(member), a, args.n, args.unit_diagonal);
        invert(a);
    }
    fill_upper(team, a, args.n, job.fill);
}
