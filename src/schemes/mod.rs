//! The table of schemes.
//!
//! Naming one of the statics links only that scheme; [`all`] and [`by_name`] link every one.

mod checks;
pub(crate) mod contract;
pub(crate) mod csidh;
pub(crate) mod haetae;
#[cfg(feature = "standards")]
mod hybrid;
#[cfg(feature = "standards")]
mod ml_dsa;
#[cfg(feature = "standards")]
mod ml_kem;
pub(crate) mod multiplier;
mod ntru_plus;
pub(crate) mod saber;
pub(crate) mod scheme;
pub(crate) mod smaug;
pub(crate) mod smaug_round1;
mod streams;
#[cfg(feature = "standards")]
mod x_wing;

pub use csidh::*;
pub use haetae::*;
#[cfg(feature = "standards")]
pub use hybrid::*;
#[cfg(feature = "standards")]
pub use ml_dsa::*;
#[cfg(feature = "standards")]
pub use ml_kem::*;
pub use ntru_plus::*;
pub use saber::*;
pub use smaug::*;
pub use smaug_round1::*;
#[cfg(feature = "standards")]
pub use x_wing::*;

use scheme::Scheme;

/// One row for each family of parameter sets.
static FAMILIES: &[&[&Scheme]] = &[
    smaug::SETS,
    ntru_plus::SETS,
    haetae::SETS,
    saber::SETS,
    csidh::SETS,
    #[cfg(feature = "standards")]
    ml_kem::SETS,
    #[cfg(feature = "standards")]
    ml_dsa::SETS,
    #[cfg(feature = "standards")]
    x_wing::SETS,
    #[cfg(feature = "standards")]
    hybrid::SETS,
    smaug_round1::SETS,
];

/// Every scheme in this build.
pub fn all() -> impl Iterator<Item = &'static Scheme> + Clone {
    FAMILIES.iter().copied().flatten().copied()
}

/// Finds a scheme by its name or an alias, ignoring case, `-` and `_`.
pub fn by_name(name: &str) -> Option<&'static Scheme> {
    let matches = |known: &&str| significant(known).eq(significant(name));
    all().find(|scheme| matches(&scheme.name) || scheme.aliases.iter().any(matches))
}

/// The characters that tell one scheme name from another.
fn significant(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '-' | '_')).map(|c| c.to_ascii_lowercase())
}
