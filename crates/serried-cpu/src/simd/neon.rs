//! NEON.

use std::arch::aarch64::*;

use pulp::aarch64::Neon;

#[derive(Clone, Copy)]
pub(super) struct Mask32(uint32x4_t);

operators! { Mask32:
    BitAnd::bitand(a, b) = vandq_u32(a, b);
    BitOr::bitor(a, b) = vorrq_u32(a, b);
    Not::not(a) = veorq_u32(a, vdupq_n_u32(!0));
}

vector! {
    F32x4(float32x4_t) of f32, mask Mask32, on Neon;
    |a, b, c, m, x, at|
    splat: vdupq_n_f32(x),
    add: vaddq_f32(a, b),
    sub: vsubq_f32(a, b),
    mul: vmulq_f32(a, b),
    div: vdivq_f32(a, b),
    neg: vnegq_f32(a),
    fma: vfmaq_f32(c, a, b),
    fnma: vfmsq_f32(c, a, b),
    root: vsqrtq_f32(a),
    larger: vbslq_f32(vcgtq_f32(a, b), a, b),
    smaller: vbslq_f32(vcltq_f32(a, b), a, b),
    without_bits: vreinterpretq_f32_u32(vbicq_u32(vreinterpretq_u32_f32(a), vreinterpretq_u32_f32(b))),
    exceeds: Mask32(vcgtq_f32(a, b)),
    at_least: Mask32(vcgeq_f32(a, b)),
    equals: Mask32(vceqq_f32(a, b)),
    blend: vbslq_f32(m.0, a, b),
    bits: vaddvq_u32(vandq_u32(m.0, vld1q_u32([1, 2, 4, 8].as_ptr()))),
    integers: vcvtq_s32_f32(a),
    zip: (vzip1q_f32(a, b), vzip2q_f32(a, b)),
    swap_neighbours: vrev64q_f32(a),
    totals: {
        let two = vadd_f32(vget_low_f32(a), vget_high_f32(a));
        [vget_lane_f32::<0>(two), vget_lane_f32::<1>(two)]
    },
    load_parts: vld1q_f32(at(0)),
    store_parts: vst1q_f32(at(0), a),
}

#[derive(Clone, Copy)]
pub(super) struct Mask64(uint64x2_t);

operators! { Mask64:
    BitAnd::bitand(a, b) = vandq_u64(a, b);
    BitOr::bitor(a, b) = vorrq_u64(a, b);
    Not::not(a) = veorq_u64(a, vdupq_n_u64(!0));
}

vector! {
    F64x2(float64x2_t) of f64, mask Mask64, on Neon;
    |a, b, c, m, x, at|
    splat: vdupq_n_f64(x),
    add: vaddq_f64(a, b),
    sub: vsubq_f64(a, b),
    mul: vmulq_f64(a, b),
    div: vdivq_f64(a, b),
    neg: vnegq_f64(a),
    fma: vfmaq_f64(c, a, b),
    fnma: vfmsq_f64(c, a, b),
    root: vsqrtq_f64(a),
    larger: vbslq_f64(vcgtq_f64(a, b), a, b),
    smaller: vbslq_f64(vcltq_f64(a, b), a, b),
    without_bits: vreinterpretq_f64_u64(vbicq_u64(vreinterpretq_u64_f64(a), vreinterpretq_u64_f64(b))),
    exceeds: Mask64(vcgtq_f64(a, b)),
    at_least: Mask64(vcgeq_f64(a, b)),
    equals: Mask64(vceqq_f64(a, b)),
    blend: vbslq_f64(m.0, a, b),
    bits: vaddvq_u64(vandq_u64(m.0, vld1q_u64([1, 2].as_ptr()))),
    integers: vmovn_s64(vcvtq_s64_f64(a)),
    zip: (vzip1q_f64(a, b), vzip2q_f64(a, b)),
    swap_neighbours: vextq_f64::<1>(a, a),
    totals: [vgetq_lane_f64::<0>(a), vgetq_lane_f64::<1>(a)],
    load_parts: vld1q_f64(at(0)),
    store_parts: vst1q_f64(at(0), a),
}
