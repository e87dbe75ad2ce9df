//! X25519 (RFC 7748).
//!
//! Scalars are clamped here, and a point's top bit is ignored. A point of low order gives all zeros,
//! which it is the caller's job to refuse.

#![allow(dead_code)]

mod low_order;
mod portable;

pub(crate) use low_order::has_low_order;

use super::Backend;

/// The public key of `scalar`: X25519(scalar, 9).
pub(crate) fn base(_: Backend, scalar: &[u8; 32], public: &mut [u8; 32]) {
    portable::base(scalar, public);
}

/// The secret that `scalar` shares with the owner of `point`: X25519(scalar, point).
pub(crate) fn shared(_: Backend, scalar: &[u8; 32], point: &[u8; 32], secret: &mut [u8; 32]) {
    portable::shared(scalar, point, secret);
}

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
