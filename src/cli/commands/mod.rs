//! One module for each command, with its arguments, its help and its code.

mod bench;
pub(super) mod completions;
mod contest64;
mod convert;
mod decaps;
mod edit;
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

use std::ffi::OsStr;

use clap::Args;

use super::{Result, Session};

macro_rules! commands {
    ($($variant:ident: $module:ident,)*) => {
        #[derive(clap::Subcommand)]
        pub(super) enum Command {
            $($variant($module::Args),)*
        }

        impl Command {
            /// The arguments and help of the command with this name.
            pub(super) fn definition_of(name: &OsStr) -> Option<clap::Command> {
                match name.to_str()? {
                    $(stringify!($module) => Some($module::Args::augment_args(clap::Command::new(stringify!($module)))),)*
                    _ => None,
                }
            }

            pub(super) fn run(self, session: &Session) -> Result<()> {
                match self {
                    $(Self::$variant(args) => $module::run(args, session),)*
                }
            }
        }
    };
}

// In the order of the help. Each command's description is on its `Args`.
commands! {
    Keygen: keygen,
    Pubkey: pubkey,
    Seal: seal,
    Open: open,
    Reseal: reseal,
    Edit: edit,
    Sign: sign,
    Verify: verify,
    Encaps: encaps,
    Decaps: decaps,
    Nike: nike,
    Key: key,
    Passwd: passwd,
    Inspect: inspect,
    Convert: convert,
    Schemes: schemes,
    Bench: bench,
    Selftest: selftest,
    Contest64: contest64,
    Completions: completions,
}
