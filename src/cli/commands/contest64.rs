//! `pqtool contest64`

use clap::{ValueEnum, ValueHint};
use zeroize::Zeroizing;

use crate::cli::arguments::{Sink, Source};
use crate::cli::io::{self, Content, Form, Output};
use crate::cli::{Error, Result, Session};
use pqtool::formats;
use pqtool::lab::papers::contest64;

const EXAMPLES: &str = "\
Examples:
  echo 0001020304050607 > toy.hex
  printf 12345678 | pqtool contest64 encrypt --insecure --key-file toy.hex -o c
  pqtool contest64 decrypt --insecure --key-file toy.hex c";

/// Run a contest's toy cipher, which protects nothing
///
/// This is the cipher of the 2024 Korean cryptanalysis contest, a speed exercise. Its key has 64
/// bits, its nonce is a constant and its tag does not depend on the key. It takes 0 to 248 bytes
/// in multiples of 8, and writes the ciphertext followed by an 8-byte tag.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// What to do
    #[arg(value_enum)]
    direction: Direction,

    /// Confirm that the cipher is not meant to protect anything
    #[arg(long)]
    insecure: bool,

    /// The key: 8 bytes, or 16 hex digits
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    key_file: Source,

    /// Write to this file
    #[arg(short, long, value_name = "OUT", default_value = "-", value_hint = ValueHint::FilePath)]
    output: Sink,

    /// The message, or the ciphertext with its tag
    #[arg(value_name = "IN", default_value = "-", value_hint = ValueHint::FilePath)]
    input: Source,
}

#[derive(Clone, Copy, ValueEnum)]
enum Direction {
    Encrypt,
    Decrypt,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    if !args.insecure {
        return Err(Error::usage("contest64 protects nothing: its key has 64 bits, its nonce is fixed and anyone can forge its tag")
            .hint("use 'pqtool seal' to protect data, or pass --insecure to study it"));
    }
    let readings = formats::bare_readings(&io::read_small(&args.key_file)?);
    let key = readings.iter().find_map(|raw| <&[u8; 8]>::try_from(raw.as_slice()).ok());
    let key = key.ok_or_else(|| {
        Error::failed(format!("{} has the wrong length: the key is 8 bytes, or 16 hex digits", args.key_file))
    })?;
    let input = io::read_small(&args.input)?;
    let (outcome, content, lengths) = match args.direction {
        Direction::Encrypt => {
            (contest64::encrypt(session.backend, key, &input), Content::Public(Form::Binary), "0 to 248")
        }
        Direction::Decrypt => {
            (contest64::decrypt(session.backend, key, &input), Content::Secret(Form::Unknown), "8 to 256")
        }
    };
    let bytes = outcome.map(Zeroizing::new).map_err(|error| match error {
        contest64::Error::Length => Error::failed(format!(
            "{} has {} bytes; its length must be {lengths}, in multiples of 8",
            args.input,
            input.len()
        )),
        contest64::Error::Tag => Error::rejected(format!("{} is damaged: its tag is wrong", args.input)),
    })?;
    Output::create(session, &args.output, content)?.finish(&bytes)
}
