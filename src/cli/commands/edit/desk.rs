//! The private folder in which the plaintext lies while it is edited.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pqtool::files::Removal;
use ring::digest::{Context, SHA256};
use tempfile::TempDir;

use crate::cli::arguments::Source;
use crate::cli::io::{Input, report};
use crate::cli::system::{self, Janitor};
use crate::cli::{Error, Result};

/// It goes away, with whatever the editor put into it, when it is dropped or the process ends.
pub(super) struct Desk {
    text: Source,
    // These three clean up in this order.
    _removal: Removal,
    folder: TempDir,
    _janitor: Janitor,
}

/// Tells whether a text has changed, without keeping it.
#[derive(PartialEq, Eq)]
pub(super) struct Digest {
    hash: Vec<u8>,
    length: u64,
}

impl Digest {
    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }
}

impl Desk {
    /// With an empty text, which is named after `sealed` so that the editor knows its syntax.
    pub(super) fn for_file(sealed: &Path) -> Result<(Self, File)> {
        let name =
            if sealed.extension() == Some("age".as_ref()) { sealed.file_stem() } else { sealed.file_name() };
        let name = name.map(Path::new).and_then(Path::file_name).unwrap_or("text".as_ref());
        let prepare = || {
            let folder = private_folder()?;
            let (janitor, path) = (Janitor::of(folder.path())?, folder.path().join(name));
            let removal = Removal::of(&path)?;
            let file = system::create_private_file(&path)?;
            Ok((Self { text: Source::File(path), _removal: removal, folder, _janitor: janitor }, file))
        };
        prepare().map_err(|error| Error::io("cannot make a private folder to edit in", error))
    }

    pub(super) fn text(&self) -> &Source {
        &self.text
    }

    /// The folder in which its own could be made.
    pub(super) fn surroundings(&self) -> Option<&Path> {
        self.folder.path().parent()
    }

    /// Opens the text by its name, since many editors save by putting a new file in its place.
    pub(super) fn read(&self) -> Result<Input> {
        match &self.text {
            Source::File(path) if path.is_file() => Input::open(&self.text),
            _ => Err(Error::failed("the editor removed the text, or left something else in its place")),
        }
    }

    pub(super) fn digest(&self) -> Result<Digest> {
        let (mut text, mut hash, mut length) = (self.read()?, Context::new(&SHA256), 0);
        let mut piece = pqtool::formats::SecretBytes::new(vec![0; 64 << 10]);
        loop {
            match text.read(&mut piece).map_err(|error| Error::io("cannot read the text", error))? {
                0 => return Ok(Digest { hash: hash.finish().as_ref().into(), length }),
                count => {
                    hash.update(&piece[..count]);
                    length += count as u64;
                }
            }
        }
    }
}

fn private_folder() -> io::Result<TempDir> {
    let mut builder = system::private_folder_builder();
    builder.prefix("pqtool-edit-");
    let runtime = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    let mut in_memory = runtime.into_iter().chain(["/dev/shm".into()]).filter(|place| place.is_absolute());
    if let Some(folder) = in_memory.find_map(|place| builder.tempdir_in(place).ok()) {
        return Ok(folder);
    }
    report::warning(format!(
        "there is no folder in memory, so the text lies in {} while you edit",
        env::temp_dir().display()
    ));
    builder.tempdir()
}
