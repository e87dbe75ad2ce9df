//! Products of transformed polynomials.

use super::lanes::Lanes;
use super::layout::{Row, Rows};
use super::tables::{Twiddle, tables};

#[inline(always)]
pub(super) fn multiply<V: Lanes, const D: usize, const G: usize>(
    output: &mut Rows<D, G>,
    a: &Rows<D, G>,
    b: &Rows<D, G>,
) {
    multiply_all::<V, D, G>(output, a, b, None);
}

#[inline(always)]
pub(super) fn multiply_add<V: Lanes, const D: usize, const G: usize>(
    output: &mut Rows<D, G>,
    a: &Rows<D, G>,
    b: &Rows<D, G>,
    addend: &Rows<D, G>,
) {
    multiply_all::<V, D, G>(output, a, b, Some(addend.as_flattened()));
}

#[inline(always)]
fn multiply_all<V: Lanes, const D: usize, const G: usize>(
    output: &mut Rows<D, G>,
    a: &Rows<D, G>,
    b: &Rows<D, G>,
    addend: Option<&[[Row; D]]>,
) {
    let (a, b, gammas) = (a.as_flattened(), b.as_flattened(), tables::<G>().gammas.as_flattened());
    for (index, output) in output.as_flattened_mut().iter_mut().enumerate() {
        let addend = addend.map(|addend| &addend[index]);
        multiply_blocks(output, V::load_all(&a[index]), V::load_all(&b[index]), addend, &gammas[index]);
    }
}

/// Multiplies modulo X^`D` − γ. Each coefficient is summed in 32 bits and reduced once.
#[inline(always)]
fn multiply_blocks<V: Lanes, const D: usize>(
    output: &mut [Row; D],
    a: [V; D],
    mut b: [V; D],
    addend: Option<&[Row; D]>,
    gamma: &Twiddle,
) {
    for k in (0..D).rev() {
        let mut terms = [(V::splat(0), V::splat(1)); 5];
        for s in 0..D {
            terms[s] = (a[s], b[if s <= k { k - s } else { k + D - s }]);
        }
        if let Some(addend) = addend {
            terms[D].0 = V::load(&addend[k]);
        }
        output[k] = V::dot(&terms[..D + usize::from(addend.is_some())]).row();
        // Lower coefficients meet this one only in terms that wrap around.
        if k > 0 {
            b[k] = b[k].times(gamma);
        }
    }
}
