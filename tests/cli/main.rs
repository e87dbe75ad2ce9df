//! The `pqtool` command, run as a user would.
//!
//! Tests with `native_only` in their name set limits, measure costs or move gigabytes. Skip them under qemu.

#![cfg(unix)]

mod age_kit;
mod bench;
mod docs;
mod faults;
mod inspect;
mod keyring;
mod keys;
mod limits;
mod manual;
mod output;
mod pairings;
mod passphrases;
mod samples;
mod sealing;
mod secrets;
mod signing;
mod stored;
mod support;
mod with_age;
mod with_openssl;
