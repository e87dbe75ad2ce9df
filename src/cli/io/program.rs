//! Another program's output as an input.

use std::ffi::OsString;
use std::io::{self, Read};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::cli::{Error, Result, system};

/// Its output ends only if the program succeeds, and gives an error otherwise.
///
/// If this is dropped early, the program finds its pipe closed, as in any pipeline.
pub(crate) struct Program {
    name: String,
    child: Child,
    output: ChildStdout,
}

impl Program {
    /// `words` are the program's name and its arguments.
    pub(crate) fn start(words: &[OsString]) -> Result<Self> {
        let (program, arguments) = words.split_first().ok_or_else(|| Error::usage("no program to run"))?;
        let name = program.display().to_string();
        let mut child =
            Command::new(program).args(arguments).stdout(Stdio::piped()).spawn().map_err(|error| {
                let error = Error::io(format!("cannot run '{name}'"), error);
                if name.contains(' ') {
                    error.hint("no shell is involved; for one, use --exec sh -c '...'")
                } else {
                    error
                }
            })?;
        let output = child.stdout.take().expect("its output is piped");
        system::widen_pipe(&output);
        Ok(Self { name, child, output })
    }
}

impl Read for Program {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.output.read(buffer)?;
        if length == 0 && !buffer.is_empty() {
            let status = self.child.wait()?;
            if !status.success() {
                return Err(Error::failed(format!(
                    "'{}' failed ({status}), so its output was not sealed",
                    self.name
                ))
                .into());
            }
        }
        Ok(length)
    }
}
