//! The library's examples, beside the command.

use std::io::{Write, stderr};
use std::path::Path;

use crate::support::{CHUNK, Outcome, Sandbox, noise};

#[test]
fn the_examples_exchange_files_with_the_command() {
    let examples = Path::new(env!("CARGO_BIN_EXE_pqtool")).with_file_name("examples");
    if !examples.join("seal").exists() {
        // Unlike `eprintln!`, this is not hidden when the test passes.
        let notice =
            b"skipped the examples: plain 'cargo test' builds them, as does 'cargo build --examples'\n";
        return stderr().write_all(notice).unwrap();
    }
    let (dir, data) = (Sandbox::with_keys(&[("a", "smaug-128"), ("b", "x-wing")]), noise(CHUNK + 1));
    let example =
        |name: &str, key: &str, input: &[u8]| Outcome::of(dir.built(&examples.join(name), key), input);
    dir.write("both", [dir.read("a.pub"), dir.read("b.pub")].concat());
    let sealed = example("seal", "both", &data).ok().stdout;
    for key in ["a.key", "b.key"] {
        assert!(dir.pipe(&format!("open -k {key}"), sealed.clone()).ok().stdout == data);
    }
    for options in ["", "--armor --roster"] {
        let sealed = dir.pipe(&format!("seal -r a.pub {options}"), data.clone()).ok().stdout;
        assert!(example("open", "a.key", &sealed).ok().stdout == data);
        example("open", "b.key", &sealed).fails(1, "NoMatch");
    }
}
