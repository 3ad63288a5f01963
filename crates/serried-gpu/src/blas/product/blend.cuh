// How a product enters its result: C = alpha P + beta C, with BLAS's rules for factors of 0 and 1.
#pragma once
#include "blas_args.cuh"

class Blend {
public:
    DEVICE Blend(const Args<Multiply>& args, i64 member)
        : alpha(member == NO_MEMBER || args.job.k == 0 ? T(0) : args.alpha(member)),
          beta(member == NO_MEMBER ? T(1) : args.job.beta[member]),
          hermitian_(args.job.c.is_hermitian()) {}

    DEVICE bool multiplies() const { return !is_zero(alpha); }
    DEVICE bool reads() const { return !is_zero(beta); }
    DEVICE bool writes() const { return multiplies() || !is_one(beta); }

    // The new entry, from alpha P alone.
    DEVICE T operator()(T term, bool on_diagonal) const {
        return hermitian_ && on_diagonal ? T(real(term)) : term;
    }

    // The new entry, from alpha P and the old one, which is 0 where it was not read.
    DEVICE T operator()(T term, T old, bool on_diagonal) const {
        return (*this)(term + scaled(beta, (*this)(old, on_diagonal)), on_diagonal);
    }

    const T alpha, beta;

private:
    const bool hermitian_;
};
