//! Reading, writing and talking to the user. Commands do none of it any other way.

mod destination;
mod guard;
mod input;
mod output;
mod program;
mod progress;
mod replacement;
pub(crate) mod report;
mod screen;
pub(crate) mod terminal;
mod waiting;

pub(crate) use destination::Destination;
pub(crate) use input::{Input, read_small};
pub(crate) use output::{Content, Form, OldSecond, Output, print};
pub(crate) use program::Program;
pub(crate) use progress::Progress;
pub(crate) use replacement::{warn_if_mode_is_lost, warn_of_hard_links};
