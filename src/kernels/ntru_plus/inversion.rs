//! Inverting a transformed polynomial: each block's inverse is its cofactor divided by its norm.
//!
//! The norms share one exponentiation in each lane, by Montgomery's trick. Every product divides by
//! 2^16; for both block lengths that leaves the inverse too large by 2^32, which one more product removes.

use super::lanes::Lanes;
use super::layout::{Norms, Rows};
use super::tables::{R, centred, reciprocal, tables};

/// The factor of that last product.
pub(super) const CORRECTION: i16 = centred(reciprocal(R));

/// Writes the norms and their running products, and keeps w (for `D` = 3) or s and t in `cofactors`.
#[inline(always)]
pub(super) fn find_norms<V: Lanes, const D: usize, const G: usize>(
    cofactors: &mut Rows<D, G>,
    norms: &mut Norms<G>,
    products: &mut Norms<G>,
    a: &Rows<D, G>,
) {
    for (index, norm) in norms.as_flattened_mut().iter_mut().enumerate() {
        let (kept, gamma) =
            (&mut cofactors.as_flattened_mut()[index], &tables::<G>().gammas.as_flattened()[index]);
        *norm = match V::load_all(&a.as_flattened()[index])[..] {
            [a0, a1, a2] => {
                let (g1, g2) = (a1.times(gamma), a2.times(gamma));
                let w0 = V::dot(&[(a0, a0), (g1.negated(), a2)]);
                let w1 = V::dot(&[(a0.negated(), a1), (g2, a2)]);
                let w2 = V::dot(&[(a0.negated(), a2), (a1, a1)]);
                kept.copy_from_slice(&[w0.row(), w1.row(), w2.row()]);
                V::dot(&[(a0, w0), (g2, w1), (g1, w2)])
            }
            [a0, a1, a2, a3] => {
                let (g2, minus_g3) = (a2.times(gamma), a3.times(gamma).negated());
                let s = V::dot(&[(a0, a0), (g2, a2), (minus_g3, a1), (minus_g3, a1)]);
                let t = V::dot(&[(a0, a2), (a0, a2), (a1.negated(), a1), (minus_g3, a3)]);
                kept[..2].copy_from_slice(&[s.row(), t.row()]);
                V::dot(&[(s, s), (t.times(gamma).negated(), t)])
            }
            _ => unreachable!("a block has 3 or 4 values"),
        }
        .row();
    }
    let mut running = V::load_all(&norms[0]);
    products[0] = norms[0];
    for group in 1..G {
        running = product(running, V::load_all(&norms[group]));
        products[group] = [running[0].row(), running[1].row()];
    }
}

/// Turns what [`find_norms`] left in `cofactors` into the inverse. No norm may be 0.
#[inline(always)]
pub(super) fn divide_by_norms<V: Lanes, const D: usize, const G: usize>(
    cofactors: &mut Rows<D, G>,
    norms: &mut Norms<G>,
    products: &Norms<G>,
    a: &Rows<D, G>,
) {
    let mut running = product(invert(V::load_all(&products[G - 1])), [V::splat(CORRECTION); 2]);
    for group in (1..G).rev() {
        let inverse = product(running, V::load_all(&products[group - 1]));
        running = product(running, V::load_all(&norms[group]));
        norms[group] = [inverse[0].row(), inverse[1].row()];
    }
    norms[0] = [running[0].row(), running[1].row()];

    for (index, block) in cofactors.as_flattened_mut().iter_mut().enumerate() {
        let (scale, gamma) =
            (V::load(&norms.as_flattened()[index]), &tables::<G>().gammas.as_flattened()[index]);
        if let [a0, a1, a2, a3] = V::load_all(&a.as_flattened()[index])[..] {
            let (s, t) = (V::dot(&[(V::load(&block[0]), scale)]), V::dot(&[(V::load(&block[1]), scale)]));
            let gt = t.times(gamma);
            block.copy_from_slice(&[
                V::dot(&[(a0, s), (a2, gt.negated())]).row(),
                V::dot(&[(a1, s.negated()), (a3, gt)]).row(),
                V::dot(&[(a0, t.negated()), (a2, s)]).row(),
                V::dot(&[(a1, t), (a3, s.negated())]).row(),
            ]);
        } else {
            for w in block {
                *w = V::dot(&[(V::load(w), scale)]).row();
            }
        }
    }
}

/// Two chains of products side by side, which hides their latency.
#[inline(always)]
fn product<V: Lanes>(a: [V; 2], b: [V; 2]) -> [V; 2] {
    [V::dot(&[(a[0], b[0])]), V::dot(&[(a[1], b[1])])]
}

/// Raises to q − 2, which in binary is 11 01 011 11 11 1.
#[inline(always)]
fn invert<V: Lanes>(base: [V; 2]) -> [V; 2] {
    let cube = product(product(base, base), base);
    let mut power = cube;
    for (squarings, factor) in [(2, base), (3, cube), (2, cube), (2, cube), (1, base)] {
        for _ in 0..squarings {
            power = product(power, power);
        }
        power = product(power, factor);
    }
    power
}
