//! Stamped signatures and signed streams.
//!
//! Both cover a [`Stamp`] as well as the data: the key, the time, and perhaps a file name and a comment.
//! A [`StampedSignature`] is kept beside the data. A signed stream carries the data with a signature after
//! every 4 MiB, so that a [`StreamVerifier`] can pass on signed data, and only that, while more is arriving.
//! A [`Stamper`] makes both. Long data is hashed on several cores, in a few MiB of memory.
//!
//! To sign and seal, seal a [`SigningReader`]. To open and verify, open into a [`StreamVerifier`].
//!
//! ```
//! use pqtool::formats::signed::{Stamper, StreamVerifier};
//! use pqtool::{Backend, PrivateKey, SystemRandom, schemes::HAETAE_2};
//!
//! let key = PrivateKey::generate(&HAETAE_2, Backend::detect(), &mut SystemRandom)?;
//! let stream = Stamper::new(&key).comment("nightly")?.attach(&b"the data"[..])?;
//!
//! let mut data = Vec::new();
//! let verifier = StreamVerifier::new(&mut data, b"", |stamp| stamp.key() == key.public_key());
//! let stamp = verifier.read_all(stream)?;
//! assert_eq!((&data[..], stamp.comment()), (&b"the data"[..], Some("nightly")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod crew;
mod detached;
mod error;
mod stamp;
mod stamper;
#[cfg(test)]
mod tests;
mod verifier;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

pub use detached::StampedSignature;
pub use error::Error;
pub use stamp::{Stamp, looks_signed};
pub use stamper::{SigningReader, Stamper};
pub use verifier::StreamVerifier;
