// Division by a number that the host knows, with one multiplication: the twin of Divider in divider.rs.
#pragma once
#include "vendor.cuh"

struct Division {
    i64 quotient, remainder;
};

struct Divider {
    unsigned long long magic;
    i64 divisor;
    int shift;

    DEVICE Division divide(i64 n) const {
        const i64 quotient = multiply_high(magic, 2ull * n) >> shift;
        return {quotient, n - quotient * divisor};
    }
};
