//! The `pqtool` command, run as a user would.
