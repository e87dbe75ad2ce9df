//! The list of revoked keys: a fingerprint on each line, and `#` comments.

use std::collections::BTreeSet;

use crate::formats::{Fingerprint, decode_text};

/// Fails with the number of the first line that is something else.
pub(crate) fn parse(bytes: &[u8]) -> Result<BTreeSet<Fingerprint>, usize> {
    let text = String::from_utf8_lossy(&decode_text(bytes)).replace("\r\n", "\n");
    let read = |(index, line): (usize, &str)| {
        // Lists that were joined may each bring a byte order mark.
        let line = line.trim_start_matches('\u{feff}');
        let (listed, comment) = line.split_once('#').unwrap_or((line, ""));
        match (listed.trim(), hides_a_line(comment)) {
            (_, true) => Some(Err(index + 1)),
            ("", _) => None,
            (listed, _) => Some(Fingerprint::parse(listed).ok_or(index + 1)),
        }
    };
    text.split(['\n', '\r']).enumerate().filter_map(read).collect()
}

/// Whether another list was appended to a comment that lacked its line end.
fn hides_a_line(comment: &str) -> bool {
    let is_glued_on = |(before, digest): (&str, &str)| {
        before.ends_with(|c: char| !c.is_whitespace())
            && Fingerprint::parse(&format!("SHA256:{}", digest.trim_end())).is_some()
    };
    let is_utf16 = comment.contains('\0');
    is_utf16 || comment.split('#').filter_map(|part| part.rsplit_once("SHA256:")).any(is_glued_on)
}

/// The list as UTF-8, with one more line.
pub(crate) fn extended(bytes: &[u8], key: Fingerprint) -> Vec<u8> {
    let text = decode_text(bytes);
    let gap = if text.is_empty() || text.ends_with(b"\n") { "" } else { "\n" };
    [&text, format!("{gap}{key}\n").as_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u8) -> Fingerprint {
        Fingerprint::from_bytes([number; 32])
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let text = format!("# stolen\n\n  {} # laptop\n{}", key(1), key(2));
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}"), text];
        for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(parse(&form), Ok([key(1), key(2)].into()));
            assert_eq!(parse(&extended(&form, key(3))), Ok([key(1), key(2), key(3)].into()));
        }
    }

    #[test]
    fn a_list_that_is_appended_to_a_comment_is_not_lost_in_it() {
        for first in ["# stolen".into(), format!("{} # Zoë's.", key(1))] {
            assert_eq!(parse(format!("{first}{}\n", key(2)).as_bytes()), Err(1));
            assert_eq!(parse(format!("{first}{} # too\n", key(2)).as_bytes()), Err(1));
        }
        let harmless = format!("#{0}\n# {0}\n# replaced by {0}\n# found again ({0})", key(2));
        assert_eq!(parse(harmless.as_bytes()), Ok([].into()));
    }

    #[test]
    fn no_cut_or_changed_line_is_skipped() {
        let first = format!("{}\n", key(1));
        let text = format!("{first}{}", key(2)).into_bytes();
        for place in first.len() + 1..text.len() {
            assert_eq!(parse(&text[..place]), Err(2));
            for byte in *b"\0\n #=\xff" {
                let mut changed = text.clone();
                changed[place] = byte;
                assert_eq!(parse(&changed), Err(2));
            }
        }
    }
}
