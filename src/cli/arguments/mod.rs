//! The kinds of value that arguments have.

mod context;
mod keys;
mod scheme;
mod streams;

pub(crate) use context::Context;
pub(crate) use keys::{KeySource, ManyKeys, OneKey, SecretVariable, key_name};
pub(crate) use scheme::{BareScheme, SchemeParser};
pub(crate) use streams::{Sink, Source};
