//! Reading the header of a sealed file, and telling what else stands in its place.

use std::fs;
use std::io::Read;
use std::path::Path;

use pqtool::formats::age::{self, SealedFile};
use pqtool::formats::{self, BlockKind, Contents, signed};

use crate::cli::arguments::Source;
use crate::cli::io::{self, Input};
use crate::cli::{Error, Result, Session, system};

/// Enough of a file to tell whether it is sealed or signed.
pub(crate) const START_LEN: usize = 2048;

/// Reads the header from `reader`, which is `source`. If that is another kind of file, the error says which.
pub(crate) fn read_sealed<'a>(
    session: &Session,
    source: &Source,
    reader: impl Read + Send + 'a,
) -> Result<SealedFile<'a>> {
    SealedFile::read(reader).map_err(|error| {
        let may_be_other =
            matches!(error, age::Error::NotSealed | age::Error::Armor(_) | age::Error::Mangled(_));
        let explained = match source {
            Source::File(path) if may_be_other => explain(session, source, path, &error),
            _ => None,
        };
        let is_unseen = !matches!(source, Source::File(path) if rereadable(path).is_some());
        let may_be_armor = is_unseen && matches!(error, age::Error::NotSealed);
        match explained.unwrap_or_else(|| Error::sealed(format!("cannot open {source}"), error)) {
            error if may_be_armor => {
                error.hint("if it is armor inside other text, 'pqtool convert' writes it clean")
            }
            error => error,
        }
    })
}

fn explain(session: &Session, source: &Source, path: &Path, error: &age::Error) -> Option<Error> {
    let is_not_sealed = |what| Error::rejected(format!("{source} is {what}, not a sealed file"));
    if signed::looks_signed(&start_of(path)?) {
        return Some(is_not_sealed("a signed stream").hint("read it with 'pqtool verify --attached'"));
    }
    let what = match scan(path)? {
        Ok(contents) if contents.blocks().iter().any(|block| block.clean_armor().is_some()) => {
            let fault = match error {
                age::Error::NotSealed => {
                    "its armor is damaged: it is indented, quoted or inside other text".into()
                }
                other => other.to_string(),
            };
            let repair = format!("'pqtool convert {source}' writes the clean armor");
            return Some(Error::rejected(format!("cannot open {source}: {fault}")).hint(repair));
        }
        Ok(contents) => match &contents.blocks()[0] {
            block if block.kind() == BlockKind::Sealed => return None,
            block if block.kind() != BlockKind::Foreign => block.kind().noun(),
            block => match block.import() {
                Err(formats::Error::Foreign(what)) => what,
                _ => return None,
            },
        },
        Err(formats::Error::Foreign(what)) => what,
        Err(_) => return None,
    };
    let order = format!("check the order of the arguments; see 'pqtool {} --help'", session.command);
    Some(is_not_sealed(what).hint(order))
}

/// Whether `path` is a regular file that starts as a sealed one.
pub(crate) fn is_sealed(path: &Path) -> bool {
    start_of(path).is_some_and(|start| age::looks_sealed(&start))
}

/// What a regular file says that it holds first. No key is imported.
pub(crate) fn kind_of(path: &Path) -> Option<BlockKind> {
    Some(scan(path)?.ok()?.blocks()[0].kind())
}

fn start_of(path: &Path) -> Option<formats::SecretBytes> {
    Input::open(&rereadable(path)?).ok()?.read_after(&[], START_LEN).ok()
}

fn scan(path: &Path) -> Option<std::result::Result<Contents, formats::Error>> {
    Some(formats::scan(&io::read_small(&rereadable(path)?).ok()?))
}

/// Only a regular file can be read a second time, and not through a descriptor, which shares its position.
fn rereadable(path: &Path) -> Option<Source> {
    let is_file = fs::metadata(path).is_ok_and(|file| file.is_file());
    (is_file && system::descriptor_named(path).is_none()).then(|| Source::File(path.to_owned()))
}
