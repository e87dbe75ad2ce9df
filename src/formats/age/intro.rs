//! Telling a sealed file by its first line.

pub(super) const FORMAT_NAME: &[u8] = b"age-encryption.org/";

/// Whether a file that starts with these bytes is a sealed file, or was one before a text conversion.
pub fn looks_sealed(start: &[u8]) -> bool {
    let letters: Vec<u8> = start.iter().take(2048).copied().filter(u8::is_ascii_graphic).collect();
    letters.starts_with(FORMAT_NAME) || letters.starts_with(b"-----BEGINAGEENCRYPTEDFILE-----")
}
