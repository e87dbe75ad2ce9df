//! From arguments to checked keys, ciphertexts and signatures, with an error for every wrong pairing.

mod artifacts;
mod folder;
mod identities;
mod key_file;
mod public_keys;
mod purpose;
mod recipients;
mod selection;

pub(crate) use artifacts::{Signature, load_artifact, load_signature};
pub(crate) use folder::public_key_files;
pub(crate) use identities::{Identities, read_sealed};
pub(crate) use key_file::{Half, KeyFile, warn_of_weakness};
pub(crate) use purpose::Purpose;
pub(crate) use recipients::RecipientList;
