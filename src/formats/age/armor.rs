//! The text form of a sealed file: strict PEM, with white space allowed only around it.

use std::io::{self, BufRead, BufReader, IoSlice, Read, Write};

use base64ct::{Base64, Encoding};

use super::error::Error;
use super::intro::looks_sealed;
use crate::formats::processor;
use crate::kernels::Backend;
use crate::kernels::base64::{BYTES_PER_LINE, COLUMNS, LineBytes, decode_lines, encode_lines};

const BEGIN: &[u8] = b"-----BEGIN AGE ENCRYPTED FILE-----";
const END: &[u8] = b"-----END AGE ENCRYPTED FILE-----";
/// How much white space may stand before and after the armor, as in age.
const MAX_SPACE: usize = 1024;
pub(super) const READ_BUFFER: usize = 32 << 10;
/// The most that one write takes, which bounds the text that is held.
const MAX_WRITE: usize = 256 << 10;
/// How many lines are decoded ahead of a reader that does not offer room for them.
const LINES_AHEAD: usize = 16;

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
    backend: Backend,
    /// Bytes that do not yet fill a line.
    pending: Vec<u8>,
    /// Only `text_len` bytes count. It never shrinks, so that no write pays for zeroing it again.
    text: Vec<u8>,
    text_len: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(output: &'a mut (dyn Write + Send)) -> Self {
        let text = [BEGIN, b"\n"].concat();
        Self { output, backend: processor::backend(), pending: Vec::new(), text_len: text.len(), text }
    }

    fn push_lines(&mut self, bytes: &[LineBytes]) {
        let added = self.text_len..self.text_len + bytes.len() * (COLUMNS + 1);
        self.text_len = added.end;
        self.text.resize(self.text.len().max(added.end), 0);
        encode_lines(self.backend, bytes, self.text[added].as_chunks_mut().0);
    }

    fn push(&mut self, bytes: &[u8]) {
        let (head, bytes) = bytes.split_at(bytes.len().min(BYTES_PER_LINE - self.pending.len()));
        self.pending.extend_from_slice(head);
        if let Some(&line) = self.pending.as_array() {
            let (lines, rest) = bytes.as_chunks();
            self.push_lines(&[line]);
            self.push_lines(lines);
            rest.clone_into(&mut self.pending);
        }
    }

    pub(super) fn finish(self) -> io::Result<()> {
        let last_line =
            Base64::encode_string(&self.pending) + if self.pending.is_empty() { "" } else { "\n" };
        self.output.write_all(&[&self.text[..self.text_len], last_line.as_bytes(), END, b"\n"].concat())?;
        self.output.flush()
    }
}

impl Write for Writer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    /// Chunks and their tags go out in one write.
    fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
        let mut taken = 0;
        for piece in pieces {
            let length = piece.len().min(MAX_WRITE - taken);
            self.push(&piece[..length]);
            taken += length;
        }
        self.output.write_all(&self.text[..std::mem::take(&mut self.text_len)])?;
        Ok(taken)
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
    backend: Backend,
    expected: Expected,
    line: Vec<u8>,
    decoded: Vec<u8>,
    consumed: usize,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(input: BufReader<R>) -> Result<Self, Error> {
        let mut reader = Self {
            input,
            backend: processor::backend(),
            expected: Expected::DataOrEnd,
            line: Vec::new(),
            decoded: Vec::new(),
            consumed: 0,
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

    /// Decodes the full lines that have arrived, as far as they fit, and returns the length of their bytes.
    fn decode_full_lines(&mut self, room: &mut [u8]) -> usize {
        if self.expected != Expected::DataOrEnd {
            return 0;
        }
        let (lines, text_len) = decode_lines(self.backend, self.input.buffer(), room.as_chunks_mut().0);
        self.input.consume(text_len);
        lines * BYTES_PER_LINE
    }

    /// Waits for any one line. Only here is the end found, or a fault.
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

    fn refill(&mut self) -> Result<(), Error> {
        let mut ahead = [0; LINES_AHEAD * BYTES_PER_LINE];
        let length = self.decode_full_lines(&mut ahead);
        ahead[..length].clone_into(&mut self.decoded);
        self.consumed = 0;
        if length == 0 && self.expected != Expected::Nothing { self.decode_line() } else { Ok(()) }
    }
}

impl<R: Read> BufRead for Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.decoded.len() {
            self.refill().map_err(io::Error::other)?;
        }
        Ok(&self.decoded[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl<R: Read> Read for Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.consumed == self.decoded.len()
            && let length @ 1.. = self.decode_full_lines(buffer)
        {
            return Ok(length);
        }
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::testing::Inputs;

    /// Armor as an independent encoder makes it, with the line ends that `end` picks.
    fn armored(data: &[u8], mut end: impl FnMut() -> &'static str) -> Vec<u8> {
        let body = Base64::encode_string(data);
        let lines = [BEGIN].into_iter().chain(body.as_bytes().chunks(COLUMNS)).chain([END]);
        lines.flat_map(|line| [line, end().as_bytes()].concat()).collect()
    }

    fn data(inputs: &mut Inputs, length: usize) -> Vec<u8> {
        (0..length).map(|_| inputs.any()).collect()
    }

    #[test]
    fn the_text_does_not_depend_on_how_writes_are_cut() {
        let mut inputs = Inputs::new(1);
        for length in (0..200).chain([3 * MAX_WRITE]) {
            let (data, mut text) = (data(&mut inputs, length), Vec::new());
            let (mut writer, mut rest) = (Writer::new(&mut text), data.as_slice());
            while !rest.is_empty() {
                let offered = &rest[..inputs.within(0..=rest.len() as i64) as usize];
                let (first, second) = offered.split_at(inputs.within(0..=offered.len() as i64) as usize);
                rest = &rest[writer.write_vectored(&[first, second].map(IoSlice::new)).unwrap()..];
            }
            writer.finish().unwrap();
            assert!(text == armored(&data, || "\n"), "{length} bytes");
        }
    }

    /// What comes out before the end or a fault, and that fault.
    fn read(text: &[u8], buffer_len: usize, read_len: usize) -> (Vec<u8>, Option<String>) {
        let mut reader = Reader::new(BufReader::with_capacity(buffer_len, text)).unwrap();
        let (mut data, mut piece) = (Vec::new(), vec![0; read_len]);
        loop {
            match reader.read(&mut piece) {
                Ok(length @ 1..) => data.extend_from_slice(&piece[..length]),
                end => return (data, end.err().map(|error| error.to_string())),
            }
        }
    }

    /// A buffer of one byte never holds a full line, so it keeps the kernel out.
    #[test]
    fn whole_lines_at_once_read_as_one_at_a_time_whatever_the_damage() {
        let mut inputs = Inputs::new(2);
        for length in (0..2000).step_by(4) {
            let data = data(&mut inputs, length);
            let mut text = armored(&data, || if inputs.within(0..=3) == 0 { "\r\n" } else { "\n" });
            let [buffer_len, read_len] = [(); 2].map(|()| inputs.within(1..=1500) as usize);
            assert_eq!(read(&text, buffer_len, read_len), (data, None));

            let place = inputs.within(BEGIN.len() as i64 + 2..=text.len() as i64 - 1) as usize;
            let byte = b"=\r\n A-\xc1"[inputs.within(0..=6) as usize];
            match inputs.within(0..=2) {
                0 => text[place] = byte,
                1 => text.insert(place, byte),
                _ => text.truncate(place),
            }
            assert_eq!(read(&text, buffer_len, read_len), read(&text, 1, 1), "{length} bytes");
        }
    }
}
