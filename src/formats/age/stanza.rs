//! The parts of a header, and the traits of those who write and read them.

use base64ct::{Base64Unpadded, Encoding};

use super::error::Error;
use super::primitives::{FileKey, WRAPPED_LEN};
use crate::kernels::base64::{BYTES_PER_LINE, COLUMNS, decode_lines};
use crate::{Backend, Random};

pub(super) const SCRYPT: &str = "scrypt";
pub(super) const ROSTER: &str = "pqtool-roster";
pub(super) const SIGNED: &str = "pqtool-signed";

/// Someone to whom a file can be sealed.
pub trait Recipient {
    /// Encrypts `file_key` so that only the matching [`Identity`] recovers it.
    fn wrap_file_key(&self, file_key: &FileKey, random: &mut dyn Random) -> Result<Vec<Stanza>, Error>;
}

/// Something that may open a file.
pub trait Identity {
    /// The file key, or `None` if the stanza is someone else's. A malformed one of its own kind is an error.
    fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error>;
}

impl<T: Recipient + ?Sized> Recipient for &T {
    fn wrap_file_key(&self, file_key: &FileKey, random: &mut dyn Random) -> Result<Vec<Stanza>, Error> {
        T::wrap_file_key(self, file_key, random)
    }
}

impl<T: Identity + ?Sized> Identity for &T {
    fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
        T::unwrap_file_key(self, stanza)
    }
}

/// One entry of a header: as a rule, the file key wrapped for one recipient.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stanza {
    /// Words of printable ASCII, with single spaces between them.
    pub(super) line: String,
    pub(super) body: Vec<u8>,
}

impl Stanza {
    /// `kind` and each argument must be one word of printable ASCII.
    pub fn new(kind: &str, arguments: &[&str], body: Vec<u8>) -> Result<Self, Error> {
        let words = [&[kind], arguments].concat();
        check_words(words.iter().map(|word| word.as_bytes()))?;
        Ok(Self { line: words.join(" "), body })
    }

    /// Its first word, such as `pqtool/smaug-128`.
    pub fn kind(&self) -> &str {
        self.line.split_once(' ').map_or(&self.line, |(kind, _)| kind)
    }

    /// The words after the kind.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.line.split(' ').skip(1)
    }

    /// The bytes below the first line.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    pub(super) fn is_for_recipient(&self) -> bool {
        ![ROSTER, SIGNED].contains(&self.kind())
    }

    /// The arguments and the wrapped file key. Their count and length are checked before any secret is used.
    pub(super) fn parts<const N: usize>(&self) -> Result<([&str; N], &[u8; WRAPPED_LEN]), Error> {
        let arguments = Vec::from_iter(self.arguments().take(N + 1)).try_into();
        Ok((
            arguments.map_err(|_| Error::Header("a stanza has the wrong number of arguments"))?,
            self.body().try_into().map_err(|_| Error::Header("a stanza's body has the wrong length"))?,
        ))
    }
}

pub(super) fn check_words<'a>(mut words: impl Iterator<Item = &'a [u8]>) -> Result<(), Error> {
    // A word may be a whole ciphertext, and a loop that cannot end early is vectorised.
    let is_graphic = |word: &[u8]| word.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
    let printable = words.all(|word| !word.is_empty() && is_graphic(word));
    printable.then_some(()).ok_or(Error::Header("a stanza has an empty or unprintable argument"))
}

/// Decodes canonical unpadded base64, which must be public.
pub(super) fn decode_base64(text: &[u8]) -> Option<Vec<u8>> {
    // The kernel takes whole lines of armor.
    let (whole, rest) = text.as_chunks::<COLUMNS>();
    let mut lines = vec![[b'\n'; COLUMNS + 1]; whole.len()];
    lines.iter_mut().zip(whole).for_each(|(line, digits)| line[..COLUMNS].copy_from_slice(digits));
    let mut bytes = vec![[0; BYTES_PER_LINE]; whole.len()];
    let (count, _) = decode_lines(Backend::preferred(), lines.as_flattened(), &mut bytes);

    let last = &mut [0; BYTES_PER_LINE];
    let last = Base64Unpadded::decode(rest, last).ok()?;
    (count == whole.len()).then(|| [bytes.as_flattened(), last].concat())
}

pub(super) fn encode_base64(bytes: &[u8]) -> String {
    Base64Unpadded::encode_string(bytes)
}

pub(super) fn binary_argument(argument: &str, length: usize) -> Result<Vec<u8>, Error> {
    decode_base64(argument.as_bytes())
        .filter(|bytes| bytes.len() == length)
        .ok_or(Error::Header("a stanza's argument has the wrong length or is not canonical base64"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::testing::Inputs;

    #[test]
    fn base64_of_any_length_is_judged_as_the_library_does() {
        let inputs = &mut Inputs::new(1);
        for length in 1..300 {
            let bytes = Vec::from_iter((0..length).map(|_| inputs.any()));
            let mut text = encode_base64(&bytes).into_bytes();
            assert_eq!(decode_base64(&text), Some(bytes));
            for fault in *b"=\r\n-B" {
                let place = inputs.within(0..=text.len() as i64 - 1) as usize;
                let before = std::mem::replace(&mut text[place], fault);
                assert_eq!(
                    decode_base64(&text).as_deref(),
                    Base64Unpadded::decode(&text, &mut [0; 300]).ok()
                );
                text[place] = before;
            }
        }
    }
}
