//! What differs between operating systems, and the only `unsafe` that is not cryptography.

mod draft;

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub use draft::{Access, DRAFT_PREFIX, Draft, folder_of, sync_folder};
pub use system::{
    TERMINAL_INPUT, TERMINAL_OUTPUT, create_private_folder, descriptor_named, duplicate_stream,
    inherited_descriptor, is_readable_by_others, link_count, make_folder_private, new_file_options,
    prepare_process, same_file, terminal_width, widen_pipe, without_echo,
};
