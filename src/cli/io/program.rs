//! Another program's output as an input.

use std::ffi::OsString;
use std::io::{self, Read};
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::progress::Progress;
use super::waiting::read_or_interrupt;
use super::{report, screen};
use crate::cli::{Error, Result, Session, system};

/// Its output ends only if the program succeeds, and gives an error otherwise.
///
/// If this is dropped early, the program finds its pipe closed, as in any pipeline.
pub(crate) struct Program {
    name: String,
    child: Child,
    output: ChildStdout,
    /// The exit codes that count as success besides 0.
    accepted: Vec<u8>,
    /// Closes when the last of its messages has been passed on.
    relay: Option<Receiver<()>>,
}

impl Program {
    /// `words` are the program's name and its arguments.
    pub(crate) fn start(
        session: &Session,
        words: &[OsString],
        accepted: &[u8],
        progress: &Progress,
    ) -> Result<Self> {
        let (program, arguments) = words.split_first().ok_or_else(|| Error::usage("no program to run"))?;
        let name = program.display().to_string();
        let mut command = Command::new(program);
        command.args(arguments).stdout(Stdio::piped());
        session.secret_variables().for_each(|variable| _ = command.env_remove(variable));
        if progress.may_draw() {
            command.stderr(Stdio::piped());
        }
        let failure = |error| Error::io(format!("cannot run '{name}'"), error);
        let mut child = command.spawn().map_err(|error| match failure(error) {
            error if name.contains(' ') => {
                error.hint("no shell is involved; for one, use --exec sh -c '...'")
            }
            error => error,
        })?;
        let output = child.stdout.take().expect("its output is piped");
        system::widen_pipe(&output);
        let relay = child.stderr.take().map(relay).transpose().map_err(failure)?;
        Ok(Self { name, child, output, accepted: accepted.into(), relay })
    }

    fn conclude(&mut self) -> io::Result<()> {
        let (name, status) = (&self.name, self.child.wait()?);
        if let Some(relay) = self.relay.take() {
            // A daemon that it started may keep the stream open for good.
            let _ = relay.recv_timeout(Duration::from_secs(1));
        }
        match status.code().and_then(|code| u8::try_from(code).ok()) {
            Some(0) => {}
            Some(code) if self.accepted.contains(&code) => {
                report::warning(format!("'{name}' ended with status {code}, which --accept-status allows"));
            }
            code => {
                let failure =
                    Error::failed(format!("'{name}' failed ({status}), so its output was not sealed"));
                let hint =
                    code.map(|code| format!("if its output is still good then, pass --accept-status {code}"));
                return Err(hint.into_iter().fold(failure, Error::hint).into());
            }
        }
        Ok(())
    }
}

impl Read for Program {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = read_or_interrupt(&mut self.output, buffer)?;
        if length == 0 && !buffer.is_empty() {
            self.conclude()?;
        }
        Ok(length)
    }
}

/// Passes the program's messages on, so that the progress bar never lands inside one.
fn relay(mut messages: ChildStderr) -> io::Result<Receiver<()>> {
    let (running, ended) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (_running, mut piece) = (running, [0; 4096]);
        while let Ok(length @ 1..) = messages.read(&mut piece) {
            screen::write(&piece[..length]);
        }
    })?;
    Ok(ended)
}
