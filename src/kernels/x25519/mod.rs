//! X25519 (RFC 7748).

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
