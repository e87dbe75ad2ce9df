//! ML-DSA's ring, samplers and rounding.

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
