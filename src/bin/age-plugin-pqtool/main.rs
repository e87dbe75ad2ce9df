//! The program that age, rage and sops start for pqtool's keys.

mod protocol;

use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

use pqtool::files;
use pqtool::keyring::Keyring;

const HELP: &str = "\
Lets age, rage and sops use pqtool's keys. They start it themselves.

  pqtool convert --to age alice.pub > alice.txt      # age1pqtool1...
  pqtool convert --to age -o alice.id alice.key      # AGE-PLUGIN-PQTOOL-1...
  age -R alice.txt -o notes.age notes
  age -d -i alice.id notes.age
  age -d -j pqtool notes.age                         # tries pqtool's keyring

Usage: age-plugin-pqtool --age-plugin=recipient-v1|identity-v1";

fn main() -> ExitCode {
    files::forbid_core_dumps();
    let arguments = Vec::from_iter(std::env::args_os().skip(1)).join(" ".as_ref());
    let state_machine = match arguments.to_str().unwrap_or_default() {
        "--age-plugin=recipient-v1" | "--age-plugin recipient-v1" => protocol::wrap_file_keys,
        "--age-plugin=identity-v1" | "--age-plugin identity-v1" => protocol::unwrap_file_keys,
        "-h" | "--help" => return say(io::stdout(), HELP, 0),
        "-V" | "--version" => {
            return say(io::stdout(), concat!("age-plugin-pqtool ", env!("CARGO_PKG_VERSION")), 0);
        }
        other if other.starts_with("--age-plugin") => {
            return say(
                io::stderr(),
                "age-plugin-pqtool: error: the state machines are recipient-v1 and identity-v1",
                2,
            );
        }
        _ => return say(io::stderr(), HELP, 2),
    };
    let outcome = unbuffered_streams().and_then(|[mut input, mut output]| {
        state_machine(&mut input, &mut output, Keyring::locate().ok().as_ref())
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => say(io::stderr(), &format!("age-plugin-pqtool: error: {error}"), 3),
    }
}

/// Standard input and output, whose own buffers would keep copies of the keys.
fn unbuffered_streams() -> io::Result<[File; 2]> {
    let (input, output) = (io::stdin(), io::stdout());
    #[cfg(unix)]
    let streams = {
        use std::os::fd::AsFd;
        [input.as_fd(), output.as_fd()]
    };
    #[cfg(windows)]
    let streams = {
        use std::os::windows::io::AsHandle;
        [input.as_handle(), output.as_handle()]
    };
    Ok([streams[0].try_clone_to_owned()?.into(), streams[1].try_clone_to_owned()?.into()])
}

fn say(mut stream: impl Write, text: &str, status: u8) -> ExitCode {
    writeln!(stream, "{text}").map_or(3, |()| status).into()
}
