//! Running an editor, and leaving none of its files behind however the process ends.

use std::ffi::{OsStr, OsString, c_int, c_void};
use std::fs::{File, Permissions};
use std::os::fd::IntoRawFd;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::{io, mem, ptr};

use super::children::{self, EDITOR, JANITOR, JANITOR_PIPE};
use super::signals;

pub(crate) fn private_folder_builder<'a, 'b>() -> tempfile::Builder<'a, 'b> {
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o700));
    builder
}

pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// `line` with `path` as one more word, which the shell does not interpret.
pub(crate) fn shell_command(line: &OsStr, path: &Path) -> Command {
    // The shell must outlast a Ctrl-C that the editor survives. Where it can, it gives way to the editor
    // altogether, so that our signal reaches that.
    const PRELUDE: &str = r#"trap : INT QUIT
        become() { case $(command -v -- "$1") in */*) exec "$@" ;; esac; "$@"; }
        "#;
    let text = line.to_string_lossy();
    let sets_variable = text.split_whitespace().next().is_some_and(|word| word.contains('='));
    let is_one_program = !sets_variable && !text.contains([';', '&', '|', '(', '<', '>', '!', '\n']);
    let mut script = OsString::from(PRELUDE);
    script.extend([OsStr::new(if is_one_program { "become " } else { "" }), line, OsStr::new(r#" "$@""#)]);
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(script).arg("sh").arg(path);
    command
}

/// A second process that removes a folder when this is dropped or our process ends, even by SIGKILL.
///
/// A signal handler could not list the folder to find the editor's swap files. There is one at a time.
pub(crate) struct Janitor(());

impl Janitor {
    pub(crate) fn of(folder: &Path) -> io::Result<Self> {
        // It waits for its input to end. A dying editor may still add a file, hence the second try.
        const SCRIPT: &str = r#"trap '' HUP INT QUIT TERM; read -r _
            PATH=$PATH:/bin:/usr/bin; rm -rf -- "$0" || { sleep 1; chmod -R u+rwx "$0"; rm -rf -- "$0"; }"#;
        signals::clean_up_on_signals();
        let mut command = Command::new("/bin/sh");
        command
            .args(["-c", SCRIPT])
            .arg(folder)
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        // In a group of its own, it survives what is sent to ours.
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        JANITOR.store(child.id() as i32, SeqCst);
        JANITOR_PIPE.store(child.stdin.take().expect("its input is piped").into_raw_fd(), SeqCst);
        Ok(Self(()))
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        children::release_janitor();
    }
}

/// Runs a program that has the terminal meanwhile. Ctrl-C is its business, and a signal that ends us ends it too.
pub(crate) fn run_in_foreground(command: &mut Command) -> io::Result<ExitStatus> {
    let earlier = [libc::SIGINT, libc::SIGQUIT].map(|signal| (signal, leave_keyboard_alone(signal)));
    let status = command.spawn().and_then(|mut child| {
        EDITOR.store(child.id() as i32, SeqCst);
        child.wait()
    });
    EDITOR.store(0, SeqCst);
    for (signal, action) in earlier {
        // SAFETY: the action is one that the system gave us.
        unsafe { libc::sigaction(signal, &action, ptr::null_mut()) };
    }
    status
}

/// Returns the earlier action.
fn leave_keyboard_alone(signal: c_int) -> libc::sigaction {
    extern "C" fn die_unless_typed(signal: c_int, about: *mut libc::siginfo_t, _: *mut c_void) {
        // SAFETY: with `SA_SIGINFO` the system passes a valid record. What the terminal sends has no sender.
        if unsafe { (*about).si_pid() } != 0 {
            signals::clean_up_and_die(signal);
        }
    }
    // SAFETY: all zeros is a valid `sigaction`, and the handler is async-signal-safe.
    unsafe {
        let mut earlier: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut earlier);
        if earlier.sa_sigaction != libc::SIG_IGN {
            let mut action = earlier;
            action.sa_sigaction = die_unless_typed as *const () as libc::sighandler_t;
            action.sa_flags |= libc::SA_SIGINFO;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
        earlier
    }
}
