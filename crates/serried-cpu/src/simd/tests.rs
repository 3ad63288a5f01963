//! Every vector that this processor has, against the scalars.

use std::array;

use super::*;

fn on_every_vector<K: Kernel<f32, Output = ()> + Kernel<f64, Output = ()> + Copy>(kernel: K) {
    for isa in Isa::available() {
        for paired in [false, true] {
            f32::dispatch(Width { isa, paired }, kernel);
            f64::dispatch(Width { isa, paired }, kernel);
        }
    }
}

/// The operations that are exact, with masks as numbers.
fn results<V: Vector>(a: V, b: V) -> Vec<V> {
    let masks = [a.exceeds(b), a.at_least(b), a.equals(b), !a.equals(b) & a.at_least(b) | b.exceeds(a)];
    let mut results =
        vec![a + b, a - b, a * b, a / b, -a, a.root(), a.larger(b), a.smaller(b), a.without_bits(b)];
    results.extend([V::fma(a, V::splat(2.0), b), V::fnma(a, V::splat(2.0), b)]);
    results.extend(masks.map(|mask| V::blend(mask, V::splat(1.0), V::splat(0.0))));
    results
}

#[test]
fn each_lane_computes_what_a_scalar_does_on_special_values_too() {
    #[derive(Clone, Copy)]
    struct Check;

    impl<R: Float> Kernel<R> for Check {
        type Output = ();
        const PAIRS: bool = true;

        fn run<V: Vector<Lane = R>>(self) {
            let values = [1.5, -3.0, 0.0, -0.0, f64::NAN, f64::INFINITY, R::LEAST_NORMAL / 4.0].map(R::splat);
            for shift in 0..49 {
                let a = V::from_fn(|lane| values[(shift + lane) % 7]);
                let b = V::from_fn(|lane| values[(shift + lane) / 7 % 7]);
                for lane in 0..V::LANES {
                    let (x, y) = (a.lanes()[lane], b.lanes()[lane]);
                    assert_eq!(V::bits(a.exceeds(b)) >> lane & 1 == 1, x.exceeds(y));
                    for (index, (vector, scalar)) in results(a, b).iter().zip(results(x, y)).enumerate() {
                        let (got, want): (f64, f64) = (vector.lanes()[lane].into(), scalar.into());
                        assert!(got.to_bits() == want.to_bits() || got.is_nan() && want.is_nan(), "{index}");
                    }
                }
            }
        }
    }

    on_every_vector(Check);
}

#[test]
fn transposed_parts_put_each_address_in_its_own_lane_and_back() {
    #[derive(Clone, Copy)]
    struct Check;

    impl<R: Float> Kernel<R> for Check {
        type Output = ();
        const PAIRS: bool = true;

        fn run<V: Vector<Lane = R>>(self) {
            let mut memory: PerLane<[R; 6]> =
                array::from_fn(|lane| array::from_fn(|k| R::index(10 * lane + k)));
            let origins = memory.each_mut().map(|row| row.as_mut_ptr());
            // SAFETY: a part of at most four lanes, from 1 on, is inside each row.
            let parts = array::from_fn(|k| unsafe { V::load_parts(&origins[k % V::PART..], 1) });
            let vectors = V::transpose(parts);
            for (k, parts) in V::transpose(vectors).into_iter().enumerate().take(V::PART) {
                assert!(
                    (0..V::LANES).all(|lane| vectors[k].lanes()[lane].equals(R::index(10 * lane + 1 + k)))
                );
                // SAFETY: as above, from 2 on.
                unsafe { parts.store_parts(&origins[k..], 2) };
            }
            for (lane, row) in memory.iter().enumerate() {
                let moved = |k| usize::from(lane < V::LANES && (2..2 + V::PART).contains(&k));
                assert!((0..6).all(|k| row[k].equals(R::index(10 * lane + k - moved(k)))));
            }
        }
    }

    on_every_vector(Check);
}

#[test]
fn masks_neighbours_and_totals_take_the_lanes_that_they_name() {
    #[derive(Clone, Copy)]
    struct Check;

    impl<R: Float> Kernel<R> for Check {
        type Output = ();
        const PAIRS: bool = true;

        fn run<V: Vector<Lane = R>>(self) {
            let numbers = |lanes: &[R]| lanes.iter().map(|&lane| lane.into()).collect::<Vec<f64>>();
            let vector = V::from_fn(|lane| R::index(lane + 1));
            for count in 0..=V::LANES {
                let (mask, mut memory) = (V::first_lanes(count), [R::splat(-1.0); MAX_LANES]);
                // SAFETY: both places have all the lanes.
                let loaded = unsafe {
                    vector.store_masked(memory.as_mut_ptr(), mask);
                    V::load_masked(vector.lanes().as_ptr(), mask)
                };
                let want =
                    |rest| (1..=V::LANES).map(move |lane| if lane <= count { lane as f64 } else { rest });
                assert!(want(0.0).eq(numbers(loaded.lanes())) && want(-1.0).eq(numbers(&memory[..V::LANES])));
            }
            let swapped = (0..V::LANES).map(|lane| ((lane ^ 1) % V::LANES + 1) as f64);
            assert!(swapped.eq(numbers(vector.swap_neighbours().lanes())));
            let total = |first| (first..=V::LANES).step_by(2).sum::<usize>() as f64;
            assert_eq!(numbers(&vector.totals()), [total(1), total(2)]);
        }
    }

    on_every_vector(Check);
}
