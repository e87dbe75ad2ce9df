//! Polynomials with few bits to a coefficient: sampling the secret ones, and widening all.

use super::{Fields, N, Poly};
use crate::kernels::Backend;
use crate::kernels::secret::{Wiped, declassified};

/// The candidates that are looked at together: the halves of eight bytes.
const RUN: usize = 16;

/// A polynomial's fields, and room for the rest of the last run.
pub(crate) type Room = [u16; N + RUN];

/// RejBoundedPoly (algorithm 31) for an η of 2 or 4. Returns each coefficient as η − s.
///
/// The stream starts with `first`, a multiple of eight bytes, and `more` continues it.
pub(crate) fn sample<'a>(
    backend: Backend,
    room: &'a mut Room,
    eta: i32,
    first: &[u8],
    mut more: impl FnMut(&mut [u8]),
) -> &'a Fields {
    let limit = if eta == 2 { 15 } else { 9 };
    let (mut words, mut spare) = (first.as_chunks().0.iter(), Wiped::<[u8; 8]>::zeroed());
    let mut kept = 0;
    while kept < N {
        let word = words.next().copied().unwrap_or_else(|| {
            more(&mut *spare);
            *spare
        });
        kept += keep_below(&mut room[kept..kept + RUN], u64::from_le_bytes(word), limit);
    }
    let fields = &mut room.as_chunks_mut().0[0];
    if eta == 2 {
        modulo_five(backend, fields);
    }
    fields
}

/// Writes the half-bytes of `word` that are below `limit`, and counts them.
#[inline(always)]
fn keep_below(room: &mut [u16], word: u64, limit: u64) -> usize {
    const ONES: u64 = u64::from_ne_bytes([1; 8]);
    let below = |halves: u64| !((halves & (15 * ONES)) + (16 - limit) * ONES) & (16 * ONES);
    // Public: a refused candidate is never used, and says nothing about those that are kept.
    let usable = declassified(below(word) >> 4 | below(word >> 4));
    // Each half-byte counts the usable ones below it. A refused one is overwritten, or lies past the count.
    let places = (usable << 4).wrapping_mul(0x11 * ONES);
    for shift in (0..RUN).map(|index| 4 * index) {
        room[(places >> shift) as usize & 15] = (word >> shift) as u16 & 15;
    }
    ((places >> 60) + (usable >> 60)) as usize
}

vectorised! {
    /// For fields below 15, where 13/64 is near enough to a fifth.
    fn modulo_five(fields: &mut Fields) {
        fields.iter_mut().for_each(|field| *field -= 5 * ((*field * 13) >> 6));
    }

    /// Writes (`offset` − field)·2^`shift`.
    pub(crate) fn widen(poly: &mut Poly, fields: &Fields, offset: i32, shift: usize) {
        poly.iter_mut().zip(fields).for_each(|(x, &field)| *x = (offset - i32::from(field)) << shift);
    }

    /// Adds `offset` − field.
    pub(crate) fn add_widened(poly: &mut Poly, fields: &Fields, offset: i32) {
        poly.iter_mut().zip(fields).for_each(|(x, &field)| *x += offset - i32::from(field));
    }
}
