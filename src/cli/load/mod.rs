//! From arguments to checked keys, ciphertexts and signatures, with an error for every wrong pairing.

mod artifacts;
mod folder;
mod identities;
mod key_file;
mod opener;
mod public_keys;
mod purpose;
mod recipients;
mod roster;
mod sealed;
mod selection;

pub(crate) use artifacts::{Signature, load_artifact, load_signature};
pub(crate) use folder::public_key_files;
pub(crate) use identities::Identities;
pub(crate) use key_file::{Half, KeyFile, warn_of_weakness};
pub(crate) use opener::{Opener, OpenerOptions};
pub(crate) use purpose::Purpose;
pub(crate) use recipients::RecipientList;
pub(crate) use roster::{doubt_about, has_roster, needed_roster};
pub(crate) use sealed::{START_LEN, is_sealed, kind_of, read_sealed};
