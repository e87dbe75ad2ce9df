//! X25519 on any [`Field`]: all that the NEON and the ADX code have in common. Both are little-endian.

mod division;
mod edwards;
pub(super) mod table;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
pub(super) mod words;

use bytemuck::cast;
use table::Row;
use words::{LOW_63, Words};

/// The result of a multiplication. Only these are small enough to be added.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Tight<P>(pub(super) P);

/// Arithmetic modulo p = 2^255 - 19, on two independent elements at once.
///
/// Results are written in place: the compiler would copy any that were returned, just as they are stored.
pub(super) trait Field: Copy {
    type Pair: Copy;

    /// Takes numbers below 2^255, or any that [`words`](Self::words) gave.
    fn pair(self, words: [&Words; 2]) -> Tight<Self::Pair>;

    /// Gives numbers that may not be fully reduced.
    fn words(self, pair: &Tight<Self::Pair>) -> [Words; 2];

    fn multiply(self, product: &mut Tight<Self::Pair>, a: &Self::Pair, b: &Self::Pair);

    fn sum_and_difference(self, both: &mut [Self::Pair; 2], a: &Tight<Self::Pair>, b: &Tight<Self::Pair>);

    /// The addends that are `digits` (-8 to 8) times the row's point. It reads the whole row, whatever they are.
    fn look_up(self, addends: &mut [Self::Pair; 3], row: &Row, digits: [i32; 2]);

    /// Takes 1 to 255 `steps` of Montgomery's ladder, on two `points` (x, z) that differ by `u`.
    ///
    /// Each step swaps the points if its bit of `swaps` is set, then replaces them with the double of the
    /// first and their sum. The last step takes bit 0.
    fn ladder(self, points: &mut [Tight<Self::Pair>; 2], u: &Words, swaps: &Words, steps: usize);
}

fn clamped(scalar: &[u8; 32]) -> Words {
    let [a, b, c, d] = cast(*scalar);
    [a & !7, b, c, d & LOW_63 | 1 << 62]
}

#[inline(always)]
pub(super) fn base<F: Field>(field: F, scalar: &[u8; 32]) -> [u8; 32] {
    let [x, z] = edwards::multiple_of_base(field, &clamped(scalar));
    cast(division::divide(&x, &z))
}

#[inline(always)]
pub(super) fn shared<F: Field>(field: F, scalar: &[u8; 32], point: &[u8; 32]) -> [u8; 32] {
    let (scalar, mut u) = (clamped(scalar), cast::<_, Words>(*point));
    u[3] &= LOW_63;
    // The points change places wherever a bit differs from the one above. Bit 0 is clear, so they end in order.
    let swaps = core::array::from_fn(|i| scalar[i] ^ scalar[i] >> 1 ^ scalar.get(i + 1).unwrap_or(&0) << 63);
    let mut points = [field.pair([&words::ONE, &[0; 4]]), field.pair([&u, &words::ONE])];
    field.ladder(&mut points, &u, &swaps, 255);
    let [x, z] = field.words(&points[0]);
    cast(division::divide(&x, &z))
}
