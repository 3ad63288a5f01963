// The Givens rotation that takes (a, b) to (r, 0). A thread takes a member.
//
// Both numbers are divided by the largest of their parts first, so that nothing overflows or underflows
// unless the result does.
#include "blas_args.cuh"

DEVICE Real largest_part(T a) { return fmax(fabs(real(a)), fabs(imag(a))); }
DEVICE T divided(T a, Real by) { return from_parts(real(a) / by, imag(a) / by); }
DEVICE Real squared(T a) { return real(a) * real(a) + (COMPLEX ? imag(a) * imag(a) : 0); }

// a / |a|.
DEVICE T phase(T a) {
    if (!COMPLEX) return real(a) < 0 ? -1 : 1;
    const T unit = divided(a, largest_part(a));
    return divided(unit, sqrt(squared(unit)));
}

KERNEL void givens(Args<Givens> args) {
    const Givens& job = args.job;
    const i64 member = args.pieces.members[team_index<1>()];
    if (member == NO_MEMBER) return;
    const T a = job.a.member<T>(member)[0], b = job.b.member<T>(member)[0];

    Real c = 1;
    T s = 0, r = a;
    if (!is_zero(b)) {
        const Real scale = fmax(largest_part(a), largest_part(b));
        const T f = divided(a, scale), g = divided(b, scale);
        const Real norm = sqrt(squared(f) + squared(g));
        // A real r has the sign of the larger number, and a complex one the phase of a.
        const T direction = COMPLEX ? (is_zero(a) ? T(1) : phase(a)) : phase(abs1(a) > abs1(b) ? a : b);
        c = real(f * conj(direction)) / norm;
        s = divided(direction * conj(g), norm);
        r = direction * norm * scale;
    }
    job.a.member<T>(member)[0] = r;
    job.c.member<Real>(member)[0] = c;
    job.s.member<T>(member)[0] = s;
    if (!COMPLEX) job.b.member<T>(member)[0] = is_zero(b) || abs1(a) > abs1(b) ? s : T(c != 0 ? 1 / c : 1);
}
