//! X25519 (RFC 7748).
//!
//! Scalars are clamped here, and a point's top bit is ignored. A point of low order gives all zeros,
//! which it is the caller's job to refuse. Secrets stay on the stack, so callers run under the guard.

#[cfg(target_arch = "x86_64")]
mod adx;
#[cfg(any(neon, target_arch = "x86_64"))]
mod curve;
mod low_order;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod workloads;

pub(crate) use low_order::has_low_order;
#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

use super::Backend;

/// The public key of `scalar`: X25519(scalar, 9).
pub(crate) fn base(backend: Backend, scalar: &[u8; 32], public: &mut [u8; 32]) {
    *public = dispatch!(backend, {
        Neon(cpu) => curve::base(cpu, scalar),
        // SAFETY: `cpu` shows that this CPU has the features that the function enables.
        Avx2(cpu) if cpu.has_adx() => unsafe { adx::base(cpu, scalar) },
        _ => portable::base(scalar),
    });
}

/// The secret that `scalar` shares with the owner of `point`: X25519(scalar, point).
pub(crate) fn shared(backend: Backend, scalar: &[u8; 32], point: &[u8; 32], secret: &mut [u8; 32]) {
    *secret = dispatch!(backend, {
        Neon(cpu) => curve::shared(cpu, scalar, point),
        // SAFETY: `cpu` shows that this CPU has the features that the function enables.
        Avx2(cpu) if cpu.has_adx() => unsafe { adx::shared(cpu, scalar, point) },
        _ => portable::shared(scalar, point),
    });
}
