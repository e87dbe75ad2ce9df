//! Messages on standard error.

use std::fmt::Display;
use std::io::stderr;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use pqtool::formats::disturbs_display;
use textwrap::{Options, WordSplitter};

use super::screen;
pub(crate) use super::screen::set_quiet;

pub(crate) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
}

pub(crate) fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

pub(crate) fn hint(message: impl Display) {
    labelled("hint", AnsiColor::Cyan, message);
}

/// Says what was done, unless `--quiet` was given.
pub(crate) fn note(message: impl Display) {
    if !screen::is_quiet() {
        line(printable(message));
    }
}

/// Whether a character could command a terminal, forge a line, or change the direction of text.
pub(crate) fn needs_escape(c: char) -> bool {
    disturbs_display(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
}

/// Text from a file or a file's name, with those characters spelled out.
pub(crate) fn printable(text: impl Display) -> String {
    let escape = |c: char| if needs_escape(c) { c.escape_default().collect() } else { c.to_string() };
    text.to_string().chars().map(escape).collect()
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    // Making the stream also has a Windows console accept colours, if it can.
    let in_colour = AutoStream::auto(stderr()).current_choice() == ColorChoice::AlwaysAnsi;
    let style = if in_colour { colour.on_default().bold() } else { Style::new() };
    line(format!("pqtool: {style}{label}:{style:#} {}", printable(message)));
}

/// A terminal gets it broken between words, and a log as one line.
fn line(mut text: String) {
    if let Some((width, _)) = terminal_size::terminal_size_of(stderr()) {
        let options = Options::new(width.0.into()).subsequent_indent("  ");
        text = textwrap::fill(&text, options.break_words(false).word_splitter(WordSplitter::NoHyphenation));
    }
    screen::write((text + "\n").as_bytes());
}
