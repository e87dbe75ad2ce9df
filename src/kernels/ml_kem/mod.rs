//! ML-KEM's ring and samplers.

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
