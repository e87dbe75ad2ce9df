//! A scratch folder, and commands that run in it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Outcome, names_in};

const PQTOOL: &str = env!("CARGO_BIN_EXE_pqtool");
const PLUGIN: &str = env!("CARGO_BIN_EXE_age-plugin-pqtool");

/// The words that start one of our programs: the runner that cargo was given for this target, if any, and the binary.
fn launcher(binary: &str) -> Vec<OsString> {
    let prefix = format!("CARGO_TARGET_{}", std::env::consts::ARCH.to_uppercase());
    let runner = std::env::vars().find(|(name, _)| name.starts_with(&prefix) && name.ends_with("_RUNNER"));
    let runner = runner.map(|(_, words)| words).unwrap_or_default();
    runner.split_whitespace().chain([binary]).map(OsString::from).collect()
}

/// Commands run in `work`. Beside it are the keyring, and a `bin` with a `pqtool` for shell scripts.
pub struct Sandbox {
    root: tempfile::TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("work")).unwrap();
        Self { root }
    }

    /// A sandbox with NAME.key and NAME.pub for each name and scheme.
    pub fn with_keys(keys: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        for (name, scheme) in keys {
            sandbox.run(&format!("keygen --insecure --scheme {scheme} -o {name}.key")).ok();
        }
        sandbox
    }

    /// A sandbox with a copy of the files and the keyring that a release wrote.
    pub fn with_stored(release: &str) -> Self {
        let (sandbox, folder) =
            (Self::new(), format!("{}/tests/stored/{release}", env!("CARGO_MANIFEST_DIR")));
        sandbox.shell(&format!("cp -R '{folder}/.' . && chmod -R go= .")).ok();
        sandbox.shell("[ ! -e keyring ] || mv keyring \"$PQTOOL_HOME\"").ok();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn keyring(&self) -> PathBuf {
        self.root.path().join("keyring")
    }

    /// Any program, in a session without a terminal and with no setting of the user's.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("HOME", self.root.path()).env("PQTOOL_HOME", self.keyring());
        for variable in [
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "PQTOOL_BACKEND",
            "PQTOOL_NAMED_DRAFTS",
            "NO_COLOR",
            "CLICOLOR_FORCE",
            "COLUMNS",
        ] {
            command.env_remove(variable);
        }
        #[allow(unsafe_code)]
        // SAFETY: these calls are async-signal-safe, so they may come between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::umask(0o022);
                // A shell's background job, which a test run may be, starts with these ignored.
                for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP] {
                    libc::signal(signal, libc::SIG_DFL);
                }
                Ok(())
            })
        };
        command
    }

    /// pqtool, with the words of `line` as its arguments.
    pub fn command(&self, line: &str) -> Command {
        self.built(Path::new(PQTOOL), line)
    }

    /// The same for any program that was built for the target under test.
    pub fn built(&self, binary: &Path, line: &str) -> Command {
        let launcher = launcher(binary.to_str().unwrap());
        let mut command = self.program(&launcher[0]);
        command.args(&launcher[1..]).args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.pipe(line, [])
    }

    pub fn pipe(&self, line: &str, input: impl Into<Vec<u8>>) -> Outcome {
        Outcome::of(self.command(line), input)
    }

    /// A program that finds `pqtool` and its age plugin on its path.
    pub fn program_with_pqtool(&self, program: impl AsRef<OsStr>) -> Command {
        let bin = self.root.path().join("bin");
        if fs::create_dir(&bin).is_ok() {
            for binary in [PQTOOL, PLUGIN] {
                let words: Vec<_> =
                    launcher(binary).iter().map(|word| format!("'{}'", word.display())).collect();
                // A script that this process wrote could be held open by another test's fork, and then would not run.
                let mut write = self.program("sh");
                write
                    .args(["-c", r#"cat > "$0" && chmod +x "$0""#])
                    .arg(bin.join(Path::new(binary).file_name().unwrap()));
                Outcome::of(write, format!("#!/bin/sh\nexec {} \"$@\"\n", words.join(" "))).ok();
            }
        }
        let path = std::env::var_os("PATH").unwrap_or_default();
        let mut command = self.program(program);
        command.env(
            "PATH",
            std::env::join_paths([bin].into_iter().chain(std::env::split_paths(&path))).unwrap(),
        );
        command
    }

    pub fn shell(&self, script: &str) -> Outcome {
        let mut command = self.program_with_pqtool("sh");
        command.args(["-c", script]);
        Outcome::of(command, [])
    }

    /// Another tool, with the words of `line` as its arguments.
    pub fn tool(&self, program: &Path, line: &str) -> Outcome {
        let mut command = self.program(program);
        command.args(line.split_whitespace());
        Outcome::of(command, [])
    }

    /// Writes a file that only its owner can read.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
        self.set_mode(name, 0o600);
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn exists(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    pub fn files(&self) -> Vec<String> {
        names_in(self.path(""))
    }

    pub fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o7777
    }

    pub fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }

    /// What `inspect` makes of the first thing in a file.
    #[track_caller]
    pub fn inspect(&self, arguments: &str) -> serde_json::Value {
        self.run(&format!("inspect --json {arguments}")).ok().json()[0].take()
    }

    #[track_caller]
    pub fn fingerprint(&self, key: &str) -> String {
        self.inspect(key)["fingerprint"].as_str().unwrap().to_owned()
    }

    /// A key's raw bytes.
    #[track_caller]
    pub fn raw(&self, key: &str) -> Vec<u8> {
        self.run(&format!("convert --to raw {key}")).ok().stdout
    }

    /// Writes `key` to `name` as encrypted PKCS#8 that takes no time to unlock, unlike pqtool's own form.
    pub fn protect_cheaply(&self, key: &str, name: &str, passphrase: &str) {
        use pkcs8::der::{Encode, asn1::OctetStringRef};
        use pkcs8::pkcs5::pbes2::{EncryptionScheme, Parameters, Pbkdf2Params};

        let kdf = Pbkdf2Params::hmac_sha256(2, b"saltsalt").unwrap().into();
        let parameters = Parameters { kdf, encryption: EncryptionScheme::Aes256Cbc { iv: [7; 16] } };
        let encrypted = parameters
            .encrypt(passphrase, &self.run(&format!("convert --to der {key}")).ok().stdout)
            .unwrap();
        let encrypted_data = OctetStringRef::new(&encrypted).unwrap();
        let info =
            pkcs8::EncryptedPrivateKeyInfoRef { encryption_algorithm: parameters.into(), encrypted_data };
        self.write(name, info.to_der().unwrap());
    }
}
