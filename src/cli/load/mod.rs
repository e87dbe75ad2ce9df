//! From arguments to checked keys, ciphertexts and signatures, with an error for every wrong pairing.

mod artifacts;
mod identities;
mod key_file;
mod purpose;
mod recipients;

pub(crate) use artifacts::load_artifact;
pub(crate) use identities::{Identities, read_sealed};
pub(crate) use key_file::{Half, KeyFile, warn_of_weakness};
pub(crate) use purpose::Purpose;
pub(crate) use recipients::RecipientList;
