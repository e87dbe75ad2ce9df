//! `pqtool schemes`

use serde::Serialize;

use crate::cli::{Result, Session, io, wording};
use pqtool::{Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool schemes
  pqtool schemes --json | jq -r '.[] | select(.kind == \"kem\") | .name'";

/// List the schemes with their sizes and standing
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Description {
    name: &'static str,
    aliases: &'static [&'static str],
    kind: String,
    standing: String,
    caution: Option<&'static str>,
    default: bool,
    library: Option<&'static str>,
    public_key_bytes: usize,
    private_key_bytes: usize,
    ciphertext_bytes: Option<usize>,
    signature_bytes: Option<usize>,
}

pub(super) fn run(args: Args, _: &Session) -> Result<()> {
    io::print(if args.json {
        wording::json(&Vec::from_iter(schemes::all().map(describe)))
    } else {
        in_words()
    })
}

fn describe(scheme: &'static Scheme) -> Description {
    Description {
        name: scheme.name(),
        aliases: scheme.aliases(),
        kind: scheme.kind().to_string().to_lowercase(),
        standing: scheme.standing().to_string(),
        caution: scheme.caution(),
        default: scheme == wording::DEFAULT_SCHEME,
        library: scheme.library(),
        public_key_bytes: scheme.public_key_len(),
        private_key_bytes: scheme.private_key_len(),
        ciphertext_bytes: scheme.ciphertext_len(),
        signature_bytes: scheme.signature_len(),
    }
}

fn in_words() -> String {
    let row = |scheme: &Scheme| {
        let output = scheme.ciphertext_len().or(scheme.signature_len());
        let default = if scheme == wording::DEFAULT_SCHEME { ", the default" } else { "" };
        [
            scheme.to_string(),
            scheme.kind().to_string(),
            scheme.public_key_len().to_string(),
            scheme.private_key_len().to_string(),
            output.map_or("-".into(), |length| length.to_string()),
            format!("{}{default}", scheme.standing()),
        ]
    };
    let heading = ["SCHEME", "KIND", "PUB", "PRIV", "CT/SIG", "STANDING"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(schemes::all().map(row)).collect();
    let caution =
        |scheme: &Scheme| scheme.caution().map(|reason| format!("{}: {reason}.\n", scheme.standing()));
    let mut cautions: Vec<String> = schemes::all().filter_map(caution).collect();
    cautions.dedup();
    format!(
        "{}\nSizes are raw bytes: public key, private key, and ciphertext or signature.\n{}",
        wording::table(&rows, &[2, 3, 4]),
        cautions.concat()
    )
}
