//! From arguments to checked keys, ciphertexts and signatures, with an error for every wrong pairing.

mod identities;
mod key_file;
mod outputs;
mod purpose;
mod recipients;

pub(crate) use identities::{Identities, read_sealed};
pub(crate) use key_file::{Half, KeyFile, warn_of_weakness};
pub(crate) use outputs::load_output;
pub(crate) use purpose::Purpose;
pub(crate) use recipients::RecipientList;
