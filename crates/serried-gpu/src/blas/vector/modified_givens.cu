// The modified Givens rotation, for real types. A thread takes a member.
//
// H is kept whole, with the entries that its flag implies, so rescaling it any number of times only
// multiplies.
#include "blas_args.cuh"

constexpr Real GAMMA = 4096, GAMMA_SQUARED = GAMMA * GAMMA;

struct Transformation {
    Real flag, h11, h21, h12, h22, d1, d2, x1;

    static DEVICE Transformation all(Real v) { return {-1, v, v, v, v, v, v, v}; }
};

DEVICE bool is_finite(Real a) { return a - a == 0; }

DEVICE Transformation eliminate(Real d1, Real d2, Real x1, Real y1) {
    const Real p1 = d1 * x1, p2 = d2 * y1, q1 = p1 * x1, q2 = p2 * y1;
    // The two cases differ only in which row leads, so a warp divides once for both.
    const bool keeps = fabs(q1) > fabs(q2);
    const Real plain = (keeps ? y1 : x1) / (keeps ? x1 : y1),
               weighted = (keeps ? p2 : p1) / (keeps ? p1 : p2);
    const Real u = 1 + unfused_product(plain, weighted), w1 = d1 / u, w2 = d2 / u;
    if (keeps ? !(u > 0) : q2 < 0) return Transformation::all(0);
    return keeps ? Transformation{0, 1, -plain, weighted, 1, w1, w2, x1 * u}
                 : Transformation{1, weighted, -1, 1, plain, w2, w1, y1 * u};
}

// Brings a weight into range, and scales its row to match. Returns whether it had to.
DEVICE bool rescale(Real& d, Real& left, Real& right, Real& x) {
    bool scaled = false;
    while (d != 0 && is_finite(d) && (fabs(d) <= 1 / GAMMA_SQUARED || fabs(d) >= GAMMA_SQUARED)) {
        const bool small = fabs(d) < 1;
        const Real factor = small ? 1 / GAMMA : GAMMA;
        d *= small ? GAMMA_SQUARED : 1 / GAMMA_SQUARED;
        left *= factor, right *= factor, x *= factor;
        scaled = true;
    }
    return scaled;
}

DEVICE Transformation transformation(Real d1, Real d2, Real x1, Real y1) {
    if (!(is_finite(d1) & is_finite(d2) & is_finite(x1) & is_finite(y1)))
        return Transformation::all(quiet_nan());
    if (d1 < 0) return Transformation::all(0);
    if (d2 * y1 == 0) return {IDENTITY_FLAG};
    Transformation t = eliminate(d1, d2, x1, y1);
    Real eliminated = 0;
    const bool first = rescale(t.d1, t.h11, t.h12, t.x1), second = rescale(t.d2, t.h21, t.h22, eliminated);
    if (first || second) t.flag = -1;
    return t;
}

// The parameters of a warp's members. They are written in the order of their addresses, so that each sector
// gets all that it will at once: a sector that is written in pieces costs half as much again.
struct Parameters {
    static constexpr int COUNT = 5;
    Real values[WARP][COUNT];
    Real* origins[WARP];
};

KERNEL void modified_givens(Args<ModifiedGivens> args) {
    const ModifiedGivens& job = args.job;
    const i64 member = args.pieces.members[team_index<1>()];
    const int lane = thread_index() % WARP;
    Parameters& staged = shared_memory<Parameters[THREADS / WARP]>()[thread_index() / WARP];
    staged.origins[lane] = member == NO_MEMBER ? nullptr : job.param.member<Real>(member).origin;
    if (member != NO_MEMBER) {
        const auto at = [&](const Operand& operand) -> Real& { return operand.member<Real>(member)[0]; };
        const Transformation t = transformation(at(job.d1), at(job.d2), at(job.x1), at(job.y1));
        if (t.flag != IDENTITY_FLAG) at(job.d1) = t.d1, at(job.d2) = t.d2, at(job.x1) = t.x1;
        const Real values[] = {t.flag, t.h11, t.h21, t.h12, t.h22};
        repeat<Parameters::COUNT>([&](int k) { staged.values[lane][k] = values[k]; });
    }
    sync_warp();
    repeat<Parameters::COUNT>([&](int round) {
        const int owner = (round * WARP + lane) / Parameters::COUNT,
                  k = (round * WARP + lane) % Parameters::COUNT;
        const Real flag = staged.values[owner][0];
        const bool named = k == 0 || flag == -1 || flag == (k == 1 || k == 4);
        if (staged.origins[owner] && named)
            staged.origins[owner][k * job.param.row_stride] = staged.values[owner][k];
    });
}
