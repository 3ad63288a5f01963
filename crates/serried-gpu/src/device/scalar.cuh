// The element type T, which REAL and COMPLEX select, with the same operations whether it is real or complex.
#pragma once
#include "vendor.cuh"

using Real = REAL;

struct alignas(2 * sizeof(Real)) Complex {
    Real re, im;

    Complex() = default;
    DEVICE Complex(Real re, Real im = 0) : re(re), im(im) {}
};

DEVICE Complex operator-(Complex a) { return {-a.re, -a.im}; }
DEVICE Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
DEVICE Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
DEVICE Complex operator*(Complex a, Real b) { return {a.re * b, a.im * b}; }
DEVICE Complex operator*(Complex a, Complex b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

DEVICE Real real(Real a) { return a; }
DEVICE Real real(Complex a) { return a.re; }
DEVICE Real imag(Real) { return 0; }
DEVICE Real imag(Complex a) { return a.im; }
DEVICE Real conj(Real a) { return a; }
DEVICE Complex conj(Complex a) { return {a.re, -a.im}; }

DEVICE void store_streaming(Complex* global, Complex a) { store_streaming(&global->re, a.re, a.im); }

// LAPACK's cheap magnitude.
DEVICE Real abs1(Real a) { return fabs(a); }
DEVICE Real abs1(Complex a) { return fabs(a.re) + fabs(a.im); }

// c + a b, fused.
DEVICE Real multiply_add(Real a, Real b, Real c) { return fma(a, b, c); }
DEVICE Complex multiply_add(Complex a, Complex b, Complex c) {
    return {fma(-a.im, b.im, fma(a.re, b.re, c.re)), fma(a.im, b.re, fma(a.re, b.im, c.im))};
}

DEVICE Real reciprocal(Real a) { return 1 / a; }
// Scaled, so that the squared modulus neither overflows nor underflows.
DEVICE Complex reciprocal(Complex a) {
    const Real scale = 1 / fmax(fabs(a.re), fabs(a.im));
    const Complex unit = a * scale;
    return conj(unit) * (scale / (unit.re * unit.re + unit.im * unit.im));
}

#if COMPLEX
using T = Complex;
DEVICE T from_parts(Real re, Real im) { return {re, im}; }
#else
using T = Real;
DEVICE T from_parts(Real re, Real) { return re; }
#endif

DEVICE T not_a_number() { return from_parts(quiet_nan(), quiet_nan()); }
DEVICE T conj_if(bool condition, T a) { return condition ? conj(a) : a; }
DEVICE bool is_nan(T a) { return abs1(a) != abs1(a); }
DEVICE bool is_zero_or_nan(T a) { return !(abs1(a) > 0); }

// Entry (j, i) of the whole matrix, given entry (i, j).
DEVICE T mirror(T a) { return HERMITIAN ? conj(a) : a; }
// A diagonal entry, given what is stored there.
DEVICE T on_diagonal(T a) { return HERMITIAN ? T(real(a)) : a; }

// Divides many numbers by one, with multiplications. The reciprocal of a subnormal would overflow, so both
// sides are then scaled by a power of two first.
class Divisor {
public:
    Divisor() = default;
    DEVICE explicit Divisor(T d)
        : scale_(abs1(d) < TINY ? Real(0x1p64) : Real(1)), inverse_(reciprocal(d * scale_)) {}

    DEVICE T divide(T a) const { return a * scale_ * inverse_; }
    // Divides by the mirror image of the divisor.
    DEVICE T divide_mirrored(T a) const { return a * scale_ * mirror(inverse_); }

private:
    static constexpr Real TINY = sizeof(Real) == 4 ? Real(0x1p-120f) : Real(0x1p-1016);
    Real scale_;
    T inverse_;
};

struct Root {
    Real value, inverse;
};

// The square root of a positive number and its reciprocal, for the price of one. A Newton step makes the root
// exact where it can be; for infinity the step gives NaN, and is dropped.
DEVICE Root square_root(Real a) {
    const Real inverse = rsqrt(a), estimate = a * inverse;
    const Real value = fma(fma(-estimate, estimate, a), inverse / 2, estimate);
    return {inverse == 0 ? a : value, inverse};
}

template <class E>
DEVICE void swap(E& a, E& b) {
    const E first = a;
    a = b;
    b = first;
}

DEVICE constexpr int lesser(int a, int b) { return a < b ? a : b; }
DEVICE constexpr int greater(int a, int b) { return a > b ? a : b; }

// Calls body(0) to body(COUNT - 1), unrolled, so that arrays indexed by its argument stay in registers.
template <int COUNT, class Body>
DEVICE void repeat(Body body) {
    UNROLL
    for (int i = 0; i < COUNT; ++i) body(i);
}
