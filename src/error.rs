//! The library's one error type.

use core::fmt;

/// Why an operation was refused. No variant holds secret bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A key or ciphertext is not as long as its scheme requires.
    Length {
        /// What was measured, such as `"public key"`.
        what: &'static str,
        /// The length that the scheme requires.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A public key failed its scheme's checks, for the reason given.
    InvalidPublicKey(&'static str),
    /// A private key failed its scheme's checks, for the reason given.
    InvalidPrivateKey(&'static str),
    /// No key could take this ciphertext, for the reason given. Only the hybrids find such a fault.
    InvalidCiphertext(&'static str),
    /// The ciphertext is damaged or meant for another key. Only schemes that reject explicitly say so.
    CiphertextRejected,
    /// No key could have made this signature, for the reason given.
    MalformedSignature(&'static str),
    /// The signature is well formed, but the key, the message or the context differs.
    SignatureMismatch,
    /// The context has more than 255 bytes.
    ContextTooLong,
    /// The key's scheme does not offer this operation.
    WrongKind,
    /// The two keys of a key agreement belong to different schemes.
    SchemeMismatch,
    /// The random source failed or ran out.
    Random,
    /// A rejection loop used up its attempts, which no honest key makes it do.
    AttemptsExhausted,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { what, expected, found } => {
                write!(f, "the {what} has {found} bytes instead of {expected}")
            }
            Self::InvalidPublicKey(reason) => write!(f, "invalid public key: {reason}"),
            Self::InvalidPrivateKey(reason) => write!(f, "invalid private key: {reason}"),
            Self::InvalidCiphertext(reason) => write!(f, "invalid ciphertext: {reason}"),
            Self::CiphertextRejected => f.write_str("the ciphertext is damaged, or meant for another key"),
            Self::MalformedSignature(reason) => write!(f, "malformed signature: {reason}"),
            Self::SignatureMismatch => f.write_str("the signature does not match this key, data and context"),
            Self::ContextTooLong => f.write_str("the context is longer than 255 bytes"),
            Self::WrongKind => f.write_str("the key's scheme does not offer this operation"),
            Self::SchemeMismatch => f.write_str("the two keys belong to different schemes"),
            Self::Random => f.write_str("the random source failed"),
            Self::AttemptsExhausted => f.write_str("rejection sampling used up its attempts"),
        }
    }
}

impl core::error::Error for Error {}
