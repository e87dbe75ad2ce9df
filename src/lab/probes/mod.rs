//! Ways in for the fuzzers and the constant-time checks. Not part of the public API.

pub mod fuzz;
pub mod taint;

/// What a key's scheme has expanded it to, for comparing with published vectors.
pub fn working_key(key: &crate::PrivateKey) -> &[u8] {
    key.operand()
}
