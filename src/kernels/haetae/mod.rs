#[cfg(feature = "bench")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
