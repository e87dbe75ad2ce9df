//! Replays the fuzzers' seeds and findings, each also cut short and with bytes changed.

#![cfg(feature = "cli")]

use std::path::Path;

use pqtool::lab::probes::fuzz::TARGETS;

#[test]
fn no_input_in_the_corpus_upsets_its_target() {
    for (name, target) in TARGETS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").join(name);
        let inputs: Vec<_> =
            folder.read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
        assert!(!inputs.is_empty(), "{name} has no corpus");
        for input in inputs {
            target(&input);
            for at in (0..input.len()).step_by(input.len() / 16 + 1) {
                target(&input[..at]);
                target(&[&input[..at], &[input[at] ^ 0x11], &input[at + 1..]].concat());
            }
        }
    }
}
