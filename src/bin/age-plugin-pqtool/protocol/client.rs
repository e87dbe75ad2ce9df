//! The two phases of a conversation: the client says all that it has, and then answers our commands one by one.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};

use super::message::{self, Message, Reader, malformed};
use pqtool::PrivateKey;
use pqtool::formats::{SecretBytes, disturbs_display};

pub(super) struct Client<'a> {
    reader: Reader<'a>,
    output: &'a mut dyn Write,
    /// A client may hang up once it has an error to show.
    has_error: bool,
}

impl<'a> Client<'a> {
    pub(super) fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Self {
        Self { reader: Reader::new(input), output, has_error: false }
    }

    /// Runs a state machine, and ends the second phase.
    pub(super) fn converse(mut self, run: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        match run(&mut self).and_then(|()| self.send("done", &[])) {
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                // Clients hide standard error. No answer is awaited from one that is out of step.
                let _ = self.send("error internal", error.to_string().as_bytes());
                Err(error)
            }
            Err(error)
                if self.has_error
                    && matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof) =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// The next command of the first phase.
    pub(super) fn next_command(&mut self) -> io::Result<Option<Message>> {
        let message = self.reader.next_message()?;
        match message.words()[..] {
            ["done"] if message.body.is_empty() => Ok(None),
            ["done", ..] => Err(malformed("'done' takes nothing")),
            _ => Ok(Some(message)),
        }
    }

    /// A command that the client has to accept.
    pub(super) fn deliver(&mut self, line: &str, body: &[u8]) -> io::Result<()> {
        let command = line.split(' ').next().unwrap_or_default();
        self.request(line, body)?
            .map(drop)
            .ok_or_else(|| io::Error::other(format!("the age client refused '{command}'")))
    }

    /// `cause` is `internal`, or the kind and index of what is at fault.
    pub(super) fn report(&mut self, cause: &str, error: impl Display) -> io::Result<()> {
        self.has_error = true;
        self.request(&format!("error {cause}"), &printable(error)).map(drop)
    }

    /// Shows `text` to the user, if the client can.
    pub(super) fn show(&mut self, text: impl Display) -> io::Result<()> {
        self.request("msg", &printable(text)).map(drop)
    }

    pub(super) fn warn_of_weakness(&mut self, name: impl Display, key: &PrivateKey) -> io::Result<()> {
        key.weakness()
            .map_or(Ok(()), |reason| self.show(format!("{name} is a weak key, so replace it: {reason}")))
    }

    /// The user's answer, if the client can ask.
    pub(super) fn ask_secretly(&mut self, prompt: impl Display) -> io::Result<Option<SecretBytes>> {
        self.request("request-secret", &printable(prompt))
    }

    /// The body of an `ok`.
    fn request(&mut self, line: &str, body: &[u8]) -> io::Result<Option<SecretBytes>> {
        self.send(line, body)?;
        let answer = self.reader.next_message()?;
        match answer.words()[0] {
            "ok" => Ok(Some(answer.body)),
            "fail" | "unsupported" => Ok(None),
            _ => Err(malformed("an answer is 'ok', 'fail' or 'unsupported'")),
        }
    }

    fn send(&mut self, line: &str, body: &[u8]) -> io::Result<()> {
        self.output.write_all(&message::encode(line, body))?;
        self.output.flush()
    }
}

/// Clients put our text on a terminal as it is, and some of it comes from files.
fn printable(text: impl Display) -> Vec<u8> {
    text.to_string().replace(disturbs_display, "?").into_bytes()
}
