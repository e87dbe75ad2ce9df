//! Base64, a line of armor at a time.

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
