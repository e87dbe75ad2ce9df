//! `pqtool bench`

use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool bench";

/// Measure the speed of every scheme
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(super) fn run(_args: Args, _session: &Session) -> Result<()> {
    Err(Error::failed("bench is not written yet"))
}
