//! `--scheme`

use std::ffi::OsStr;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use pqtool::{Scheme, schemes};

/// How the names of well-known schemes start that pqtool does not have.
const LACKING_SIGNATURES: [&str; 10] =
    ["falcon", "fndsa", "sphincs", "slhdsa", "xmss", "lms", "mayo", "ed25519", "ed448", "ecdsa"];
const LACKING_KEMS: [&str; 10] =
    ["hqc", "bike", "frodo", "mceliece", "classicmceliece", "sntrup", "ntruhps", "ntruhrss", "x25519", "rsa"];

/// Takes a scheme's name or alias, and offers the names to completions.
#[derive(Clone)]
pub(crate) struct SchemeParser;

impl TypedValueParser for SchemeParser {
    type Value = &'static Scheme;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let find = |name: &str| {
            schemes::by_name(name).ok_or_else(|| format!("unknown scheme\n\n  hint: {}", advice(name)))
        };
        find.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(schemes::all().map(|scheme| PossibleValue::new(scheme.name()))))
    }
}

fn plain(name: &str) -> String {
    name.replace(['-', '_'], "").to_ascii_lowercase()
}

fn advice(name: &str) -> String {
    let name = plain(name);
    let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    if name.starts_with("aimer") {
        "pqtool leaves AIMer out on purpose: the version that KpqC selected is reported to be forgeable, \
         and its successor is not yet adopted and has no OID; KpqC's other signature is haetae-2"
            .into()
    } else if is_among(&LACKING_SIGNATURES) {
        "pqtool lacks that scheme; to sign, use ml-dsa-65 or haetae-2".into()
    } else if is_among(&LACKING_KEMS) {
        "pqtool lacks that scheme; to seal, use x-wing, or see 'pqtool schemes'".into()
    } else if let Some(scheme) = nearest_scheme(&name) {
        format!("did you mean '{scheme}'? 'pqtool schemes' lists them all")
    } else {
        "'pqtool schemes' lists the schemes that pqtool has".into()
    }
}

/// The scheme that `name` starts or misspells.
fn nearest_scheme(name: &str) -> Option<&'static Scheme> {
    // What ML-KEM and ML-DSA were called before they became standards.
    let name = name.replace("kyber", "mlkem").replace("dilithium", "mldsa");
    let distance = |known: &&str| {
        let known = plain(known);
        (!known.starts_with(&name), strsim::damerau_levenshtein(&known, &name))
    };
    let nearness = |scheme: &Scheme| [scheme.name()].iter().chain(scheme.aliases()).map(distance).min();
    let nearest = schemes::all().min_by_key(|scheme| nearness(scheme))?;
    nearness(nearest).is_some_and(|(differs, edits)| !differs || 2 * edits <= name.len()).then_some(nearest)
}

#[derive(Args)]
pub(crate) struct BareScheme {
    /// The scheme of a key that is given as raw bytes or hex
    #[arg(long, value_name = "SCHEME", value_parser = SchemeParser, hide_possible_values = true)]
    pub(crate) scheme: Option<&'static Scheme>,
}
