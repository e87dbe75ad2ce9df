//! Post-quantum keys, signatures and sealed files.
//!
//! Pick a scheme from [`schemes`] and a [`Backend`], then generate or import a [`PrivateKey`] or a
//! [`PublicKey`]. Keys are checked when they are made, and secrets are wiped when they are dropped.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | the KpqC schemes, Saber and CSIDH-512, with `no_std` and `alloc`; implement [`Random`] on your hardware's generator |
//! | `std` | run-time CPU detection, and `SystemRandom` |
//! | `standards` | ML-KEM, ML-DSA, X-Wing and the hybrids |
//! | `formats` | both of those, and the modules `formats`, `keyring` and `files` |
//! | `rand_core`, `signature` | those crates' generators and traits |
//!
//! # Sealing and opening files
//!
//! These two programs need the feature `formats`, and exchange files with the `pqtool` command.
//!
//! ```no_run
#![doc = include_str!("../examples/seal.rs")]
//! ```
//!
//! ```no_run
#![doc = include_str!("../examples/open.rs")]
//! ```
//!
//! # Key encapsulation
//!
//! ```
//! use pqtool::{Backend, PrivateKey, PublicKey, SystemRandom, schemes::SMAUG_128};
//!
//! let alice = PrivateKey::generate(&SMAUG_128, Backend::detect(), &mut SystemRandom)?;
//! let published = alice.public_key().as_bytes();
//!
//! let recipient = PublicKey::from_bytes(&SMAUG_128, Backend::detect(), published)?;
//! let (ciphertext, secret) = recipient.encapsulate(&mut SystemRandom)?;
//!
//! assert_eq!(alice.decapsulate(&ciphertext)?, secret);
//! # Ok::<(), pqtool::Error>(())
//! ```
//!
//! # Signatures
//!
//! ```
//! use pqtool::{Backend, Error, PrivateKey, SystemRandom, schemes::HAETAE_2};
//!
//! let key = PrivateKey::generate(&HAETAE_2, Backend::detect(), &mut SystemRandom)?;
//! let mut signer = key.signer(b"release")?;
//! signer.update(b"a message ");
//! signer.update(b"in pieces");
//! let signature = signer.sign(&mut SystemRandom)?;
//!
//! let public = key.public_key();
//! public.verify(b"a message in pieces", b"release", &signature)?;
//! assert_eq!(public.verify(b"another", b"release", &signature), Err(Error::SignatureMismatch));
//! # Ok::<(), Error>(())
//! ```
//!
//! # Key agreement with no message
//!
//! CSIDH-512 is experimental: its quantum security is disputed.
//!
//! ```
//! use pqtool::{Backend, PrivateKey, SystemRandom, schemes::CSIDH_512};
//!
//! let alice = PrivateKey::generate(&CSIDH_512, Backend::detect(), &mut SystemRandom)?;
//! let bob = PrivateKey::generate(&CSIDH_512, Backend::detect(), &mut SystemRandom)?;
//!
//! assert_eq!(alice.agree(bob.public_key(), b"wg0")?, bob.agree(alice.public_key(), b"wg0")?);
//! # Ok::<(), pqtool::Error>(())
//! ```

#![cfg_attr(not(feature = "formats"), no_std)]

extern crate alloc;
#[cfg(all(any(feature = "std", test), not(feature = "formats")))]
#[macro_use]
extern crate std;
// Lets unit tests share the helpers of the integration tests, which name this crate.
#[cfg(test)]
extern crate self as pqtool;

// Each module imports only from those listed after it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod lab;

#[cfg(feature = "formats")]
pub mod keyring;

#[cfg(feature = "formats")]
pub mod formats;

#[cfg(feature = "formats")]
#[allow(unsafe_code)]
pub mod files;

mod interop;

mod keys;

pub mod schemes;

#[allow(unsafe_code)]
mod kernels;

mod random;

mod error;

#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/library/support.rs"]
mod test_support;

pub use error::Error;
pub use kernels::Backend;
pub use keys::{PrivateKey, PublicKey, SharedSecret, Signer, Verifier};
#[cfg(feature = "rand_core")]
pub use random::FromRng;
pub use random::Random;
#[cfg(feature = "std")]
pub use random::SystemRandom;
pub use schemes::scheme::{Kind, Scheme, Standing};
