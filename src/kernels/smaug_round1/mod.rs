//! The encodings and samplers of round-1 SMAUG, in constant time.

mod encoding;
mod noise;
mod ternary;
#[cfg(test)]
mod tests;

pub(crate) use self::encoding::{ENCODED_LEN, decode, encode};
pub(crate) use self::noise::{NOISE_LEN, noise};
pub(crate) use self::ternary::Ternary;
use super::Backend;
use super::packing::unpack;
use super::ring::Poly;
use super::secret::Wiped;

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = {
    use core::hint::black_box;

    use super::workload::Workload;
    &[
        Workload {
            family: "smaug-r1",
            name: "decode",
            run: |_, measure| {
                let mut poly = [0; 256];
                measure(&mut || decode(black_box(&[0x5a; ENCODED_LEN]), black_box(&mut poly)));
            },
        },
        Workload {
            family: "smaug-r1",
            name: "sparse block",
            run: |_, measure| {
                let mut ternary = Wiped::<Ternary>::zeroed();
                measure(&mut || black_box(&mut *ternary).offer_block(black_box(&[0x5a; 32]), 70));
            },
        },
    ]
};

/// One bit for each coefficient of a polynomial.
type Bitmap = [u64; 4];

/// Makes each bit a coefficient of 0 or 1.
fn spread(backend: Backend, bitmap: &Bitmap, poly: &mut Poly) {
    let mut bytes = Wiped::<[[u8; 8]; 4]>::zeroed();
    *bytes = bitmap.map(u64::to_le_bytes);
    unpack(backend, 1, bytes.as_flattened(), poly);
}
