//! Sealed files: [age v1](https://c2sp.org/age), binary or armored.
//!
//! [`seal`] and [`open`] pass a stream through in bounded memory, on several cores. A public key of
//! a KEM is a [`Recipient`] and its private key an [`Identity`]; a [`Passphrase`] is both.
//!
//! ```
//! use pqtool::formats::age;
//! use pqtool::{Backend, PrivateKey, SystemRandom, schemes::X_WING};
//!
//! let key = PrivateKey::generate(&X_WING, Backend::detect(), &mut SystemRandom)?;
//! let (mut sealed, mut opened) = (Vec::new(), Vec::new());
//! age::seal([key.public_key()], &b"hello"[..], &mut sealed)?;
//! age::open([&key], sealed.as_slice(), &mut opened)?;
//! assert_eq!(opened, b"hello");
//! # Ok::<(), age::Error>(())
//! ```
//!
//! [`Sealer`] and [`SealedFile`] do the same in steps, and add armor, rosters and resealing.
//!
//! A run that fails returns when its pending read does. A reader that may wait for long can return
//! [`Interrupted`](std::io::ErrorKind::Interrupted) now and then: it is asked again unless the run has failed.

mod armor;
mod classic;
mod error;
mod header;
mod intro;
mod kem;
mod passphrase;
mod payload;
mod pipeline;
mod primitives;
mod roster;
mod sealed_file;
mod sealer;
mod stanza;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

use std::io::{Read, Write};

pub use classic::ClassicIdentity;
pub use error::{Damage, Error};
pub use header::MAX_STANZAS;
pub use intro::looks_sealed;
pub use kem::check_recipient;
pub use passphrase::Passphrase;
pub(crate) use passphrase::check_scrypt_memory;
pub use primitives::FileKey;
pub use sealed_file::SealedFile;
pub use sealer::{Encoding, Sealer};
pub use stanza::{Identity, Recipient, Stanza};

/// Seals all of `input` to `recipients`, as a binary file.
pub fn seal(
    recipients: impl IntoIterator<Item = impl Recipient>,
    input: impl Read + Send,
    output: impl Write + Send,
) -> Result<(), Error> {
    Sealer::new(recipients)?.seal(input, output, Encoding::Binary)
}

/// Opens a binary or armored file with the first of `identities` that it was sealed to.
///
/// `output` gets only authentic data, but only `Ok` means that it got all. Anyone can seal to a
/// public key, so this proves nothing about the sender. A [signed](SealedFile::is_signed) file
/// gives its signed stream, as it does in age.
pub fn open(
    identities: impl IntoIterator<Item = impl Identity>,
    input: impl Read + Send,
    output: impl Write + Send,
) -> Result<(), Error> {
    let file = SealedFile::read(input)?;
    let found = identities.into_iter().find_map(|identity| file.unlock(&identity).transpose());
    file.open(&found.ok_or(Error::NoMatch)??, output)
}
