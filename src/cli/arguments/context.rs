//! `--context`

use std::ffi::OsString;

use clap::builder::{OsStringValueParser, TypedValueParser, ValueParser, ValueParserFactory};

/// The context of a signature or a key exchange.
#[derive(Clone, Default)]
pub(crate) struct Context(pub(crate) Vec<u8>);

impl ValueParserFactory for Context {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let check = |text: OsString| match text.len() {
            ..=255 => Ok(Self(text.into_encoded_bytes())),
            length => Err(format!("a context has at most 255 bytes, and this one has {length}")),
        };
        OsStringValueParser::new().try_map(check).into()
    }
}
