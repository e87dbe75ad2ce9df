//! The line that a progress bar is drawn on.

use std::io::{self, Write, stderr};

use indicatif::TermLike;

use pqtool::files;

/// It is redrawn with carriage returns alone, so it works whatever `TERM` says.
#[derive(Debug)]
pub(super) struct StatusLine;

impl TermLike for StatusLine {
    /// Filling the last column would make some terminals wrap.
    fn width(&self) -> u16 {
        files::terminal_width().unwrap_or(80).max(2) - 1
    }

    /// A bar that would need more lines is not drawn.
    fn height(&self) -> u16 {
        1
    }

    fn clear_line(&self) -> io::Result<()> {
        self.write_str(&format!("\r{}\r", " ".repeat(self.width().into())))
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        stderr().write_all(text.as_bytes())
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.write_str(&format!("{text}\n"))
    }

    fn flush(&self) -> io::Result<()> {
        Ok(())
    }

    // On one line, the cursor has nowhere to go.
    fn move_cursor_up(&self, _lines: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_down(&self, _lines: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_left(&self, _columns: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_right(&self, _columns: usize) -> io::Result<()> {
        Ok(())
    }
}
