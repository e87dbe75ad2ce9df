//! The alphabet, in both directions.

pub(super) static CHARACTERS: [u8; 64] = *b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Marks the entries of [`VALUES`] that belong to the alphabet.
pub(super) const VALID: u8 = 0x80;

/// Each character's six bits, with [`VALID`]. Other bytes have 0.
pub(super) static VALUES: [u8; 256] = {
    let (mut values, mut value) = ([0; 256], 0);
    while value < 64 {
        values[CHARACTERS[value] as usize] = VALID | value as u8;
        value += 1;
    }
    values
};
