//! `pqtool edit`

mod desk;
mod editor;
mod saving;

use std::path::Path;

use clap::ValueHint;
use pqtool::formats::age::Encoding;

use desk::Desk;
use editor::Editor;
use saving::Saver;

use crate::cli::arguments::{BareScheme, Context, KeySource, ManyKeys, Sink, Source};
use crate::cli::io::{Content, Destination, Form, Output, report};
use crate::cli::load::{Opener, RecipientList, has_roster, needed_roster, read_sealed};
use crate::cli::passphrase::{UnlockOptions, Unlocker};
use crate::cli::signatures::{SignOptions, Trust, warn_of_stale_signature};
use crate::cli::{Error, Result, Session, wording};

const EXAMPLES: &str = "\
Examples:
  pqtool edit -r team/ --roster --armor prod.env.age      # a new file
  pqtool edit prod.env.age                                # to its roster
  VISUAL='code --wait' pqtool edit --from signers/ --sign @me prod.env.age";

/// Edit a sealed file, or make one
///
/// It opens FILE into a private folder, in memory where the system has one, runs $VISUAL or $EDITOR
/// on it, and seals the result in place under a fresh file key. Nothing is written if the editor
/// fails, or if the text is unchanged and there is no -r. No plaintext is left behind. If FILE has
/// changed meanwhile or cannot be replaced, the edit is sealed to a new file, which is named.
///
/// Without -r the recipients are those of the roster. Anyone can write one, so each key that it
/// lists must be in the keyring or given with -k, and not retired, expired or revoked.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    keys: ManyKeys,

    /// A file or folder of public keys, @NAME or age1...; may be repeated [default: the roster]
    #[arg(short, long, alias = "recipients", value_name = "RECIPIENTS", value_hint = ValueHint::AnyPath)]
    recipient: Vec<KeySource>,

    /// Record who can open the file, readable only by them. A file that has a roster keeps one anyway
    #[arg(long)]
    roster: bool,

    /// Write text instead of binary. An armored file stays so anyway
    #[arg(short, long, requires = "recipient")]
    armor: bool,

    /// Demand that this key signed the old text, as open does; may be repeated
    #[arg(long, value_name = "PUB", value_hint = ValueHint::AnyPath)]
    from: Vec<KeySource>,

    #[command(flatten)]
    signer: SignOptions,

    /// Drop the signature of a signed file
    #[arg(long, conflicts_with_all = ["sign", "sign_env"])]
    force: bool,

    /// The context of the old signature and of the new one
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    context: Option<Context>,

    /// The sealed file. One that does not exist is made
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: Source,

    #[command(flatten)]
    bare: BareScheme,

    #[command(flatten)]
    unlock: UnlockOptions,
}

/// The text on the desk, and how it is to be sealed again.
struct Opened {
    desk: Desk,
    output: Output,
    recipients: RecipientList,
    with_roster: bool,
    armored: bool,
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let (path, name) = (session.path_to_change(&args.file)?, args.file.to_string());
    let editor = Editor::chosen()?;
    let given = RecipientList::load(session, &args.recipient, args.bare.scheme)?;
    let unlocker = args.unlock.unlocker()?;
    given.check_private_halves(session, Some(&unlocker))?;
    given.lapses(session).into_iter().for_each(report::warning);
    let author = args.signer.author(session, &unlocker, args.context.clone())?;
    let Opened { desk, output, recipients, with_roster, armored } = match path.try_exists() {
        Ok(false) => start_new(&args, session, path, given, unlocker)?,
        _ => open_existing(&args, session, path, given, unlocker)?,
    };
    let encoding = if armored || args.armor { Encoding::Armored } else { Encoding::Binary };
    let saver = Saver {
        session,
        desk: &desk,
        recipients: &recipients,
        with_roster,
        author: author.as_ref(),
        encoding,
    };
    // Nobody should type for an hour before learning that it cannot be sealed.
    saver.rehearse()?;
    recipients.announce(&format!("{name} will be sealed to:"));

    let before = desk.digest()?;
    editor.run(session, desk.text()).map_err(|error| error.hint(format!("{name} was not changed")))?;
    let after = desk.digest().map_err(|error| error.hint(format!("{name} was not changed")))?;
    if after == before && args.recipient.is_empty() {
        report::note(format!("The text is unchanged, so {name} was left as it is"));
        return Ok(());
    }
    saver.save(output, path)?;
    report::note(format!("Sealed {name} to {}", wording::count(recipients.members().len(), "recipient")));
    if after.is_empty() {
        report::warning(format!("the text is empty, so {name} holds nothing"));
    }
    warn_of_stale_signature(&args.file);
    Ok(())
}

const SEALED: Content = Content::Public(Form::Binary);

fn start_new(
    args: &Args,
    session: &Session,
    path: &Path,
    recipients: RecipientList,
    unlocker: Unlocker,
) -> Result<Opened> {
    let (name, keys) = (&args.file, args.keys.sources());
    if args.recipient.is_empty() {
        return Err(
            Error::usage(format!("{name} does not exist")).hint("to make it, name its recipients with -r")
        );
    }
    if !args.from.is_empty() {
        return Err(Error::rejected(format!("{name} does not exist, so no key of --from signed it")));
    }
    match Opener::with_keys(session, &keys, args.bare.scheme, unlocker) {
        // A new file needs no keyring.
        Err(_) if keys.is_empty() => {}
        opener => warn_if_locked_out(session, name, &recipients, &opener?),
    }
    warn_of_idle_context(args, false);
    let output = Output::exclusive(Destination::of(session, &Sink::File(path.to_owned()))?, SEALED, false)?;
    Ok(Opened { desk: Desk::for_file(path)?.0, output, recipients, with_roster: args.roster, armored: false })
}

fn open_existing(
    args: &Args,
    session: &Session,
    path: &Path,
    given: RecipientList,
    unlocker: Unlocker,
) -> Result<Opened> {
    let mut opener = Opener::with_keys(session, &args.keys.sources(), args.bare.scheme, unlocker)?;
    let trust = Trust::load(session, &args.from, None, false, args.context.clone())?;
    let (input, destination) = Destination::in_place(path)?;
    let (name, progress) = (input.name.clone(), input.start("opening"));
    let file = read_sealed(session, &args.file, progress.counting(input))?;
    let is_signed = file.is_signed() || !args.from.is_empty();
    if is_signed && !args.signer.is_given() && !args.force {
        return Err(Error::usage(format!("{name} is signed, and an edit would end that signature"))
            .hint("sign the new text with --sign KEY, or drop the signature with --force"));
    }
    warn_of_idle_context(args, is_signed);

    let file_key = opener.unlock(&name, &file)?;
    let recipients = if args.recipient.is_empty() {
        RecipientList::of_roster(
            session,
            &name,
            &needed_roster(&name, &file, &file_key)?,
            &given,
            &mut opener,
        )?
    } else {
        given
    };
    warn_if_locked_out(session, &args.file, &recipients, &opener);
    let (before, after) = (file.recipient_stanzas().count(), recipients.members().len());
    if before != after {
        report::note(format!("{name}: {} -> {after}", wording::count(before, "recipient")));
    }
    let with_roster = args.roster || has_roster(&file, &file_key);
    let armored = file.encoding() == Encoding::Armored;
    let output = Output::in_place(destination, SEALED)?;

    let (desk, mut text) = Desk::for_file(path)?;
    trust.open_sealed(&name, file, &file_key, &mut text)?;
    Ok(Opened { desk, output, recipients, with_roster, armored })
}

fn warn_if_locked_out(session: &Session, file: &Source, recipients: &RecipientList, opener: &Opener) {
    if !recipients.includes_user(session, opener) {
        report::warning(format!("no key at hand will open {file} after this edit"));
    }
}

fn warn_of_idle_context(args: &Args, is_signed: bool) {
    if args.context.is_some() && !is_signed && !args.signer.is_given() {
        report::warning("--context has no effect without a signature; add one with --sign");
    }
}
