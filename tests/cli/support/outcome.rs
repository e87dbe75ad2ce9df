//! How a command ended.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output};
use std::time::Duration;

#[derive(Debug)]
pub struct Outcome {
    /// As a shell reports it: 128 and the number for a signal.
    pub code: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
    command: String,
}

impl Outcome {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let description = format!("{:?}", Vec::from_iter(command.get_args()));
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output();
        Self::new(description, output.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    pub fn of_child(child: Child) -> Self {
        Self::new("a child".into(), child.wait_with_output().unwrap())
    }

    fn new(command: String, Output { status, stdout, stderr }: Output) -> Self {
        let code = status.code().unwrap_or_else(|| 128 + status.signal().unwrap());
        Self { code, stdout, stderr: String::from_utf8_lossy(&stderr).into_owned(), command }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}: {}", self.command, self.stderr);
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Standard error has these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{} does not say {words:?}: {}", self.command, self.stderr);
        self
    }

    #[track_caller]
    pub fn silently(self) -> Self {
        assert_eq!(self.stderr, "", "{}", self.command);
        self
    }

    /// It failed with this code and cause, and put nothing out.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> Self {
        assert!(self.stdout.is_empty(), "{} put something out: {}", self.command, self.stderr);
        self.exits(code).says(cause)
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.stdout).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.stdout).unwrap()
    }
}

/// What a process cost. Unlike the clock's time, this hardly depends on what else is running.
#[derive(Debug)]
pub struct Usage {
    pub cpu: Duration,
    pub code: i32,
}

/// Waits for `child`.
#[allow(unsafe_code)]
pub fn usage_of(child: Child) -> Usage {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as i32, &mut status, 0, &mut usage) > 0);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    Usage {
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        code: std::process::ExitStatus::from_raw(status).code().unwrap_or(-1),
    }
}

#[allow(unsafe_code)]
pub fn send(child: &Child, signal: i32) {
    // SAFETY: the process is our child and has not been waited for, so the number is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}
