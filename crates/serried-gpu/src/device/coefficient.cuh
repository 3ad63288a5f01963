// A scalar argument: the twin of serried-core's Coefficient, with its rule for scaling.
#pragma once
#include "scalar.cuh"

struct Coefficient {
    double value[2];
    i64 address, step;
    bool is_real, conjugate;

    DEVICE T operator[](i64 member) const { return get<false>(member); }

    template <bool IS_FROM_HOST>
    DEVICE T get(i64 member) const {
        Real re = value[0], im = value[1];
        if (!IS_FROM_HOST && address) {
            const Real* parts = reinterpret_cast<const Real*>(address + member * step);
            re = parts[0];
            im = COMPLEX && !is_real ? parts[1] : 0;
        }
        return from_parts(re, conjugate ? -im : im);
    }
};

DEVICE bool is_zero(T a) { return abs1(a) == 0; }
DEVICE bool is_one(T a) { return real(a) == 1 && imag(a) == 0; }

// A real factor scales each part by itself, so that an infinity in one does not make NaN of the other.
DEVICE T scaled(T factor, T a) { return imag(factor) == 0 ? a * real(factor) : a * factor; }
