//! A key that was typed in place of its file's name must not come back in a message.

/// What messages say instead.
pub(crate) const WITHHELD: &str = "(an argument that looks like a key, not shown)";

/// Whether `text` has a word that could spell 32 secret bytes in base64, hex or Bech32.
pub(crate) fn may_be_key(text: &str) -> bool {
    let is_public = text.starts_with("SHA256:") || text.starts_with("age1");
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
    let could_spell_key = |word: &str| {
        // Paths are made of base64's characters too, but have short parts and few capitals.
        let capitals = word.bytes().filter(u8::is_ascii_uppercase).count();
        (word.len() >= 43 && 6 * capitals >= word.len()) || word.split('/').any(|part| part.len() >= 43)
    };
    let is_spaced_hex = || {
        text.bytes().filter(u8::is_ascii_hexdigit).count() >= 64
            && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte.is_ascii_whitespace() || byte == b':')
    };
    !is_public && (words.any(could_spell_key) || is_spaced_hex())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_told_from_paths() {
        let base64 = "q83vEjRWeJ/rze8SNFZ4kKvN7xI0VniQq8+vEjRWeJA=";
        for key in [base64, &"0f".repeat(32), &"0f:".repeat(32), &format!("--key={base64}")] {
            assert!(may_be_key(key), "{key}");
        }
        let fingerprint = format!("SHA256:{base64}");
        for name in ["alice.key", "/Users/Alice/Documents/Backups2026/Photos/December/first", &fingerprint] {
            assert!(!may_be_key(name), "{name}");
        }
    }
}
