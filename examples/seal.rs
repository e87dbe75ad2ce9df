//! `seal PUB < in > out` seals standard input to the public keys in the file PUB.

use std::{env, error::Error, fs, io};

use pqtool::formats::{age, read_public_keys};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: seal PUB < in > out")?;
    let recipients = read_public_keys(&fs::read(path)?)?;
    age::seal(&recipients, io::stdin(), io::stdout())?;
    Ok(())
}
