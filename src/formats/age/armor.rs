//! The text form of a sealed file: strict PEM, with white space allowed only around it.

use std::io::{self, BufRead, BufReader, Read, Write};

use base64ct::{Base64, Encoding};

use super::error::Error;
use super::intro::looks_sealed;

const BEGIN: &[u8] = b"-----BEGIN AGE ENCRYPTED FILE-----";
const END: &[u8] = b"-----END AGE ENCRYPTED FILE-----";
const COLUMNS: usize = 64;
const BYTES_PER_LINE: usize = 48;
/// How much white space may stand before and after the armor, as in age.
const MAX_SPACE: usize = 1024;
pub(super) const READ_BUFFER: usize = 32 << 10;

/// Whether the first byte of `input` is one that only an armored file can start with.
pub(super) fn may_start(input: &mut dyn BufRead) -> Result<bool, Error> {
    loop {
        match input.fill_buf() {
            Ok(start) => {
                return Ok(start.first().is_some_and(|&byte| byte == b'-' || byte.is_ascii_whitespace()));
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::Read(error)),
        }
    }
}

pub(super) struct Writer<'a> {
    output: &'a mut (dyn Write + Send),
    /// Bytes that do not yet fill a line.
    pending: Vec<u8>,
    text: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(output: &'a mut (dyn Write + Send)) -> Self {
        Self { output, pending: Vec::new(), text: [BEGIN, b"\n"].concat() }
    }

    fn encode_pending(&mut self, length: usize) {
        let mut line = [0; COLUMNS];
        for bytes in self.pending[..length].chunks(BYTES_PER_LINE) {
            self.text.extend_from_slice(Base64::encode(bytes, &mut line).expect("a line fits").as_bytes());
            self.text.push(b'\n');
        }
        self.pending.drain(..length);
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.encode_pending(self.pending.len());
        self.output.write_all(&[&self.text, END, b"\n"].concat())?;
        self.output.flush()
    }
}

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        self.encode_pending(self.pending.len() - self.pending.len() % BYTES_PER_LINE);
        self.output.write_all(&self.text)?;
        self.text.clear();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

/// What the next line may be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    DataOrEnd,
    /// A short line came before, and only the last line may be short.
    End,
    Nothing,
}

pub(super) struct Reader<R> {
    input: BufReader<R>,
    expected: Expected,
    line: Vec<u8>,
    decoded: Vec<u8>,
    consumed: usize,
    /// Held back until the bytes decoded before it have been read.
    failure: Option<Error>,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(input: BufReader<R>) -> Result<Self, Error> {
        let mut reader = Self {
            input,
            expected: Expected::DataOrEnd,
            line: Vec::new(),
            decoded: Vec::new(),
            consumed: 0,
            failure: None,
        };
        let mut skipped = 0;
        while reader.line.trim_ascii().is_empty() && skipped <= MAX_SPACE {
            let length = reader.read_line()?;
            if length == 0 {
                break;
            }
            skipped += length;
        }
        match reader.line.as_slice() {
            BEGIN => Ok(reader),
            line if looks_sealed(line) => Err(Error::Armor("the BEGIN line is indented or malformed")),
            _ => Err(Error::NotSealed),
        }
    }

    /// Reads a line without its LF or CRLF, and returns how many bytes it took.
    fn read_line(&mut self) -> Result<usize, Error> {
        self.line.clear();
        let length = (&mut self.input)
            .take(MAX_SPACE as u64)
            .read_until(b'\n', &mut self.line)
            .map_err(Error::Read)?;
        self.line.pop_if(|byte| *byte == b'\n');
        self.line.pop_if(|byte| *byte == b'\r');
        Ok(length)
    }

    fn decode_line(&mut self) -> Result<(), Error> {
        let length = self.read_line()?;
        if self.line == END {
            self.expected = Expected::Nothing;
            return self.check_tail();
        }
        if length == self.line.len() && length <= COLUMNS {
            return Err(Error::Armor("it was cut short before its END line"));
        }
        if self.expected == Expected::End {
            return Err(Error::Armor("a short line is not followed by the END line"));
        }
        let mut bytes = [0; BYTES_PER_LINE];
        let bytes = Base64::decode(&self.line, &mut bytes).ok().filter(|bytes| !bytes.is_empty());
        let bytes = bytes
            .ok_or(Error::Armor("a line is not canonical base64 in 64 columns, as if it was reformatted"))?;
        self.decoded.extend_from_slice(bytes);
        if bytes.len() < BYTES_PER_LINE {
            self.expected = Expected::End;
        }
        Ok(())
    }

    fn check_tail(&mut self) -> Result<(), Error> {
        let mut tail = Vec::new();
        (&mut self.input).take(MAX_SPACE as u64 + 1).read_to_end(&mut tail).map_err(Error::Read)?;
        if tail.len() > MAX_SPACE || !tail.trim_ascii().is_empty() {
            return Err(Error::Armor("it was extended: extra data follows the END line"));
        }
        Ok(())
    }

    /// Decodes one line, then as many more as need no waiting for input.
    fn refill(&mut self) -> Result<(), Error> {
        self.decoded.clear();
        self.consumed = 0;
        while self.expected != Expected::Nothing
            && (self.decoded.is_empty() || self.input.buffer().len() > COLUMNS + 1)
        {
            self.decode_line()?;
        }
        Ok(())
    }
}

impl<R: Read> BufRead for Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.decoded.len() && self.failure.is_none() {
            self.failure = self.refill().err();
        }
        match self.failure.take_if(|_| self.consumed == self.decoded.len()) {
            Some(failure) => Err(io::Error::other(failure)),
            None => Ok(&self.decoded[self.consumed..]),
        }
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl<R: Read> Read for Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
