//! The user's editor.

use std::env;
use std::ffi::OsString;

use crate::cli::arguments::Source;
use crate::cli::{Error, Result, Session, system};

/// A line for the shell, to which the file's name is added.
pub(super) struct Editor(OsString);

impl Editor {
    /// A blank variable counts as unset: the shell would run the text itself.
    pub(super) fn chosen() -> Result<Self> {
        let mut lines = ["VISUAL", "EDITOR"].into_iter().filter_map(env::var_os);
        lines.find(|line| !line.as_encoded_bytes().trim_ascii().is_empty()).map(Self).ok_or_else(|| {
            Error::usage("neither VISUAL nor EDITOR names an editor")
                .hint("set one, as in EDITOR=nano; an editor with a window must wait, as in 'code --wait'")
        })
    }

    pub(super) fn run(&self, session: &Session, text: &Source) -> Result<()> {
        let (name, mut command) =
            (self.0.display(), system::shell_command(&self.0, session.path_to_change(text)?));
        session.secret_variables().for_each(|variable| _ = command.env_remove(variable));
        match system::run_in_foreground(&mut command) {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(Error::failed(format!("the editor '{name}' failed ({status})"))),
            Err(error) => Err(Error::io(format!("cannot run the editor '{name}'"), error)),
        }
    }
}
