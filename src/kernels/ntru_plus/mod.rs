//! The hot loops of NTRU+, whose ring is Z\[X\]/(X^n − X^(n/2) + 1) with coefficients modulo 3457.
//!
//! A transformed polynomial has 32·`G` blocks of `D` values, so n = 32·`G`·`D`. Every back end keeps it
//! in the same order and computes the same representatives, and so one proof of the bounds serves all.
//! The results of [`unpack`] and [`invert`] are *reduced*, below 2^12. Those of [`ntt`] are below 6.3·q.
//!
//! A polynomial with coefficients −1, 0 and 1 exists only as n/4 bytes of *signs*: coefficient j is
//! bit j minus bit n + j.

#[cfg(test)]
mod bounds;
mod inversion;
#[macro_use]
mod lanes;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod layout;
#[cfg(neon)]
mod neon;
mod packing;
mod portable;
mod product;
mod tables;
#[cfg(test)]
mod tests;
mod transform;
#[cfg(feature = "cli")]
mod workloads;

use ctutils::{Choice, CtEq};

use self::layout::{Norms, Rows, degree};
pub(crate) use self::layout::{Product, Spectrum};
use self::tables::{R, Twiddle, centred, reciprocal};
#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
use super::Backend;
use super::secret::{Wiped, declassified};

/// Transforms the polynomial with these signs.
pub(crate) fn ntt<const D: usize, const G: usize>(
    backend: Backend,
    output: &mut Spectrum<D, G>,
    signs: &[u8],
) {
    assert!(signs.len() == degree(D, G) / 4);
    dispatch!(backend, ntt(&mut output.0, signs));
}

/// Undoes the transform, centres each coefficient, and writes the signs of its residue modulo 3.
///
/// `product` is used up. Its operands must have been *reduced*.
pub(crate) fn inverse_ntt_mod_3<const D: usize, const G: usize>(
    backend: Backend,
    signs: &mut [u8],
    product: &mut Product<D, G>,
) {
    assert!(signs.len() == degree(D, G) / 4);
    dispatch!(backend, inverse_ntt_mod_3(signs, &mut product.0));
}

/// The product `a` ∘ `b`, where `b` is *reduced*.
pub(crate) fn multiply<const D: usize, const G: usize>(
    backend: Backend,
    output: &mut Product<D, G>,
    a: &Spectrum<D, G>,
    b: &Spectrum<D, G>,
) {
    dispatch!(backend, multiply(&mut output.0, &a.0, &b.0));
}

/// Like [`multiply`], and adds `addend`.
pub(crate) fn multiply_add<const D: usize, const G: usize>(
    backend: Backend,
    output: &mut Product<D, G>,
    a: &Spectrum<D, G>,
    b: &Spectrum<D, G>,
    addend: &Spectrum<D, G>,
) {
    dispatch!(backend, multiply_add(&mut output.0, &a.0, &b.0, &addend.0));
}

/// Subtracts `b` from `a`, which is *reduced*.
pub(crate) fn subtract<const D: usize, const G: usize>(
    backend: Backend,
    a: &mut Spectrum<D, G>,
    b: &Spectrum<D, G>,
) {
    subtract_values(backend, bytemuck::cast_slice_mut(&mut a.0), bytemuck::cast_slice(&b.0));
}

/// Writes the inverse of `a` and returns true, if it has one. That verdict becomes public.
#[must_use]
pub(crate) fn invert<const D: usize, const G: usize>(
    backend: Backend,
    inverse: &mut Spectrum<D, G>,
    a: &Spectrum<D, G>,
) -> bool {
    let (mut norms, mut products) = (Wiped::<Norms<G>>::zeroed(), Wiped::<Norms<G>>::zeroed());
    dispatch!(backend, find_norms(&mut inverse.0, &mut norms, &mut products, &a.0));
    // Each total is below q in magnitude, so it is 0 exactly if one of its norms is 0 modulo q.
    let totals: &[i16; 32] = bytemuck::cast_ref(&products[G - 1]);
    let zeros = totals.iter().fold(0, |zeros, total| zeros | (!total & total.wrapping_sub(1)));
    // Public: a candidate for a key that has no inverse is thrown away, and all else inverted is public.
    let invertible = declassified(zeros >> 15) == 0;
    if invertible {
        dispatch!(backend, divide_by_norms(&mut inverse.0, &mut norms, &products, &a.0));
    }
    invertible
}

/// Reads 3n/2 bytes, and tells whether every value is below q.
#[must_use]
pub(crate) fn unpack<const D: usize, const G: usize>(
    backend: Backend,
    output: &mut Spectrum<D, G>,
    bytes: &[u8],
) -> Choice {
    assert!(bytes.len() == degree(D, G) / 2 * 3);
    dispatch!(backend, unpack(&mut output.0, bytes)).ct_eq(&0)
}

vectorised! {
    fn subtract_values(a: &mut [i16], b: &[i16]) {
        a.iter_mut().zip(b).for_each(|(a, b)| *a = a.wrapping_sub(*b));
    }

    fn differences(a: &[u8], b: &[u8]) -> u8 {
        a.iter().zip(b).fold(0, |differences, (a, b)| differences | (a ^ b))
    }
}

fn pack_scaled<const D: usize, const G: usize>(
    backend: Backend,
    bytes: &mut [u8],
    rows: &Rows<D, G>,
    scale: &Twiddle,
) {
    assert!(bytes.len() == degree(D, G) / 2 * 3);
    dispatch!(backend, pack(bytes, rows, scale));
}

impl<const D: usize, const G: usize> Spectrum<D, G> {
    /// Writes the values in the specification's order, as 3n/2 bytes.
    pub(crate) fn pack(&self, backend: Backend, bytes: &mut [u8]) {
        pack_scaled(backend, bytes, &self.0, const { &Twiddle::splat(1) });
    }

    /// Like [`pack`](Self::pack) for three times the polynomial.
    pub(crate) fn pack_tripled(&self, backend: Backend, bytes: &mut [u8]) {
        pack_scaled(backend, bytes, &self.0, const { &Twiddle::splat(3) });
    }

    /// Whether [`pack`](Self::pack) gives these bytes.
    pub(crate) fn packs_to(&self, backend: Backend, bytes: &[u8]) -> Choice {
        let mut buffer = Wiped::<[[[[u8; 24]; D]; G]; 2]>::zeroed();
        let packed = bytemuck::bytes_of_mut(&mut *buffer);
        assert!(bytes.len() == packed.len());
        self.pack(backend, packed);
        differences(backend, packed, bytes).ct_eq(&0)
    }

    /// Adds the constant polynomial 1/3.
    pub(crate) fn add_a_third(&mut self) {
        const THIRD: i16 = centred(reciprocal(3));
        for blocks in self.0.as_flattened_mut() {
            blocks[0].0.iter_mut().for_each(|value| *value = value.wrapping_add(THIRD));
        }
    }
}

impl<const D: usize, const G: usize> Product<D, G> {
    /// Writes the values in the specification's order, as 3n/2 bytes.
    pub(crate) fn pack(&self, backend: Backend, bytes: &mut [u8]) {
        pack_scaled(backend, bytes, &self.0, const { &Twiddle::splat(R) });
    }
}
