//! Round-1 SMAUG's multiplication by a sparse ternary polynomial, as Kwon, Song, Sim, Lee and Seo
//! optimise it: a signed sum of shifted copies of the other factor, modulo 2^16.
//!
//! The positions of the terms choose addresses and their signs choose branches. Both are secret
//! in the scheme, so this multiplier must never see a real key.

#[cfg(neon)]
mod neon;
mod plain;
#[cfg(test)]
mod tests;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;

/// A product before it is reduced modulo x^256 + 1.
pub(crate) type Scratch = [u16; 512];

/// A ternary polynomial as the positions of its +1 terms, then those of its -1 terms.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    positions: [u8; 256],
    plus: usize,
    count: usize,
}

impl Terms {
    pub(crate) const NONE: Self = Self { positions: [0; 256], plus: 0, count: 0 };

    pub(crate) fn of(ternary: &Poly) -> Self {
        let mut terms = Self::NONE;
        terms.append(ternary, 1);
        terms.plus = terms.count;
        terms.append(ternary, 1u16.wrapping_neg());
        terms
    }

    fn append(&mut self, ternary: &Poly, sign: u16) {
        for (position, _) in (0..=255).zip(ternary).filter(|(_, coefficient)| **coefficient == sign) {
            self.positions[self.count] = position;
            self.count += 1;
        }
    }
}

/// Whose kernels to use. Without NEON, both are the plain ones.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Adder {
    /// What the compiler makes of plain loops.
    Plain,
    /// The paper's assembly.
    Neon,
}

impl Adder {
    pub(crate) fn add(self, backend: Backend, window: &mut Poly, dense: &Poly) {
        dispatch!(backend, {
            Neon(cpu) if matches!(self, Self::Neon) => neon::add(cpu, window, dense),
            _ => plain::add(window, dense),
        })
    }

    pub(crate) fn sub(self, backend: Backend, window: &mut Poly, dense: &Poly) {
        dispatch!(backend, {
            Neon(cpu) if matches!(self, Self::Neon) => neon::sub(cpu, window, dense),
            _ => plain::sub(window, dense),
        })
    }

    /// Adds `scratch` modulo x^256 + 1 to `sum`.
    pub(crate) fn reduce(self, backend: Backend, sum: &mut Poly, scratch: &Scratch) {
        dispatch!(backend, {
            Neon(cpu) if matches!(self, Self::Neon) => neon::reduce(cpu, sum, scratch),
            _ => plain::reduce(sum, scratch),
        })
    }

    /// Adds `dense * terms` modulo x^256 + 1 to `sum`.
    pub(crate) fn multiply_add(self, backend: Backend, sum: &mut Poly, dense: &Poly, terms: &Terms) {
        let mut scratch = [0; 512];
        let (plus, minus) = terms.positions[..terms.count].split_at(terms.plus);
        for &position in plus {
            self.add(backend, window(&mut scratch, position), dense);
        }
        for &position in minus {
            self.sub(backend, window(&mut scratch, position), dense);
        }
        self.reduce(backend, sum, &scratch);
    }
}

/// The coefficients that a copy shifted by `position` falls on.
fn window(scratch: &mut Scratch, position: u8) -> &mut Poly {
    scratch[usize::from(position)..].first_chunk_mut().expect("a shift is below 256")
}
