//! Messages on standard error.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::builder::styling::{AnsiColor, Style};

use super::progress;
use pqtool::formats::disturbs_display;

static QUIET: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Relaxed);
}

pub(super) fn is_quiet() -> bool {
    QUIET.load(Relaxed)
}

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
    if !is_quiet() {
        line(wrapped(0, &printable(message)));
    }
}

/// Text from a file or a file's name, made unable to command a terminal or to forge a line.
pub(crate) fn printable(text: impl Display) -> String {
    let escape = |c: char| if disturbs_display(c) { c.escape_default().collect() } else { c.to_string() };
    text.to_string().chars().map(escape).collect()
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let in_colour = stderr().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    let style = if in_colour { colour.on_default().bold() } else { Style::new() };
    let column = "pqtool: ".len() + label.len() + ": ".len();
    line(format!("pqtool: {style}{label}:{style:#} {}", wrapped(column, &printable(message))));
}

/// Breaks `text`, which starts at `column`, between words on a terminal. A log gets it as one line.
fn wrapped(mut column: usize, text: &str) -> String {
    const INDENT: &str = "  ";
    let width = terminal_size::terminal_size_of(stderr()).map_or(usize::MAX, |(width, _)| width.0.into());
    let mut lines = String::new();
    for word in text.split_inclusive(' ') {
        if !lines.is_empty() && column + word.trim_end().chars().count() > width {
            lines = format!("{}\n{INDENT}", lines.trim_end());
            column = INDENT.len();
        }
        lines += word;
        column += word.chars().count();
    }
    lines + "\n"
}

fn line(text: String) {
    // If standard error fails, there is nowhere left to say so.
    let _ = progress::paused(|| stderr().write_all(text.as_bytes()));
}
