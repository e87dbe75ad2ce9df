//! The two state machines of an [age plugin](https://c2sp.org/age-plugin).
//!
//! Each function holds one whole conversation with an age client. A key that cannot be used is reported to
//! the client and is no `Err`. That is kept for a stream that fails and a client that breaks the protocol.

mod client;
mod keys;
pub(crate) mod message;
mod stored_keys;
#[cfg(test)]
mod tests;
mod unwrapping;
mod wrapping;

use std::io::{self, Read, Write};

use client::Client;
use pqtool::keyring::Keyring;

/// Runs `recipient-v1`. Nothing is wrapped for a key that `keyring` lists as revoked.
pub(crate) fn wrap_file_keys(
    input: &mut dyn Read,
    output: &mut dyn Write,
    keyring: Option<&Keyring>,
) -> io::Result<()> {
    Client::new(input, output).converse(|client| wrapping::run(client, keyring))
}

/// Runs `identity-v1`. The identity without a key stands for the private keys in `keyring`.
pub(crate) fn unwrap_file_keys(
    input: &mut dyn Read,
    output: &mut dyn Write,
    keyring: Option<&Keyring>,
) -> io::Result<()> {
    Client::new(input, output).converse(|client| unwrapping::run(client, keyring))
}
