//! The command line.

mod arguments;
mod commands;
mod definition;
mod echo;
mod error;
mod io;
mod key_form;
mod known_keys;
mod load;
#[cfg(test)]
mod manual;
mod passphrase;
mod secret_output;
mod session;
mod signatures;
mod system;
mod usage;
mod wording;

use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use clap::FromArgMatches;
use clap::error::ErrorKind;

use commands::Command;
use definition::{GlobalOptions, definition, definition_for};
use error::{Error, Result};
use pqtool::{Backend, formats};
use session::Session;

/// Runs the command that the arguments name.
pub(crate) fn main() -> ExitCode {
    system::prepare_process();
    match run(std::env::args_os().collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.report();
            error.status().into()
        }
    }
}

fn run(arguments: Vec<OsString>) -> Result<()> {
    refuse_private_keys(&arguments)?;
    if arguments.len() < 2 {
        return Err(usage::overview());
    }
    // Freeing its hundreds of parts would take a fiftieth of a short run.
    let mut parser = ManuallyDrop::new(definition_for(&arguments));
    let mut matches = match parser.try_get_matches_from_mut(arguments) {
        Ok(matches) => matches,
        Err(outcome) => return conclude(outcome),
    };
    io::report::set_quiet(GlobalOptions::from_arg_matches_mut(&mut matches).map_err(Error::usage)?.quiet);
    let session = Session::new(chosen_backend()?, definition, &matches)?;
    Command::from_arg_matches_mut(&mut matches).map_err(Error::usage)?.run(&session)
}

/// Ends a run in which clap has the last word: help, the version or a usage error.
fn conclude(mut outcome: clap::Error) -> Result<()> {
    if outcome.kind() == ErrorKind::DisplayVersion {
        return io::print(format!(
            "pqtool {} (back end: {})\n",
            env!("CARGO_PKG_VERSION"),
            chosen_backend()?
        ));
    }
    usage::mend(&mut outcome);
    let printed = outcome.print();
    if outcome.use_stderr() {
        return Err(Error::already_reported(error::Status::Usage));
    }
    printed.map_err(|error| Error::io("cannot write to standard output", error))
}

/// A key that is typed where its file's name belongs must not come back in an error message.
fn refuse_private_keys(arguments: &[OsString]) -> Result<()> {
    /// Fewer bytes hold no key, and searching every flag would slow each start.
    const SHORTEST: usize = "AGE-SECRET-KEY-1".len();
    let ours = arguments.iter().take_while(|argument| *argument != "--exec");
    let mut long = ours.map(|argument| argument.as_encoded_bytes()).filter(|bytes| bytes.len() >= SHORTEST);
    if long.any(formats::holds_private_key) {
        return Err(Error::failed("an argument is a private key, and other users can see arguments")
            .hint("name the key's file, or give '-' and pipe the key in; -p and -r take public keys"));
    }
    Ok(())
}

/// The back end that `PQTOOL_BACKEND` forces, or else the fastest.
fn chosen_backend() -> Result<Backend> {
    let Some(name) = std::env::var_os("PQTOOL_BACKEND").filter(|name| !name.is_empty()) else {
        return Ok(Backend::detect());
    };
    let name = name.to_string_lossy();
    Backend::by_name(&name).ok_or_else(|| {
        let available: Vec<_> = Backend::available().map(Backend::name).collect();
        Error::failed(format!("PQTOOL_BACKEND asks for '{name}', a back end that this CPU does not run"))
            .hint(format!("unset it, or choose {}", available.join(" or ")))
    })
}
