//! Post-quantum key encapsulation, signatures and key agreement.

#![cfg_attr(not(feature = "cli"), no_std)]

extern crate alloc;
#[cfg(all(any(feature = "std", test), not(feature = "cli")))]
#[macro_use]
extern crate std;
// Lets unit tests share the helpers of the integration tests, which name this crate.
#[cfg(test)]
extern crate self as pqtool;

// Each module imports only from those listed after it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod probes;

#[cfg(feature = "cli")]
mod keyring;

#[cfg(feature = "cli")]
mod formats;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

#[cfg(feature = "bench")]
mod papers;

#[cfg(feature = "cli")]
#[allow(unsafe_code)]
mod platform;

mod keys;

pub mod schemes;

#[allow(unsafe_code)]
mod kernels;

mod random;

mod error;

pub use error::Error;
pub use kernels::Backend;
pub use keys::{PrivateKey, PublicKey, SharedSecret, Signer, Verifier};
pub use random::Random;
#[cfg(feature = "std")]
pub use random::SystemRandom;
pub use schemes::scheme::{Kind, Scheme, Standing};
