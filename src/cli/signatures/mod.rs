//! Who wrote it: what `sign`, `verify`, `seal --sign` and `open --from` share.

mod author;
mod detached;
mod proof;
mod sealed;
mod trust;
mod verdicts;

pub(crate) use author::{Author, Comment, signature_beside};
pub(crate) use detached::verify_detached;
pub(crate) use proof::Proof;
pub(crate) use sealed::{SignOptions, warn_of_stale_signature};
pub(crate) use trust::Trust;
pub(crate) use verdicts::Verdicts;
