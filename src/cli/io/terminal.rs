//! Questions to the user, who is at the terminal whatever the standard streams are.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use super::{report, screen};
use crate::cli::system::{self, TERMINAL_INPUT, TERMINAL_OUTPUT};
use crate::cli::{Error, Result};
use pqtool::formats::SecretBytes;

pub(crate) fn exists() -> bool {
    File::open(TERMINAL_INPUT).is_ok()
}

fn failure(error: io::Error) -> Error {
    Error::io("cannot read an answer from the terminal", error)
}

/// Reads a line without showing it.
pub(crate) fn ask_secretly(prompt: &str) -> Result<SecretBytes> {
    // The library prompts before it turns the echo off, so a quick answer would show.
    let ask = || rpassword::prompt_password(format!("{}: ", report::printable(prompt)));
    let answer = screen::without_bar(|| system::without_echo(ask));
    answer.map(|text| text.into_bytes().into()).map_err(failure)
}

/// Anything but yes is no.
pub(crate) fn confirm(question: &str) -> Result<bool> {
    let ask = || {
        write!(File::options().write(true).open(TERMINAL_OUTPUT)?, "{question} [y/N] ")?;
        let mut answer = String::new();
        BufReader::new(File::open(TERMINAL_INPUT)?).read_line(&mut answer)?;
        Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
    };
    screen::without_bar(ask).map_err(failure)
}
