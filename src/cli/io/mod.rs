//! Reading, writing and talking to the user. Commands do none of it any other way.

mod destination;
mod input;
mod output;
mod program;
mod progress;
pub(crate) mod report;
pub(crate) mod terminal;

pub(crate) use destination::Destination;
pub(crate) use input::{Input, MAX_SMALL_FILE, read_small};
pub(crate) use output::{Content, Form, Output, print};
pub(crate) use program::Program;
pub(crate) use progress::Progress;
