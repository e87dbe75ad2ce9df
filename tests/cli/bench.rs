//! `pqtool bench` and `pqtool selftest`.
