//! `pqtool selftest`

use crate::cli::{Error, Result, Session};

const EXAMPLES: &str = "\
Examples:
  pqtool selftest";

/// Check known answers on every back end
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(super) fn run(_args: Args, _session: &Session) -> Result<()> {
    Err(Error::failed("selftest is not written yet"))
}
