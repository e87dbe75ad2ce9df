//! One module for each command, with its arguments, its help and its code.

mod bench;
mod completions;
mod contest64;
mod convert;
mod decaps;
mod encaps;
mod inspect;
mod key;
mod keygen;
mod nike;
mod open;
mod passwd;
mod pubkey;
mod reseal;
mod schemes;
mod seal;
mod selftest;
mod sign;
mod verify;

use super::{Result, Session};

/// In the order of the help. Each command's description is on its `Args`.
#[derive(clap::Subcommand)]
pub(super) enum Command {
    Keygen(keygen::Args),
    Pubkey(pubkey::Args),
    Seal(seal::Args),
    Open(open::Args),
    Reseal(reseal::Args),
    Sign(sign::Args),
    Verify(verify::Args),
    Encaps(encaps::Args),
    Decaps(decaps::Args),
    Nike(nike::Args),
    Key(key::Args),
    Passwd(passwd::Args),
    Inspect(inspect::Args),
    Convert(convert::Args),
    Schemes(schemes::Args),
    Bench(bench::Args),
    Selftest(selftest::Args),
    Contest64(contest64::Args),
    Completions(completions::Args),
}

impl Command {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        match self {
            Self::Keygen(args) => keygen::run(args, session),
            Self::Pubkey(args) => pubkey::run(args, session),
            Self::Seal(args) => seal::run(args, session),
            Self::Open(args) => open::run(args, session),
            Self::Reseal(args) => reseal::run(args, session),
            Self::Sign(args) => sign::run(args, session),
            Self::Verify(args) => verify::run(args, session),
            Self::Encaps(args) => encaps::run(args, session),
            Self::Decaps(args) => decaps::run(args, session),
            Self::Nike(args) => nike::run(args, session),
            Self::Key(args) => key::run(args, session),
            Self::Passwd(args) => passwd::run(args, session),
            Self::Inspect(args) => inspect::run(args, session),
            Self::Convert(args) => convert::run(args, session),
            Self::Schemes(args) => schemes::run(args),
            Self::Bench(args) => bench::run(args, session),
            Self::Selftest(args) => selftest::run(args, session),
            Self::Contest64(args) => contest64::run(args, session),
            Self::Completions(args) => completions::run(args),
        }
    }
}
