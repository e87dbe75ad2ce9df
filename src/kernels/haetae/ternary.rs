//! Turning bytes into coefficients −1, 0 and 1.

use super::{N, Poly};
use crate::kernels::secret::Wiped;

/// Each byte below this gives [`DIGITS`] coefficients.
pub(crate) const BYTE_LIMIT: u8 = 243;
const DIGITS: usize = 5;

/// The bytes that a polynomial needs.
pub(crate) const BYTES: usize = N.div_ceil(DIGITS);

/// [`BYTES`], with padding that fills whole vectors.
pub(crate) type Padded = [u8; BYTES.next_multiple_of(16)];

vectorised! {
    /// Writes the bytes in base 3, lowest digit first, and reads the digit 2 as −1.
    pub(crate) fn digits(poly: &mut Poly, bytes: &Padded) {
        let mut planes = Wiped::<[[i16; size_of::<Padded>()]; DIGITS]>::zeroed();
        for (index, &byte) in bytes.iter().enumerate() {
            let mut rest = u16::from(byte);
            for plane in planes.iter_mut() {
                // 171/512 is close enough to a third for any byte.
                let third = (rest * 171) >> 9;
                let digit = (rest - 3 * third) as i16;
                plane[index] = (digit & 1) - (digit >> 1);
                rest = third;
            }
        }
        let (groups, last) = poly.as_chunks_mut::<DIGITS>();
        last[0] = planes[0][BYTES - 1].into();
        for (index, group) in groups.iter_mut().enumerate() {
            *group = core::array::from_fn(|digit| planes[digit][index].into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::testing::agreed;

    #[test]
    fn every_byte_gives_its_digits() {
        for first in (0..usize::from(BYTE_LIMIT)).step_by(BYTES - 1) {
            let bytes = core::array::from_fn(|index| ((first + index) % usize::from(BYTE_LIMIT)) as u8);
            let digit = |j: usize| usize::from(bytes[j / DIGITS]) / 3usize.pow((j % DIGITS) as u32) % 3;
            let poly = agreed([9; N], |backend, poly| digits(backend, poly, &bytes));
            assert_eq!(poly, core::array::from_fn(|j| [0, 1, -1][digit(j)]));
        }
    }
}
