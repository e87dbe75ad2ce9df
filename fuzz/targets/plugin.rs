#![no_main]

#[path = "../../src/bin/age-plugin-pqtool/protocol/mod.rs"]
mod protocol;

use protocol::message::{Reader, encode};

/// The messages that `bytes` start with, encoded again.
fn reencoded(mut bytes: &[u8]) -> Vec<u8> {
    let mut reader = Reader::new(&mut bytes);
    let messages = std::iter::from_fn(|| reader.next_message().ok());
    messages.flat_map(|message| encode(&message.words().join(" "), &message.body).to_vec()).collect()
}

// Whatever parses encodes back to itself, and whatever a client says, the plugin answers in whole messages.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    assert!(data.starts_with(&reencoded(data)));
    for state_machine in [protocol::wrap_file_keys, protocol::unwrap_file_keys] {
        let mut answers = Vec::new();
        let _ = state_machine(&mut &data[..], &mut answers, None);
        assert_eq!(reencoded(&answers), answers);
    }
});
