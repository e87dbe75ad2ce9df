//! Writing files without losing any, as the keyring and the command do.
//!
//! ```
//! use std::io::Write;
//! use pqtool::files::{Access, Draft};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("secret");
//! let mut draft = Draft::new(&path, Access::Owner)?;
//! draft.write_all(b"all or nothing")?;
//! assert!(!path.exists());
//! draft.replace()?;
//! draft.finish()?;
//! assert_eq!(std::fs::read(&path)?, b"all or nothing");
//! # Ok::<(), std::io::Error>(())
//! ```

mod draft;
mod folder;
#[cfg(not(target_os = "linux"))]
mod named_only;
mod removal;

#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub(crate) use draft::DRAFT_PREFIX;
pub use draft::{Access, Draft};
pub use folder::folder_of;
pub(crate) use folder::sync_folder;
pub use removal::Removal;
pub use system::{close, forbid_core_dumps, same_file};
pub(crate) use system::{copy_owner, create_private_folder, make_folder_private, new_file_options};
