//! Every command that writes, with a failure or a signal at each system call that changes a file.
//!
//! strace does the injecting. The old files are all there is to lose, and a clean run shows the new ones.

#![cfg(target_os = "linux")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::process::Stdio;

use crate::support::{CHUNK, Outcome, Sandbox, names_in, noise, wait_until};

/// Not every architecture has them all.
const CALLS: &str =
    "write,writev,fsync,fdatasync,?link,linkat,?rename,?renameat,renameat2,?unlink,unlinkat,close";

/// Standard output goes to this file.
const STREAM: &str = "stream";

/// Where `edit` keeps plaintext.
const DESKS: &str = "../run";

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Error,
    Term,
    Kill,
}

struct Trial<'a> {
    dir: &'a Sandbox,
    line: &'a str,
    /// A command that succeeds only on the right result.
    proof: &'a str,
    named_drafts: bool,
    old: &'a Files,
}

fn files(dir: &Sandbox) -> Files {
    let in_keyring = names_in(dir.keyring()).into_iter().map(|name| format!("../keyring/{name}"));
    dir.files().into_iter().chain(in_keyring).map(|name| (name.clone(), dir.read(&name))).collect()
}

fn is_draft(name: &str) -> bool {
    name.contains(".pqtool-draft-")
}

impl Trial<'_> {
    fn restore(&self) {
        let now = files(self.dir);
        now.keys().filter(|name| !self.old.contains_key(*name)).for_each(|name| {
            fs::remove_file(self.dir.path(name)).unwrap();
        });
        let changed = self.old.iter().filter(|&(name, bytes)| now.get(name) != Some(bytes));
        changed.for_each(|(name, bytes)| self.dir.write(name, bytes));
    }

    fn run(&self, injection: Option<String>) -> Outcome {
        self.restore();
        let mut strace = self.dir.program("timeout");
        strace.args(["120", "strace", "-o", "../trace", "-e", &format!("trace={CALLS},getdents64")]);
        // Threads are followed, but not other programs, whose failures are their own.
        let starts_program = self.line.contains("--exec") || self.line.starts_with("edit");
        strace.args((!starts_program).then_some("-f")).args(injection);
        strace.arg(env!("CARGO_BIN_EXE_pqtool")).args(self.line.split(' '));
        strace.envs(self.named_drafts.then_some(("PQTOOL_NAMED_DRAFTS", "1")));
        strace.env("VISUAL", "cp pw").env("XDG_RUNTIME_DIR", self.dir.path(DESKS));
        strace.stdin(Stdio::null()).stdout(File::create(self.dir.path(STREAM)).unwrap());
        Outcome::of_child(strace.stderr(Stdio::piped()).spawn().unwrap())
    }

    /// The calls of the last run, each with its number among its thread's calls of that name.
    fn calls(&self) -> BTreeSet<(String, usize)> {
        let (trace, mut counts, mut calls) = (self.dir.text("../trace"), BTreeMap::new(), BTreeSet::new());
        let (mut previous, mut has_written) = ("", false);
        for line in trace.lines() {
            let (thread, line) = line.split_at(line.find(|c: char| !c.is_ascii_digit() && c != ' ').unwrap());
            let Some((call, arguments)) =
                line.split_once('(').filter(|_| line.starts_with(char::is_alphabetic))
            else {
                continue;
            };
            let count = counts.entry((thread, call)).or_insert(0);
            *count += 1;
            // Closing what was only read loses nothing, and messages are no output.
            // After its folder, `edit` closes only a pipe, which a failed `close` would really have ended too.
            has_written = (has_written || call.starts_with("write")) && !arguments.contains("AT_REMOVEDIR");
            let is_idle = call == "close" && (!has_written || previous == "getdents64");
            if call != "getdents64" && !is_idle && !arguments.starts_with("2,") {
                calls.insert((call.to_owned(), *count));
            }
            previous = call;
        }
        calls
    }

    fn inject_everywhere(&self) {
        self.run(None).ok();
        let (calls, new) = (self.calls(), files(self.dir));
        self.dir.shell(self.proof).ok();
        let written = new.iter().filter(|&(name, bytes)| self.old.get(name) != Some(bytes)).count();
        let mut closes_that_count = 0;
        for (call, number) in &calls {
            let faults =
                [(Fault::Error, "error=EIO"), (Fault::Term, "signal=TERM"), (Fault::Kill, "signal=KILL")];
            for (fault, action) in &faults[..if call == "close" { 1 } else { 3 }] {
                let outcome = self.run(Some(format!("--inject={call}:{action}:when={number}")));
                let trace = self.dir.text("../trace");
                // Which thread writes how often differs from run to run.
                if !trace.contains("(INJECTED)") && outcome.code == 0 && call.starts_with("write") {
                    continue;
                }
                self.judge(
                    &new,
                    call,
                    *fault,
                    &outcome,
                    &format!("{}: {fault:?} at {call} {number}\n{trace}", self.line),
                );
                closes_that_count += usize::from(call == "close" && outcome.code == 3);
            }
        }
        assert!(calls.iter().any(|(call, _)| call != "close"), "{}: nothing was traced", self.line);
        let has_written = calls.iter().any(|(call, _)| call.starts_with("write"));
        assert!(!has_written || closes_that_count >= written, "{}: a failed close went unseen", self.line);
    }

    fn judge(&self, new: &Files, call: &str, fault: Fault, outcome: &Outcome, case: &str) {
        let case = format!("{case}{}", outcome.stderr);
        match (fault, outcome.code) {
            (Fault::Term, 143) | (Fault::Kill, 137) => {}
            (Fault::Error, 3) => assert!(outcome.stderr.contains("Input/output error"), "{case}"),
            // A name can be given in another way, and most files that are closed were only read.
            (Fault::Error, 0) => assert!(!call.contains("write") && !call.contains("sync"), "{case}"),
            _ => panic!("exit {}: {case}", outcome.code),
        }

        wait_until("the plaintext to go", || names_in(self.dir.path(DESKS)).is_empty());
        let now = files(self.dir);
        let is_old = |name: &str| now.get(name) == self.old.get(name);
        let is_new = |name: &str| {
            let length = |files: &Files| files.get(name).map(Vec::len);
            length(&now) == length(new) && (!is_old(name) || new.get(name) == self.old.get(name))
        };
        let names = BTreeSet::from_iter(now.keys().chain(self.old.keys()).chain(new.keys()));
        for name in names {
            let is_right = match name.as_str() {
                _ if is_draft(name) => {
                    // Only SIGKILL leaves a draft, and only a named one can be a part.
                    let is_whole = new.values().any(|bytes| bytes.len() == now[name].len());
                    fault == Fault::Kill && (self.named_drafts || is_whole)
                }
                _ if outcome.code == 0 => is_new(name),
                STREAM => true,
                // An edit that could not be put in place.
                "sealed.edit-1.age" => self.dir.run(&format!("open -k a.key {name}")).stdout == b"pw",
                "pair.pub" if !now.contains_key(name) => true,
                "pair.pub" => is_old(name) == is_old("pair.key") && (is_old(name) || is_new(name)),
                _ => is_old(name) || is_new(name),
            };
            assert!(is_right, "{name} is wrong: {case}");
        }
        let count = |files: &Files| files.keys().filter(|name| name.ends_with(".pqkey")).count();
        assert!([count(self.old), count(new)].contains(&count(&now)), "an entry is lost: {case}");
        if new.keys().chain(self.old.keys()).all(|name| is_new(name)) {
            assert_eq!(self.dir.shell(self.proof).code, 0, "the result is wrong: {case}");
        }
    }
}

/// Each row is a command and its proof.
fn inject_into(rows: &[(&str, &str)]) {
    let dir =
        Sandbox::with_keys(&[("a", "x-wing"), ("b", "ml-kem-512"), ("s", "ml-dsa-44"), ("pair", "x-wing")]);
    dir.protect_cheaply("a.key", "locked.key", "pw");
    for (name, bytes) in [("pw", &b"pw"[..]), ("data", b"the precious data"), ("out", b"old"), (STREAM, b"")]
    {
        dir.write(name, bytes);
    }
    fs::create_dir(dir.path(DESKS)).unwrap();
    dir.write("word", "0123456789abcdef\n");
    dir.write("large", noise(CHUNK).repeat(20));
    dir.shell(
        "pqtool seal -r a.pub -o sealed data && pqtool encaps -p a.pub -c ct -o secret && cp sealed sealed2 &&
         pqtool key add a locked.key --key-passphrase-file pw &&
         echo '# stolen' > ../keyring/revoked && pqtool sign -k s.key --attach -o signed data",
    )
    .ok();
    let old = &files(&dir);
    for (line, proof) in rows {
        for named_drafts in [false, true] {
            Trial { dir: &dir, line, proof, named_drafts, old }.inject_everywhere();
        }
    }
}

#[test]
fn native_only_no_fault_loses_a_key_file() {
    let is_pair = |name| format!("pqtool pubkey {name}.key | cmp - {name}.pub");
    inject_into(&[
        ("keygen -o new.key", &is_pair("new")),
        ("keygen --force -o pair.key", &is_pair("pair")),
        ("keygen", "pqtool pubkey stream"),
        ("passwd --remove --key-passphrase-file pw locked.key", "cmp locked.key a.key"),
        ("pubkey a.key -o out", "cmp out a.pub"),
        ("convert --to der -o new a.key", "pqtool convert new | cmp - a.key"),
    ]);
}

#[test]
fn native_only_no_fault_loses_a_key_of_the_keyring() {
    let lists = |words| format!("pqtool key list | grep -q '{words}'");
    inject_into(&[
        ("keygen --name new", "pqtool key export --private new"),
        ("keygen --force --name a", "pqtool key export --private a | pqtool pubkey"),
        ("key add b b.key", "pqtool key export --private b | cmp - b.key"),
        ("key export a -o out", "cmp out a.pub"),
        ("key edit a --comment hello", &lists("hello")),
        ("key rename a z", &lists("@z")),
        ("key retire a", &lists("retired")),
        ("key revoke a", &lists("revoked")),
        ("key remove --force a", "! pqtool key export a"),
        ("passwd --remove --key-passphrase-file pw @a", "pqtool key export --private a | cmp - a.key"),
    ]);
}

#[test]
fn native_only_no_fault_loses_sealed_or_opened_data() {
    let opens = |key, file, data| format!("pqtool open -k {key}.key {file} | cmp - {data}");
    inject_into(&[
        ("seal -r a.pub -o out data", &opens("a", "out", "data")),
        ("seal -r a.pub -o out large", &opens("a", "out", "large")),
        ("seal -r a.pub --armor data", &opens("a", STREAM, "data")),
        ("open -k a.key -o out sealed", "cmp out data"),
        ("open -k a.key -o new sealed", "cmp new data"),
        ("open -k a.key sealed", "cmp stream data"),
        ("seal -r a.pub --roster --sign s.key -o out data", &opens("a", "--from s.pub out", "data")),
        ("seal -r a.pub -o out --exec cat data", &opens("a", "out", "data")),
        ("reseal -k a.key -r b.pub sealed sealed2", &opens("b", "sealed2", "data")),
        ("edit -k a.key -r a.pub sealed", &opens("a", "sealed", "pw")),
    ]);
}

#[test]
fn native_only_no_fault_loses_a_signature_or_a_secret() {
    inject_into(&[
        ("sign -k s.key -o out data", "pqtool verify -p s.pub -s out data"),
        ("sign -k s.key --stamp --each data pw", "pqtool verify -p s.pub data pw"),
        ("sign -k s.key --attach -o out data", "pqtool verify -p s.pub --attached out | cmp - data"),
        ("verify -p s.pub --attached -o out signed", "cmp out data"),
        ("encaps -p a.pub -c ct -o out", "pqtool decaps -k a.key -c ct | cmp - out"),
        ("decaps -k a.key -c ct -o out", "cmp out secret"),
        ("contest64 encrypt --insecure --key-file word -o out /dev/null", "test $(wc -c < out) = 8"),
    ]);
}

#[test]
fn native_only_no_fault_loses_an_agreed_secret() {
    let dir = Sandbox::with_keys(&[("a", "csidh-512"), ("b", "csidh-512")]);
    dir.shell("mkdir $PQTOOL_HOME ../run && echo old > out && touch stream && pqtool nike -k b.key -p a.pub -o secret").ok();
    let (line, proof) = ("nike -k a.key -p b.pub -o out", "cmp out secret");
    Trial { dir: &dir, line, proof, named_drafts: false, old: &files(&dir) }.inject_everywhere();
}

#[test]
fn native_only_a_new_key_pair_takes_three_syncs() {
    let dir = Sandbox::new();
    dir.shell("strace -f -o trace -e trace=fsync,fdatasync pqtool keygen -o a.key").ok();
    assert_eq!(dir.text("trace").matches("sync(").count(), 3);
}
