//! Stamped signatures and signed streams.
