//! ML-KEM and X-Wing: adapters around libraries, which choose their own CPU code.
//!
//! A private key is its seed. ML-KEM also takes the expanded keys that other tools write.

mod ml_kem;
mod x_wing;

pub use self::ml_kem::{ML_KEM_512, ML_KEM_768, ML_KEM_1024};
pub use self::x_wing::X_WING;
use super::scheme::Scheme;

pub(super) static SETS: &[&Scheme] = &[&ML_KEM_512, &ML_KEM_768, &ML_KEM_1024];

/// Views a slice as the array that a library asks for.
fn sized<'a, T>(bytes: &'a [u8]) -> &'a T
where
    &'a T: TryFrom<&'a [u8]>,
{
    bytes.try_into().ok().expect("callers pass the lengths of the scheme's row")
}
