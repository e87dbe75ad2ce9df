//! Open files that the process was started with.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;

/// The descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
pub fn descriptor_named(path: &Path) -> Option<i32> {
    let standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
    if let Some((number, _)) = (0..).zip(standard).find(|(_, name)| path == Path::new(name)) {
        return Some(number);
    }
    let number = ["/dev/fd", "/proc/self/fd"].iter().find_map(|folder| path.strip_prefix(folder).ok())?;
    number.to_str()?.parse().ok()
}

/// A copy of a descriptor, which unlike opening its path keeps its position and append mode.
pub fn inherited_descriptor(number: i32) -> io::Result<File> {
    // SAFETY: asking for the flags of any number is harmless.
    let flags = unsafe { libc::fcntl(number, libc::F_GETFD) };
    // Files that we opened ourselves close on exec; those that we inherited cannot.
    if flags < 0 || flags & libc::FD_CLOEXEC != 0 {
        return Err(io::Error::from_raw_os_error(libc::EBADF));
    }
    // SAFETY: the descriptor is open, and nothing in this process owns it or closes it.
    duplicate_stream(unsafe { BorrowedFd::borrow_raw(number) })
}

/// A standard stream as a plain file, without the buffer that would keep a copy of secrets.
pub fn duplicate_stream(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

/// Lets a pipe hold many chunks, so that the programs at its ends wait for each other less.
pub fn widen_pipe(_pipe: &impl AsFd) {
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one integer. It fails, harmlessly, on anything but a pipe.
    unsafe {
        libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(&_pipe.as_fd()), libc::F_SETPIPE_SZ, 1 << 20)
    };
}
