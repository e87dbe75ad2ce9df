//! Which blocks of a key file a command imports. Importing can take 30 ms a key, so a wrong file stops here.

use pqtool::Kind;
use pqtool::formats::{Block, BlockKind, Contents};

use crate::cli::io::report;
use crate::cli::{Error, Result, Session};

/// The blocks to import. Whatever else the file holds is named to the user.
pub(super) fn needed_blocks<'a>(
    session: &Session,
    name: &str,
    contents: &'a Contents,
) -> Result<Vec<&'a Block>> {
    let blocks = contents.blocks();
    let has = |kind| blocks.iter().any(|block| block.kind() == kind);
    if let Some(line) = contents.missing_key() {
        report::warning(format!(
            "line {line} of {name} announces a key that is not there; was the file cut?"
        ));
    }
    if blocks.iter().all(|block| block.kind() == BlockKind::Certificate) {
        let which = if blocks.len() > 1 { "the first certificate" } else { "the certificate" };
        report::note(format!(
            "Taking the public key of {which} in {name}; its issuer and dates are not checked"
        ));
        return Ok(vec![&blocks[0]]);
    }
    // A private key that is passed over can only fail to open something. A recipient would be locked out.
    let (has_private, has_public) = (has(BlockKind::PrivateKey), has(BlockKind::PublicKey));
    let (aside, needed): (Vec<_>, Vec<_>) = blocks.iter().partition(|block| match block.kind() {
        BlockKind::Certificate => has_private || has_public,
        BlockKind::Foreign | BlockKind::Keyring => has_private,
        _ => false,
    });
    check_list(session, name, &needed)?;
    let say = if has_private { report::note } else { report::warning };
    for block in aside.iter().take(8) {
        let reason = match block.kind() {
            BlockKind::Foreign => block.import().err().map(|error| error.to_string()),
            _ => None,
        };
        let reason = reason.unwrap_or_else(|| format!("it starts {}", block.kind().noun()));
        say(format!("Skipping line {} of {name}: {reason}", block.line()));
    }
    Ok(needed)
}

/// Refuses a list that the command has no use for. Two blocks may be the halves of one key, and cost little.
fn check_list(session: &Session, name: &str, blocks: &[&Block]) -> Result<()> {
    let command = session.command.as_str();
    let usable_kinds: &[Kind] = match command {
        _ if blocks.len() <= 2 => return Ok(()),
        "inspect" => return Ok(()),
        "verify" => &[Kind::Signature],
        "reseal" => &[Kind::Kem],
        "seal" | "open" | "edit" => &[Kind::Kem, Kind::Signature],
        _ => return Err(too_many(session, name, blocks.len())),
    };
    for block in blocks {
        let Some(scheme) = block.scheme() else { continue };
        // Nothing takes a list of private signature keys, and only private keys that open are tried in turn.
        let is_useless = block.kind() == BlockKind::PrivateKey
            && (scheme.kind() != Kind::Kem || matches!(command, "seal" | "verify"));
        if is_useless || !usable_kinds.contains(&scheme.kind()) {
            return Err(Error::failed(format!(
                "line {} of {name} is {} of {scheme}, which {command} does not take in a list",
                block.line(),
                block.kind().noun()
            ))
            .hint(format!("check the order of the arguments; see 'pqtool {command} --help'")));
        }
    }
    Ok(())
}

pub(super) fn too_many(session: &Session, name: &str, count: usize) -> Error {
    Error::failed(format!("{name} holds {count} keys; {} takes only one", session.command))
        .hint("only seal, reseal, edit, open and verify take several")
}
