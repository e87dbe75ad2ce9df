//! `pqtool schemes`

use serde::Serialize;

use crate::cli::{Result, Session, io, wording};
use pqtool::{Scheme, schemes};

const EXAMPLES: &str = "\
Examples:
  pqtool schemes
  pqtool schemes --json | jq -r '.[] | select(.category == 3) | .name'";

const WIDTH: usize = 80;

const LEGEND: &str = "\
CAT is the NIST security category, from 1 to 5. Sizes are raw bytes: public key, private key, and \
ciphertext or signature. A private size with * is that of a seed, from which the key is expanded.";

/// List the schemes with their security categories, sizes and versions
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
    category: Option<u8>,
    category_note: Option<&'static str>,
    version: &'static str,
    oid: Option<&'static str>,
    default: bool,
    library: Option<&'static str>,
    public_key_bytes: usize,
    private_key_bytes: usize,
    private_key_is_seed: bool,
    ciphertext_bytes: Option<usize>,
    signature_bytes: Option<usize>,
}

pub(super) fn run(args: Args, _: &Session) -> Result<()> {
    io::print(if args.json {
        wording::json(&Vec::from_iter(schemes::all().map(describe)))
    } else {
        [sizes(), notes(), versions()].join("\n")
    })
}

fn describe(scheme: &'static Scheme) -> Description {
    Description {
        name: scheme.name(),
        aliases: scheme.aliases(),
        kind: scheme.kind().to_string().to_lowercase(),
        standing: scheme.standing().to_string(),
        caution: scheme.caution(),
        category: scheme.category(),
        category_note: scheme.category_note(),
        version: scheme.version(),
        oid: scheme.oid(),
        default: scheme == wording::DEFAULT_SCHEME,
        library: scheme.library(),
        public_key_bytes: scheme.public_key_len(),
        private_key_bytes: scheme.private_key_len(),
        private_key_is_seed: scheme.private_key_is_seed(),
        ciphertext_bytes: scheme.ciphertext_len(),
        signature_bytes: scheme.signature_len(),
    }
}

fn table<const N: usize>(
    heading: [&str; N],
    numeric: &[usize],
    row: impl Fn(&Scheme) -> [String; N],
) -> String {
    let rows = [heading.map(String::from)].into_iter().chain(schemes::all().map(row));
    wording::table(&Vec::from_iter(rows), numeric)
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// The standing's name, and what follows its comma, which the table has no room for.
fn standing(scheme: &Scheme) -> (String, Option<String>) {
    let standing = scheme.standing().to_string();
    match standing.split_once(", ") {
        Some((name, rest)) => (name.into(), Some(rest.into())),
        None => (standing, None),
    }
}

fn sizes() -> String {
    table(["SCHEME", "KIND", "CAT", "PUB", "PRIV ", "CT/SIG", "STANDING"], &[2, 3, 4, 5], |scheme| {
        let seed_mark = if scheme.private_key_is_seed() { '*' } else { ' ' };
        let default = if scheme == wording::DEFAULT_SCHEME { ", the default" } else { "" };
        [
            scheme.to_string(),
            scheme.kind().to_string(),
            or_dash(scheme.category()),
            scheme.public_key_len().to_string(),
            format!("{}{seed_mark}", scheme.private_key_len()),
            or_dash(scheme.ciphertext_len().or(scheme.signature_len())),
            format!("{}{default}", standing(scheme).0),
        ]
    })
}

fn versions() -> String {
    table(["SCHEME", "OID", "VERSION"], &[], |scheme| {
        [scheme.to_string(), or_dash(scheme.oid()), scheme.version().into()]
    })
}

fn notes() -> String {
    let on_standing = schemes::all().filter_map(|scheme| {
        let (name, rest) = standing(scheme);
        Some(format!("{name}: {}.", scheme.caution().map(String::from).or(rest)?))
    });
    let all = Vec::from_iter(schemes::all());
    let on_category = all.chunk_by(|a, b| a.category_note() == b.category_note()).filter_map(|alike| {
        let names = Vec::from_iter(alike.iter().map(|scheme| scheme.name())).join(", ");
        Some(format!("{names}: {}.", alike[0].category_note()?))
    });
    let mut notes = Vec::from_iter([LEGEND.into()].into_iter().chain(on_category).chain(on_standing));
    notes.dedup();
    let layout = textwrap::Options::new(WIDTH)
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    notes.iter().map(|note| textwrap::fill(note, &layout) + "\n").collect()
}
