//! The options of the commands that put out a shared secret.

use clap::{Args, ValueEnum, ValueHint};
use pqtool::SharedSecret;
use pqtool::formats::{SecretBytes, base64_line, hex_line};

use super::arguments::Sink;
use super::io::{Content, Form};

/// Where a shared secret goes, and in which form.
#[derive(Args)]
pub(crate) struct SecretOutput {
    /// Write the secret to this file, with mode 0600
    #[arg(short, long, value_name = "SECRET", default_value = "-", value_hint = ValueHint::FilePath)]
    pub(crate) output: Sink,

    /// The form of the secret; base64 suits WireGuard
    #[arg(long, value_enum, default_value_t = SecretFormat::Hex)]
    format: SecretFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SecretFormat {
    Hex,
    Base64,
    Raw,
}

impl SecretOutput {
    pub(crate) fn content(&self) -> Content {
        Content::Secret(Form::binary_if(self.format == SecretFormat::Raw))
    }

    pub(crate) fn encode(&self, secret: &SharedSecret) -> SecretBytes {
        match self.format {
            SecretFormat::Hex => hex_line(secret.as_bytes()),
            SecretFormat::Base64 => base64_line(secret.as_bytes()),
            SecretFormat::Raw => secret.as_bytes().to_vec().into(),
        }
    }
}
