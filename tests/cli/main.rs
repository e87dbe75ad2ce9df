//! The `pqtool` command, run as a user would.
//!
//! Tests with `native_only` in their name measure memory or move gigabytes. Skip them under qemu.

#![cfg(unix)]

mod age_kit;
mod bench;
mod docs;
mod stored;
mod support;
