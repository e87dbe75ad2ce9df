//! The `pqtool` command, run as a user would.
//!
//! Tests with `native_only` in their name set limits, measure costs or move gigabytes. Skip them under qemu.

#![cfg(unix)]

mod age_kit;
mod bench;
mod careless_keys;
mod careless_sealing;
mod docs;
mod edit;
mod examples;
mod faults;
mod injection;
mod inspect;
mod keyring;
mod keys;
mod known_answers;
mod limits;
mod manual;
mod ntru_plus;
mod output;
mod pairings;
mod passphrases;
mod plugin;
mod revocation;
mod samples;
mod sealing;
mod secrets;
mod signed_sealing;
mod signing;
mod stamps;
mod stored;
mod support;
mod teams;
#[allow(dead_code)]
#[path = "../library/support.rs"]
mod vectors;
mod with_age;
mod with_openssl;
mod writers;
