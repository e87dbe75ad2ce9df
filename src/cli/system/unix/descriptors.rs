//! Open files that the process was started with.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, fstat};
use rustix::io::{Errno, retry_on_intr};

/// The descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
pub(crate) fn descriptor_named(path: &Path) -> Option<i32> {
    let standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
    if let Some((number, _)) = (0..).zip(standard).find(|(_, name)| path == Path::new(name)) {
        return Some(number);
    }
    let number = ["/dev/fd", "/proc/self/fd"].iter().find_map(|folder| path.strip_prefix(folder).ok())?;
    number.to_str()?.parse().ok()
}

/// A copy of a descriptor, which unlike opening its path keeps its position and append mode.
pub(crate) fn inherited_descriptor(number: i32) -> io::Result<File> {
    // SAFETY: asking for the flags of any number is harmless. rustix takes only numbers known to be open.
    let flags = unsafe { libc::fcntl(number, libc::F_GETFD) };
    // Files that we opened ourselves close on exec; those that we inherited cannot.
    if flags < 0 || flags & libc::FD_CLOEXEC != 0 {
        return Err(Errno::BADF.into());
    }
    // SAFETY: the descriptor is open, and nothing in this process owns it or closes it.
    duplicate_stream(unsafe { BorrowedFd::borrow_raw(number) })
}

/// A standard stream as a plain file, without the buffer that would keep a copy of secrets.
pub(crate) fn duplicate_stream(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

pub(crate) fn metadata_of(file: &File) -> Option<Metadata> {
    file.metadata().ok()
}

/// Lets a pipe hold many chunks, so that the programs at its ends wait for each other less.
pub(crate) fn widen_pipe(_pipe: &impl AsFd) {
    // It fails, harmlessly, on anything but a pipe.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(_pipe, 1 << 20);
}

/// Whether a read would return at once, with data or with the end.
pub(crate) fn is_readable_within(stream: &impl AsFd, limit: Duration) -> io::Result<bool> {
    let limit = Timespec::try_from(limit).ok();
    Ok(retry_on_intr(|| poll(&mut [PollFd::new(stream, PollFlags::IN)], limit.as_ref()))? > 0)
}

pub(crate) fn wait_until_writable(stream: &impl AsFd) -> io::Result<()> {
    retry_on_intr(|| poll(&mut [PollFd::new(stream, PollFlags::OUT)], None))?;
    Ok(())
}

/// Whether standard input is a pipe whose writer has nothing for us yet, and may be talking to the user.
pub(crate) fn is_waiting_for_upstream() -> bool {
    fstat(io::stdin()).is_ok_and(|input| FileType::from_raw_mode(input.st_mode) == FileType::Fifo)
        && is_readable_within(&io::stdin(), Duration::ZERO).is_ok_and(|is_readable| !is_readable)
}
