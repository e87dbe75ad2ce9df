//! A pseudo-terminal with a command running on it.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::{Outcome, wait_until};

pub struct Terminal {
    pub child: Child,
    keyboard: File,
    screen: Arc<Mutex<Vec<u8>>>,
    /// How much of the screen has been waited for.
    seen: usize,
    watcher: JoinHandle<()>,
}

impl Terminal {
    /// All three standard streams are the terminal, which has 80 columns.
    pub fn start(command: Command) -> Self {
        Self::start_with(command, |_| {})
    }

    /// `redirect` may take standard input or output away from the terminal.
    pub fn start_with(mut command: Command, redirect: impl FnOnce(&mut Command)) -> Self {
        let (keyboard, device) = open_pair();
        command
            .env("TERM", "xterm")
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .stderr(device);
        redirect(&mut command);
        // SAFETY: `ioctl` is async-signal-safe. The sandbox has made the child a session leader by then.
        unsafe {
            command.pre_exec(|| {
                libc::ioctl(2, libc::TIOCSCTTY as _, 0);
                Ok(())
            })
        };
        let child = command.spawn().unwrap();
        let screen = Arc::new(Mutex::new(Vec::new()));
        let (mut reader, shared) = (keyboard.try_clone().unwrap(), Arc::clone(&screen));
        let watcher = thread::spawn(move || {
            let mut piece = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut piece) {
                shared.lock().unwrap().extend_from_slice(&piece[..length]);
            }
        });
        Self { child, keyboard, screen, seen: 0, watcher }
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        wait_until(words, || {
            let ended = self.watcher.is_finished();
            let screen = self.screen.lock().unwrap();
            let place =
                screen[self.seen..].windows(words.len()).position(|window| window == words.as_bytes());
            assert!(place.is_some() || !ended, "no {words:?} in {:?}", String::from_utf8_lossy(&screen));
            place.inspect(|place| self.seen += place + words.len()).is_some()
        });
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Answers a prompt the moment that it appears.
    #[track_caller]
    pub fn answer_secretly(&mut self, prompt: &str, keys: &str) -> &mut Self {
        self.expect(prompt);
        assert!(!self.echoes(), "the answer would show");
        self.press(keys)
    }

    pub fn echoes(&self) -> bool {
        // SAFETY: all zeros is a valid `termios` to be overwritten, and the descriptor is open.
        let settings = unsafe {
            let mut settings: libc::termios = std::mem::zeroed();
            libc::tcgetattr(self.keyboard.as_raw_fd(), &mut settings);
            settings
        };
        settings.c_lflag & libc::ECHO != 0
    }

    /// Everything that was on the screen counts as standard error.
    pub fn finish(self) -> Outcome {
        let mut outcome = Outcome::of_child(self.child);
        self.watcher.join().unwrap();
        outcome.stderr = String::from_utf8_lossy(&self.screen.lock().unwrap()).into_owned();
        outcome
    }
}

fn open_pair() -> (File, File) {
    let (mut master, mut device) = (0, 0);
    let mut size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the pointers are null or outlive the call, which opens two descriptors that nothing else owns.
    let pair = unsafe {
        assert_eq!(libc::openpty(&mut master, &mut device, null_mut(), null_mut(), &raw mut size), 0);
        (File::from_raw_fd(master), File::from_raw_fd(device))
    };
    // The copies close on exec, so other tests' commands do not keep the terminal open.
    (pair.0.try_clone().unwrap(), pair.1.try_clone().unwrap())
}
