//! Checked keys and what can be done with them: the library's public face.

mod private;
mod public;
pub(crate) mod self_test;
mod shared_secret;
mod signing;

pub use private::PrivateKey;
pub use public::PublicKey;
pub use shared_secret::SharedSecret;
pub use signing::{Signer, Verifier};

use crate::Error;

fn check_length(what: &'static str, expected: usize, bytes: &[u8]) -> Result<(), Error> {
    match bytes.len() {
        found if found == expected => Ok(()),
        found => Err(Error::Length { what, expected, found }),
    }
}

/// The length of a context, which every scheme encodes in one byte.
fn context_length(context: &[u8]) -> Result<u8, Error> {
    u8::try_from(context.len()).map_err(|_| Error::ContextTooLong)
}
