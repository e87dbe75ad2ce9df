//! Packing through a 128-bit integer.

use super::Octet;

/// Calls the instance of `function` for `width`, in which every shift is a constant.
macro_rules! for_width {
    ($width:expr, $function:ident $arguments:tt) => {
        for_width!($width, $function $arguments, 1 2 3 4 5 6 7 8 9 10 11 12 13)
    };
    ($width:expr, $function:ident $arguments:tt, $($each:literal)+) => {
        match $width {
            $($each => $function::<$each> $arguments,)+
            _ => unreachable!("widths run from 1 to 13"),
        }
    };
}

pub(super) fn pack(width: usize, octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]) {
    for_width!(width, pack_fixed(octets, offset, shift, bytes));
}

pub(super) fn unpack(width: usize, bytes: &[u8], octets: &mut [Octet]) {
    for_width!(width, unpack_fixed(bytes, octets));
}

fn pack_fixed<const WIDTH: usize>(octets: &[Octet], offset: u16, shift: usize, bytes: &mut [u8]) {
    for (values, bytes) in octets.iter().zip(bytes.as_chunks_mut::<WIDTH>().0) {
        let mut bits = 0u128;
        for (n, value) in values.iter().enumerate() {
            bits |= u128::from((value.wrapping_add(offset) >> shift) & ((1 << WIDTH) - 1)) << (WIDTH * n);
        }
        bytes.copy_from_slice(&bits.to_le_bytes()[..WIDTH]);
    }
}

fn unpack_fixed<const WIDTH: usize>(bytes: &[u8], octets: &mut [Octet]) {
    for (values, bytes) in octets.iter_mut().zip(bytes.as_chunks::<WIDTH>().0) {
        let mut padded = [0; 16];
        padded[..WIDTH].copy_from_slice(bytes);
        let bits = u128::from_le_bytes(padded);
        for (n, value) in values.iter_mut().enumerate() {
            *value = (bits >> (WIDTH * n)) as u16 & ((1 << WIDTH) - 1);
        }
    }
}
