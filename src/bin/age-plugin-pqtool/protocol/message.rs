//! The protocol's messages. They have the syntax of a header's stanzas, but carry keys and passphrases, so
//! they are wiped, and only the class of each byte steers the parser.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use base64ct::{Base64Unpadded, Encoding};
use zeroize::Zeroizing;

use pqtool::formats::SecretBytes;

const COLUMNS: usize = 64;
/// Holds any message with one key or ciphertext.
const USUAL_LEN: usize = 16 << 10;
/// A stanza that fills the largest header, and the command before it.
const MAX_LEN: usize = (2 << 20) + 64;

pub(super) fn malformed(fault: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("the age client sent a malformed message: {fault}"))
}

pub(crate) struct Message {
    /// Words of printable ASCII, with single spaces between them.
    line: Zeroizing<String>,
    pub(crate) body: SecretBytes,
}

impl Message {
    /// The command and its arguments.
    pub(crate) fn words(&self) -> Vec<&str> {
        self.line.split(' ').collect()
    }
}

pub(crate) fn encode(line: &str, body: &[u8]) -> SecretBytes {
    let digits = Zeroizing::new(Base64Unpadded::encode_string(body));
    let (full_lines, last) = digits.as_bytes().as_chunks::<COLUMNS>();
    let lines = full_lines.iter().map(|line| &line[..]).chain([last]).flat_map(|line| [line, b"\n"]);
    Vec::from_iter([b"-> ", line.as_bytes(), b"\n"].into_iter().chain(lines)).concat().into()
}

pub(crate) struct Reader<'a> {
    input: &'a mut dyn Read,
    buffer: SecretBytes,
    /// What has been read into `buffer`, from the start of the next message.
    unparsed: Range<usize>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(input: &'a mut dyn Read) -> Self {
        Self { input, buffer: vec![0; USUAL_LEN].into(), unparsed: 0..0 }
    }

    /// Waits for no byte past the message, since the client may be waiting for an answer.
    pub(crate) fn next_message(&mut self) -> io::Result<Message> {
        let first = self.line_at(0)?;
        let line = self.pending()[first.clone()].strip_prefix(b"-> ");
        let line = line.ok_or_else(|| malformed("it does not start with '-> '"))?;
        if line
            .split(|&byte| byte == b' ')
            .any(|word| word.is_empty() || !word.iter().all(u8::is_ascii_graphic))
        {
            return Err(malformed("it has an empty or unprintable word"));
        }
        let line = Zeroizing::new(String::from_utf8_lossy(line).into_owned());

        let mut last = self.line_at(first.end + 1)?;
        while last.len() == COLUMNS {
            last = self.line_at(last.end + 1)?;
        }
        if last.len() > COLUMNS {
            return Err(malformed("a line of its body is too long"));
        }
        let lines = self.pending()[first.end + 1..last.end].chunks(COLUMNS + 1);
        let mut body =
            SecretBytes::new(Vec::from_iter(lines.map(|line| &line[..line.len().min(COLUMNS)])).concat());
        let digits = body.clone();
        let decoded = Base64Unpadded::decode(&digits, &mut body);
        let length = decoded.map_err(|_| malformed("its body is not canonical base64"))?.len();
        body.truncate(length);
        self.unparsed.start += last.end + 1;
        Ok(Message { line, body })
    }

    fn pending(&self) -> &[u8] {
        &self.buffer[self.unparsed.clone()]
    }

    /// The line that starts this far into the message, without its end.
    fn line_at(&mut self, offset: usize) -> io::Result<Range<usize>> {
        let mut searched = offset;
        loop {
            if let Some(length) = self.pending()[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(offset..searched + length);
            }
            searched = self.pending().len();
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        let length = self.unparsed.len();
        if length == MAX_LEN {
            return Err(malformed("it is longer than 2 MiB"));
        } else if length == self.buffer.len() {
            // Growing in place would leave a copy behind.
            self.buffer = [&self.buffer[..], &vec![0; length.min(MAX_LEN - length)]].concat().into();
        } else if self.unparsed.end == self.buffer.len() {
            self.buffer.copy_within(self.unparsed.clone(), 0);
            self.unparsed = 0..length;
        }
        self.unparsed.end += match self.input.read(&mut self.buffer[self.unparsed.end..]) {
            Ok(0) => {
                return Err(io::Error::new(
                    ErrorKind::UnexpectedEof,
                    "the age client stopped before it was done",
                ));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => 0,
            read => read?,
        };
        Ok(())
    }
}
