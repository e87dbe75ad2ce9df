//! The command line's one error type: what went wrong, what to try, and the exit code.

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

use super::echo;
use super::io::report;
use pqtool::formats::{self, age, signed};
use pqtool::keyring;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// The exit codes of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// The cryptography said no.
    Rejected = 1,
    Usage = 2,
    Failed = 3,
    /// What a shell reports for SIGPIPE, for systems without that signal.
    ClosedPipe = 141,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Error {
    status: Status,
    /// Empty if there is nothing more to say.
    message: String,
    hints: Vec<String>,
    /// The cause in a word for scripts, if it is not the usual one for the status.
    word: Option<&'static str>,
}

impl Error {
    fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string(), hints: Vec::new(), word: None }
    }

    pub(crate) fn rejected(message: impl Display) -> Self {
        Self::new(Status::Rejected, message)
    }

    pub(crate) fn usage(message: impl Display) -> Self {
        Self::new(Status::Usage, message)
    }

    pub(crate) fn failed(message: impl Display) -> Self {
        Self::new(Status::Failed, message)
    }

    pub(crate) fn already_reported(status: Status) -> Self {
        Self::new(status, "")
    }

    pub(crate) fn hint(mut self, hint: impl Display) -> Self {
        self.hints.push(hint.to_string());
        self
    }

    /// Says first what could not be done because of this.
    pub(crate) fn about(self, attempt: impl Display) -> Self {
        Self { message: format!("{attempt}: {}", self.message), ..self }
    }

    pub(crate) fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// Sets the `error` of a JSON verdict. These words are permanent.
    pub(crate) fn because(self, word: &'static str) -> Self {
        Self { word: Some(word), ..self }
    }

    pub(crate) fn word(&self) -> &'static str {
        self.word.unwrap_or(match self.status {
            Status::Rejected => "damaged",
            Status::Usage => "usage",
            Status::Failed | Status::ClosedPipe => "failed",
        })
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn report(&self) {
        if !self.message.is_empty() {
            report::error(&self.message);
        }
        self.hints.iter().for_each(report::hint);
    }

    /// A failure of the system. One of our own errors that had to pass through `Read` or `Write` comes back as it was.
    pub(crate) fn io(attempt: impl Display, error: io::Error) -> Self {
        match error.downcast() {
            Ok(ours) => ours,
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Self::already_reported(Status::ClosedPipe)
            }
            Err(error) => {
                let text = error.to_string();
                Self::failed(format!("{attempt}: {}", text.split(" (os error").next().unwrap_or(&text)))
            }
        }
    }

    /// `attempt` is such as "cannot use alice.key".
    pub(crate) fn format(attempt: impl Display, error: &formats::Error) -> Self {
        use formats::Error::*;
        let failure = Self::failed(format!("{attempt}: {error}"));
        match error {
            WrongPassphrase => failure.with_status(Status::Rejected),
            WorkFactor { needed, .. } => failure.hint(work_factor_hint(*needed)),
            Foreign(_) | ClassicRecipient | PluginRecipient(_) | UnknownOid(_) => failure.hint(
                "'pqtool schemes' lists the kinds of key that pqtool uses, and 'pqtool keygen' makes one",
            ),
            StrayText { .. } => failure.hint("in a list of keys, start other lines with '#'"),
            KeyLike { .. } => failure.hint("give each key as whole PEM or an age1... line, or start that line with '#'"),
            NotText { .. } => failure.hint(
                "PowerShell's >> appends UTF-16, and DER cannot be joined; join the output of 'pqtool convert' instead",
            ),
            PastedInList { .. } => failure.hint("put 'pqtool convert' of that line in its place, or another '#' in front"),
            NameBesideKey { .. } => failure.hint("keep the names in a file of their own, and give both files"),
            UnknownEncryption => failure.hint("convert it with 'openssl pkcs8 -topk8 -v2 aes-256-cbc -in OLD -out NEW'"),
            KeyHint { .. }
            | SchemeHint { .. }
            | NoEnd { .. }
            | NoBegin { .. }
            | BadBase64 { .. }
            | BadChecksum { .. }
            | CutDer => failure.hint("get a fresh copy of the whole file"),
            _ => failure,
        }
    }

    pub(crate) fn bad_signature(file: impl Display, cause: impl Display) -> Self {
        Self::rejected(format!("bad signature in {file}: {cause}")).because("bad-signature")
    }

    /// `file` is being signed, or holds a stamped signature or a signed stream.
    pub(crate) fn signed(file: impl Display, error: signed::Error) -> Self {
        use signed::Error::*;
        match error {
            Read(error) => Self::io(format!("cannot read {file}"), error),
            Write(error) => Self::io(format!("cannot write the data of {file}"), error),
            Key(_) | Field(_) => Self::failed(error),
            NotSigned => Self::rejected(format!("cannot verify {file}: {error}")).because("unsigned"),
            _ => Self::bad_signature(file, error),
        }
    }

    /// `attempt` is such as "cannot open photos.age".
    pub(crate) fn sealed(attempt: impl Display, error: age::Error) -> Self {
        let status = if error.is_bad_file() { Status::Rejected } else { Status::Failed };
        let failure = Self::new(status, format!("{attempt}: {error}"));
        match error {
            age::Error::Read(error) | age::Error::Write(error) => Self::io(attempt, error),
            age::Error::WorkFactor { found, .. } => failure.hint(work_factor_hint(found)),
            age::Error::Armor(_) => failure.hint(
                "if it is armor that was indented, quoted or rewrapped, 'pqtool convert' writes it clean",
            ),
            age::Error::Mangled(_) => failure.hint(
                "'pqtool convert' mends armor; copy a binary file again in binary mode, or seal with --armor",
            ),
            age::Error::Payload { damage: age::Damage::DecodedAsText, .. } => failure.hint(
                "copy it again in binary mode; 'pqtool seal --armor' writes files that survive as text",
            ),
            _ => failure,
        }
    }
}

fn work_factor_hint(needed: u64) -> String {
    format!(
        "if you trust the file, allow it with --max-work-factor {needed}; each step doubles time and memory"
    )
}

impl From<pqtool::Error> for Error {
    fn from(error: pqtool::Error) -> Self {
        Self::failed(error)
    }
}

impl From<keyring::Error> for Error {
    fn from(error: keyring::Error) -> Self {
        use keyring::Error::*;
        match error {
            NoHome => Self::failed(error).hint("set PQTOOL_HOME to the keyring's folder"),
            Missing(name) if echo::may_be_key(&name.to_string()) => {
                Self::failed(format!("the keyring has no key named {}", echo::WITHHELD))
            }
            Missing(_) => Self::failed(error).hint("'pqtool key list' shows its keys"),
            Exists(_) => Self::failed(error)
                .hint("choose another name, or move that key aside with 'pqtool key rename'"),
            Damaged { .. } => Self::failed(error).hint("mend it, or restore it from a backup"),
            Io { path, error } | Unreachable { path, error } => {
                Self::io(format!("cannot use the keyring at {}", path.display()), error)
            }
            _ => Self::failed(error),
        }
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The failures of a command that goes on after one.
#[derive(Default)]
pub(crate) struct Failures {
    worst: Option<Status>,
}

impl Failures {
    /// Reports an error at once.
    pub(crate) fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome
            .inspect_err(Error::report)
            .map_err(|error| self.worst = self.worst.max(Some(error.status)))
            .ok()
    }

    /// The highest exit code wins.
    pub(crate) fn finish(self) -> Result<()> {
        self.worst.map_or(Ok(()), |status| Err(Error::already_reported(status)))
    }
}
