//! Division by a number that the host knows. A GPU has no instruction for it.

/// What a kernel needs to divide any number below 2^63 by one divisor. `divider.cuh` has its twin.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Divider {
    magic: u64,
    pub(crate) divisor: usize,
    shift: u32,
}

impl Divider {
    /// Granlund and Montgomery's rounded-up reciprocal, for `1 <= divisor <= 2^63`.
    pub(crate) fn new(divisor: usize) -> Self {
        let shift = divisor.next_power_of_two().ilog2();
        Self { magic: (1_u128 << (63 + shift)).div_ceil(divisor as u128) as u64, divisor, shift }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quotient_is_exact_on_each_side_of_a_multiple() {
        let most = i64::MAX as usize;
        for divisor in (1..200).chain([46_341, (1 << 31) - 1, (1 << 32) + 1, most / 3, most]) {
            let Divider { magic, shift, .. } = Divider::new(divisor);
            for n in [0, divisor - 1, divisor, most / divisor * divisor - 1, most / divisor * divisor, most] {
                assert_eq!(((u128::from(magic) * 2 * n as u128) >> 64 >> shift) as usize, n / divisor);
            }
        }
    }
}
