//! The hashing of a stamped signature, as `bench --bulk` runs it.

use std::hint::black_box;

use super::chain::Chain;
use crate::kernels::workload::Measure;

pub(crate) fn stamp(data: &[u8], measure: Measure<'_>) {
    measure(&mut || {
        let link = Chain::new(b"", b"").and_then(|chain| chain.last_link(&mut { data }));
        black_box(link.expect("memory does not fail"));
    });
}
