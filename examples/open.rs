//! `open KEY < in > out` opens standard input with the private key in the file KEY.

use std::{env, error::Error, fs, io};

use pqtool::formats::{SecretBytes, age, read_private_key};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: open KEY < in > out")?;
    let key = read_private_key(&SecretBytes::new(fs::read(path)?))?;
    age::open([&key], io::stdin(), io::stdout())?;
    Ok(())
}
