use base64ct::{Base64, Encoding};

use super::{BYTES_PER_LINE, COLUMNS, LineBytes, decode_lines, encode_lines};
use crate::kernels::Backend;
use crate::kernels::testing::{Inputs, agreed};

/// The lines of an independent encoder.
fn text_of(bytes: &[LineBytes], end: &str) -> Vec<u8> {
    bytes.iter().flat_map(|bytes| (Base64::encode_string(bytes) + end).into_bytes()).collect()
}

/// What every back end makes of `text` with room for so many lines, and how much of it that took.
fn decoded(text: &[u8], room: usize) -> (Vec<LineBytes>, usize) {
    agreed((vec![[0; BYTES_PER_LINE]; room], 0), |backend: Backend, (bytes, taken)| {
        let count;
        (count, *taken) = decode_lines(backend, text, bytes);
        bytes.truncate(count);
    })
}

#[test]
fn lines_equal_the_library_s_in_both_directions() {
    let mut inputs = Inputs::new(1);
    for count in [0, 1, 2, 3, 500] {
        let bytes: Vec<LineBytes> = (0..count).map(|_| inputs.any()).collect();
        let lines =
            agreed(vec![[0; COLUMNS + 1]; count], |backend, lines| encode_lines(backend, &bytes, lines));
        assert_eq!(lines.as_flattened(), text_of(&bytes, "\n"));
        for text in ["\n", "\r\n"].map(|end| text_of(&bytes, end)) {
            assert_eq!(decoded(&text, count), (bytes.clone(), text.len()));
        }
    }
}

#[test]
fn every_byte_in_every_column_is_judged_as_the_library_does() {
    let bytes: [LineBytes; 2] = Inputs::new(2).any();
    for end in ["\n", "\r\n"] {
        let line_len = COLUMNS + end.len();
        for (column, byte) in (0..line_len).flat_map(|column| (0..=255).map(move |byte| (column, byte))) {
            let mut text = text_of(&bytes, end);
            text[line_len + column] = byte;
            let (characters, found_end) = text[line_len..].split_at(COLUMNS);
            let mut second = [0; BYTES_PER_LINE];
            let is_full =
                Base64::decode(characters, &mut second).is_ok_and(|bytes| bytes.len() == BYTES_PER_LINE);
            let count = if is_full && found_end == end.as_bytes() { 2 } else { 1 };
            let wanted = ([bytes[0], second][..count].to_vec(), count * line_len);
            assert_eq!(decoded(&text, 2), wanted, "{byte:#x} in column {column}");
        }
    }
}

#[test]
fn decoding_stops_where_the_text_or_the_room_ends() {
    let bytes: [LineBytes; 3] = Inputs::new(3).any();
    for text in ["\n", "\r\n"].map(|end| text_of(&bytes, end)) {
        let line_len = text.len() / 3;
        for (length, room) in (0..=text.len()).flat_map(|length| (0..=4).map(move |room| (length, room))) {
            let count = room.min(length / line_len);
            assert_eq!(decoded(&text[..length], room), (bytes[..count].to_vec(), count * line_len));
        }
    }
}
