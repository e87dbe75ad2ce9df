//! Revoked keys.
