//! age's test kit.
