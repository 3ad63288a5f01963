//! AVX2 and AVX-512.

use std::arch::asm;
use std::arch::x86_64::*;

use pulp::x86::{V3, V4};

/// Hides from the compiler where a value came from. It would otherwise fuse a blend with the store that follows
/// into a masked store, which AMD's processors run far slower than the two.
#[inline]
#[target_feature(enable = "avx")]
fn opaque(mut value: __m256d) -> __m256d {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {} */", inout(ymm_reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}

#[inline]
#[target_feature(enable = "avx")]
fn settled(mut value: __m256d) -> __m256d {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {} */", inout(ymm_reg) value, options(nostack, preserves_flags)) };
    value
}

#[inline]
#[target_feature(enable = "avx")]
fn totals32(a: __m256) -> [f32; 2] {
    let four = _mm_add_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps::<1>(a));
    let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
    [_mm_cvtss_f32(two), _mm_cvtss_f32(_mm_movehdup_ps(two))]
}

#[inline]
#[target_feature(enable = "avx")]
fn totals64(a: __m256d) -> [f64; 2] {
    let two = _mm_add_pd(_mm256_castpd256_pd128(a), _mm256_extractf128_pd::<1>(a));
    [_mm_cvtsd_f64(two), _mm_cvtsd_f64(_mm_unpackhi_pd(two, two))]
}

#[derive(Clone, Copy)]
pub(super) struct Mask32(__m256);

operators! { Mask32:
    BitAnd::bitand(a, b) = _mm256_and_ps(a, b);
    BitOr::bitor(a, b) = _mm256_or_ps(a, b);
    Not::not(a) = _mm256_xor_ps(a, _mm256_castsi256_ps(_mm256_set1_epi32(-1)));
}

vector! {
    F32x8(__m256) of f32, mask Mask32, on V3;
    |a, b, c, m, x, at|
    splat: _mm256_set1_ps(x),
    add: _mm256_add_ps(a, b),
    sub: _mm256_sub_ps(a, b),
    mul: _mm256_mul_ps(a, b),
    div: _mm256_div_ps(a, b),
    neg: _mm256_xor_ps(a, _mm256_set1_ps(-0.0)),
    fma: _mm256_fmadd_ps(a, b, c),
    fnma: _mm256_fnmadd_ps(a, b, c),
    root: _mm256_sqrt_ps(a),
    larger: _mm256_max_ps(a, b),
    smaller: _mm256_min_ps(a, b),
    without_bits: _mm256_andnot_ps(b, a),
    exceeds: Mask32(_mm256_cmp_ps::<_CMP_GT_OQ>(a, b)),
    at_least: Mask32(_mm256_cmp_ps::<_CMP_GE_OQ>(a, b)),
    equals: Mask32(_mm256_cmp_ps::<_CMP_EQ_OQ>(a, b)),
    blend: _mm256_castpd_ps(opaque(_mm256_castps_pd(_mm256_blendv_ps(b, a, m.0)))),
    bits: _mm256_movemask_ps(m.0),
    integers: _mm256_cvttps_epi32(a),
    zip: (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b)),
    swap_neighbours: _mm256_permute_ps::<0b1011_0001>(a),
    totals: totals32(a),
    load_parts: _mm256_loadu2_m128(at(1), at(0)),
    store_parts: _mm256_storeu2_m128(at(1), at(0), a),
    load_masked: _mm256_maskload_ps(x, _mm256_castps_si256(m.0)),
    store_masked: _mm256_maskstore_ps(x, _mm256_castps_si256(m.0), a),
    settled: _mm256_castpd_ps(settled(_mm256_castps_pd(a))),
}

#[derive(Clone, Copy)]
pub(super) struct Mask64(__m256d);

operators! { Mask64:
    BitAnd::bitand(a, b) = _mm256_and_pd(a, b);
    BitOr::bitor(a, b) = _mm256_or_pd(a, b);
    Not::not(a) = _mm256_xor_pd(a, _mm256_castsi256_pd(_mm256_set1_epi32(-1)));
}

vector! {
    F64x4(__m256d) of f64, mask Mask64, on V3;
    |a, b, c, m, x, at|
    splat: _mm256_set1_pd(x),
    add: _mm256_add_pd(a, b),
    sub: _mm256_sub_pd(a, b),
    mul: _mm256_mul_pd(a, b),
    div: _mm256_div_pd(a, b),
    neg: _mm256_xor_pd(a, _mm256_set1_pd(-0.0)),
    fma: _mm256_fmadd_pd(a, b, c),
    fnma: _mm256_fnmadd_pd(a, b, c),
    root: _mm256_sqrt_pd(a),
    larger: _mm256_max_pd(a, b),
    smaller: _mm256_min_pd(a, b),
    without_bits: _mm256_andnot_pd(b, a),
    exceeds: Mask64(_mm256_cmp_pd::<_CMP_GT_OQ>(a, b)),
    at_least: Mask64(_mm256_cmp_pd::<_CMP_GE_OQ>(a, b)),
    equals: Mask64(_mm256_cmp_pd::<_CMP_EQ_OQ>(a, b)),
    blend: opaque(_mm256_blendv_pd(b, a, m.0)),
    bits: _mm256_movemask_pd(m.0),
    integers: _mm256_cvttpd_epi32(a),
    zip: (_mm256_unpacklo_pd(a, b), _mm256_unpackhi_pd(a, b)),
    swap_neighbours: _mm256_permute_pd::<0b0101>(a),
    totals: totals64(a),
    load_parts: _mm256_loadu2_m128d(at(1), at(0)),
    store_parts: _mm256_storeu2_m128d(at(1), at(0), a),
    load_masked: _mm256_maskload_pd(x, _mm256_castpd_si256(m.0)),
    store_masked: _mm256_maskstore_pd(x, _mm256_castpd_si256(m.0), a),
    settled: settled(a),
}

vector! {
    F32x16(__m512) of f32, mask u16, on V4;
    |a, b, c, m, x, at|
    splat: _mm512_set1_ps(x),
    add: _mm512_add_ps(a, b),
    sub: _mm512_sub_ps(a, b),
    mul: _mm512_mul_ps(a, b),
    div: _mm512_div_ps(a, b),
    neg: _mm512_xor_ps(a, _mm512_set1_ps(-0.0)),
    fma: _mm512_fmadd_ps(a, b, c),
    fnma: _mm512_fnmadd_ps(a, b, c),
    root: _mm512_sqrt_ps(a),
    larger: _mm512_max_ps(a, b),
    smaller: _mm512_min_ps(a, b),
    without_bits: _mm512_andnot_ps(b, a),
    exceeds: _mm512_cmp_ps_mask::<_CMP_GT_OQ>(a, b),
    at_least: _mm512_cmp_ps_mask::<_CMP_GE_OQ>(a, b),
    equals: _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(a, b),
    blend: _mm512_mask_blend_ps(m, b, a),
    bits: m,
    integers: _mm512_cvttps_epi32(a),
    zip: (_mm512_unpacklo_ps(a, b), _mm512_unpackhi_ps(a, b)),
    swap_neighbours: _mm512_permute_ps::<0b1011_0001>(a),
    totals: totals32(_mm256_add_ps(_mm512_castps512_ps256(a), _mm512_extractf32x8_ps::<1>(a))),
    load_parts: {
        let low = _mm512_castps256_ps512(_mm256_loadu2_m128(at(1), at(0)));
        _mm512_insertf32x8::<1>(low, _mm256_loadu2_m128(at(3), at(2)))
    },
    store_parts: {
        _mm256_storeu2_m128(at(1), at(0), _mm512_castps512_ps256(a));
        _mm256_storeu2_m128(at(3), at(2), _mm512_extractf32x8_ps::<1>(a));
    },
    load_masked: _mm512_maskz_loadu_ps(m, x),
    store_masked: _mm512_mask_storeu_ps(x, m, a),
}

vector! {
    F64x8(__m512d) of f64, mask u8, on V4;
    |a, b, c, m, x, at|
    splat: _mm512_set1_pd(x),
    add: _mm512_add_pd(a, b),
    sub: _mm512_sub_pd(a, b),
    mul: _mm512_mul_pd(a, b),
    div: _mm512_div_pd(a, b),
    neg: _mm512_xor_pd(a, _mm512_set1_pd(-0.0)),
    fma: _mm512_fmadd_pd(a, b, c),
    fnma: _mm512_fnmadd_pd(a, b, c),
    root: _mm512_sqrt_pd(a),
    larger: _mm512_max_pd(a, b),
    smaller: _mm512_min_pd(a, b),
    without_bits: _mm512_andnot_pd(b, a),
    exceeds: _mm512_cmp_pd_mask::<_CMP_GT_OQ>(a, b),
    at_least: _mm512_cmp_pd_mask::<_CMP_GE_OQ>(a, b),
    equals: _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(a, b),
    blend: _mm512_mask_blend_pd(m, b, a),
    bits: m,
    integers: _mm512_cvttpd_epi32(a),
    zip: (_mm512_unpacklo_pd(a, b), _mm512_unpackhi_pd(a, b)),
    swap_neighbours: _mm512_permute_pd::<0b0101_0101>(a),
    totals: totals64(_mm256_add_pd(_mm512_castpd512_pd256(a), _mm512_extractf64x4_pd::<1>(a))),
    load_parts: {
        let low = _mm512_castpd256_pd512(_mm256_loadu2_m128d(at(1), at(0)));
        _mm512_insertf64x4::<1>(low, _mm256_loadu2_m128d(at(3), at(2)))
    },
    store_parts: {
        _mm256_storeu2_m128d(at(1), at(0), _mm512_castpd512_pd256(a));
        _mm256_storeu2_m128d(at(3), at(2), _mm512_extractf64x4_pd::<1>(a));
    },
    load_masked: _mm512_maskz_loadu_pd(m, x),
    store_masked: _mm512_mask_storeu_pd(x, m, a),
}
