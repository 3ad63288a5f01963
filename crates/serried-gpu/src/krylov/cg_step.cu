// The vector steps of conjugate gradients, on real vectors. The grid is fixed, and strides over them.
//
// A block leaves one part of each sum. In the next step every block adds all the parts in the same order, and
// so reaches the same scalars and the same verdict with no atomics and no launch in between.
#include "scalar.cuh"
#include "team.cuh"

// The twins of serried-core's krylov module, where each step is specified.
constexpr int WINDOW = 16;
enum class Step : int { LARGEST, DIFFERENCE, DOT, ADVANCE, TURN };
enum class Verdict : i64 { RUNNING, MET, INDEFINITE, NOT_FINITE };

struct State {
    double rho;
    i64 iterations;
    Verdict verdict;

    DEVICE bool is_running() const { return verdict == Verdict::RUNNING; }
};

struct Board {
    State advanced, turned;
    double history[WINDOW];
};

struct Job {
    Step step;
    i64 len, parts;
    const Real *u, *v;
    Real *x, *r;
    double *products, *squares;
    Board* board;
    double scale, norm, target;
};

// The verdict on a quadratic form, which should be positive.
DEVICE Verdict on_form(double value) {
    constexpr double LARGEST_FINITE = 0x1.fffffffffffffp1023;
    if (!(fabs(value) <= LARGEST_FINITE)) return Verdict::NOT_FINITE;
    return value > 0 ? Verdict::RUNNING : Verdict::INDEFINITE;
}

// What a step reads at one index.
struct Elements {
    Real u, v, x, r;
};

// Calls `use(i, load(i))` for this thread's indices. Several loads are issued before the first use, which the
// compiler would not do across a store.
template <class Load, class Use>
DEVICE void stream(i64 len, Load load, Use use) {
    constexpr int DEPTH = 4;
    const i64 stride = block_count() * THREADS;
    for (i64 first = block_index() * THREADS + thread_index(); first < len; first += DEPTH * stride) {
        Elements loaded[DEPTH] = {};
        UNROLL
        for (int k = 0; k < DEPTH; ++k) {
            if (first + k * stride < len) loaded[k] = load(first + k * stride);
        }
        UNROLL
        for (int k = 0; k < DEPTH; ++k) {
            if (first + k * stride < len) use(first + k * stride, loaded[k]);
        }
    }
}

DEVICE double add_parts(const BlockTeam& team, const Job& job, const double* parts) {
    double total = 0;
    team.each(0, int(job.parts), [&](int part) { total += parts[part]; });
    return sum(team, total);
}

DEVICE void leave_part(const BlockTeam& team, double* parts, double part) {
    if (team.rank == 0) parts[block_index()] = part;
}

DEVICE bool keeps_the_board(const BlockTeam& team) { return team.rank == 0 && block_index() == 0; }

DEVICE void largest(const BlockTeam& team, const Job& job) {
    double most = 0;
    stream(
        job.len, [&](i64 i) { return Elements{job.u[i]}; },
        [&](i64, Elements at) { most = fmax(most, double(fabs(at.u))); });
    leave_part(team, job.squares, team.reduce(most, [](double a, double b) { return fmax(a, b); }));
}

DEVICE void difference(const BlockTeam& team, const Job& job) {
    double squares = 0;
    stream(
        job.len, [&](i64 i) { return Elements{job.u[i], job.v ? job.v[i] : Real(0)}; },
        [&](i64 i, Elements at) {
            const double r = job.r[i] = Real(job.scale) * at.u - at.v;
            squares = fma(r, r, squares);
        });
    leave_part(team, job.squares, sum(team, squares));
}

DEVICE void dot(const BlockTeam& team, const Job& job) {
    if (!job.board->turned.is_running()) return;
    double products = 0;
    stream(
        job.len, [&](i64 i) { return Elements{job.u[i], job.v[i]}; },
        [&](i64, Elements at) { products = fma(double(at.u), double(at.v), products); });
    leave_part(team, job.products, sum(team, products));
}

DEVICE void advance(const BlockTeam& team, const Job& job) {
    State state = job.board->turned;
    const double curvature = add_parts(team, job, job.products);
    if (state.is_running()) state.verdict = on_form(curvature);
    if (state.is_running()) ++state.iterations;
    if (keeps_the_board(team)) job.board->advanced = state;
    if (!state.is_running()) return;

    const Real alpha = Real(state.rho / curvature), unscale = Real(1 / job.scale);
    double squares = 0;
    stream(
        job.len, [&](i64 i) { return Elements{job.u[i], job.v[i], job.x[i], job.r[i]}; },
        [&](i64 i, Elements at) {
            job.x[i] = fma(alpha * at.u, unscale, at.x);
            const double r = job.r[i] = fma(-alpha, at.v, at.r);
            squares = fma(r, r, squares);
        });
    leave_part(team, job.squares, sum(team, squares));
}

DEVICE void turn(const BlockTeam& team, const Job& job) {
    const State before = job.board->advanced;
    const double residual = 1 / (job.norm * rsqrt(add_parts(team, job, job.squares)));
    const double rho = add_parts(team, job, job.products);
    const Verdict verdict = residual <= job.target ? Verdict::MET : on_form(rho);
    const State state = before.is_running() ? State{rho, before.iterations, verdict} : before;
    if (keeps_the_board(team)) {
        job.board->turned = state;
        if (before.is_running()) job.board->history[before.iterations % WINDOW] = residual;
    }
    if (!state.is_running()) return;

    const Real beta = before.rho == 0 ? Real(0) : Real(rho / before.rho);
    stream(
        job.len, [&](i64 i) { return Elements{job.u[i], 0, beta == 0 ? Real(0) : job.x[i]}; },
        [&](i64 i, Elements at) { job.x[i] = fma(beta, at.x, at.u); });
}

DENSE_KERNEL(24) void cg_step(const Job job) {
    const BlockTeam team{shared_memory<BlockTeam::Shared>()};
    switch (job.step) {
        case Step::LARGEST:
            return largest(team, job);
        case Step::DIFFERENCE:
            return difference(team, job);
        case Step::DOT:
            return dot(team, job);
        case Step::ADVANCE:
            return advance(team, job);
        case Step::TURN:
            return turn(team, job);
    }
}
