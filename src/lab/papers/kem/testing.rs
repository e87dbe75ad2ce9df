//! What the tests of every multiplier share.

use core::array;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::schemes::multiplier::{Multiplier, SecretVector};
use crate::schemes::scheme::Scheme;

/// The `plain` scheme on each back end, and the `assembly` ones on NEON: elsewhere they run the plain code.
pub(in crate::lab::papers) fn distinct_runs(
    plain: &'static Scheme,
    assembly: impl IntoIterator<Item = &'static Scheme>,
) -> impl Iterator<Item = (&'static Scheme, Backend)> {
    let on_neon = assembly.into_iter().filter_map(|scheme| Some((scheme, Backend::by_name("neon")?)));
    Backend::available().map(move |backend| (plain, backend)).chain(on_neon)
}

/// Checks the largest sums there are: `K` products of polynomials whose coefficients are all alike.
pub(in crate::lab::papers) fn assert_extremes<const K: usize>(
    multiplier: &impl Multiplier,
    width: usize,
    small_bound: i32,
) {
    let (half, mask) = (1i32 << (width - 1), (1u16 << width) - 1);
    for backend in Backend::variants() {
        for large in [-half, half - 1, 2 * half - 1] {
            for small in [-small_bound, small_bound] {
                let (mut vector, mut product) = (multiplier.vector::<K>(backend), [0; 256]);
                (0..K).for_each(|j| vector.set(j, &[small as u16; 256]));
                vector.dot(&[[large as u16; 256]; K], &mut product);
                // Coefficient n adds n + 1 terms, and subtracts the 255 - n that wrap around.
                let expected: Poly =
                    array::from_fn(|n| (K as i32 * large * small * (2 * n as i32 - 254)) as u16 & mask);
                assert_eq!(product.map(|value| value & mask), expected, "{large} by {small} on {backend:?}");
            }
        }
    }
}
