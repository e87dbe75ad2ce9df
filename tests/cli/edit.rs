//! Editing a sealed file.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{Outcome, Sandbox, Terminal, names_in, send, wait_until};
use crate::teams::{plant, readers, team};

const APPEND: &str = r#"echo more >> "$1""#;

/// `edit` with `script` as the editor, which gets the text as `$1`. The folder `memory` takes the plaintext.
fn command(dir: &Sandbox, arguments: &str, script: &str) -> Command {
    fs::create_dir_all(dir.path("memory")).unwrap();
    dir.write("editor", script);
    let mut command = dir.program_with_pqtool("pqtool");
    command.arg("edit").args(arguments.split_whitespace()).env("XDG_RUNTIME_DIR", dir.path("memory"));
    command.env("VISUAL", "").env("EDITOR", "sh editor");
    command
}

#[track_caller]
fn edit(dir: &Sandbox, arguments: &str, script: &str) -> Outcome {
    let outcome = Outcome::of(command(dir, arguments, script), []);
    assert_eq!(names_in(dir.path("memory")), [""; 0]);
    outcome
}

#[track_caller]
fn text_of(dir: &Sandbox, file: &str) -> String {
    dir.run(&format!("open -k alice.key {file}")).ok().text().to_owned()
}

#[test]
fn an_edit_keeps_recipients_armor_and_mode() {
    let dir = team();
    dir.pipe("seal -r @alice -r @bob --roster -a -o a$b;.env.age", "hello\n").ok();
    dir.set_mode("a$b;.env.age", 0o640);
    let script = r#"ls -ld "${1%/*}" "$1" > seen; echo swap > "$1.swp"; sed s/hello/HELLO/ "$1" > "$1~"; mv "$1~" "$1""#;
    edit(&dir, "a$b;.env.age", script).ok().says("@alice").says("@bob");
    let seen = dir.text("seen");
    assert!(
        seen.contains("drwx------") && seen.contains("-rw-------") && seen.contains("/a$b;.env\n"),
        "{seen}"
    );
    assert_eq!(text_of(&dir, "a$b;.env.age"), "HELLO\n");
    assert_eq!(readers(&dir, "a$b;.env.age"), ["alice", "bob"]);
    assert!(dir.text("a$b;.env.age").starts_with("-----BEGIN AGE") && dir.mode("a$b;.env.age") == 0o640);
}

#[test]
fn nothing_is_written_after_a_failure_or_without_a_change() {
    let dir = team();
    let before = dir.read("secret");
    edit(&dir, "secret", r#"touch "$1""#).ok().says("unchanged");
    edit(&dir, "secret", &format!("{APPEND}; exit 1")).fails(3, "secret was not changed");
    edit(&dir, "secret", &format!("{APPEND}; kill -9 $$")).fails(3, "failed");
    edit(&dir, "secret", r#"rm "$1""#).fails(3, "removed the text");
    edit(&dir, "secret", r#"rm "$1"; mkfifo "$1""#).fails(3, "something else");
    assert!(dir.read("secret") == before);
    edit(&dir, "-r @alice -r carol.pub secret", "").ok();
    assert_eq!(readers(&dir, "secret"), ["alice", "carol"]);
    edit(&dir, "-r @bob secret", r#": > "$1""#)
        .ok()
        .says("holds nothing")
        .says("no key at hand")
        .says("2 recipients -> 1");
}

#[test]
fn a_missing_file_is_made() {
    let dir = team();
    edit(&dir, "new", APPEND).fails(2, "-r");
    edit(&dir, "-r @alice new", "exit 1").exits(3);
    assert!(!dir.exists("new"));
    edit(&dir, "-r @alice --roster --armor new", APPEND).ok();
    assert!(text_of(&dir, "new") == "more\n" && dir.text("new").starts_with("-----BEGIN AGE"));
    assert_eq!(readers(&dir, "new"), ["alice"]);
}

#[test]
fn the_editor_does_not_start_if_the_edit_could_not_be_sealed() {
    let dir = team();
    dir.pipe("seal -r @alice -o plain", "hello").ok();
    dir.write("cut", dir.read("secret").split_last().unwrap().1);
    let refused = |arguments, code, cause| edit(&dir, arguments, "touch ran").fails(code, cause);
    refused("plain", 2, "no roster");
    refused("cut", 1, "cut short");
    refused("-k eve.key secret", 1, "no matching key");
    refused("-r @alice alice.key", 1, "not a sealed file");
    refused("-r gone.pub secret", 3, "gone.pub");
    refused("-r @alice gone/new", 3, "gone/new");
    refused("--sign alice.key secret", 3, "a signature key");
    refused("-", 2, "in place");
    plant(&dir, &["alice"], &["alice", "eve"]);
    refused("secret", 3, "not at hand");
    dir.shell("pqtool key add eve eve.pub && pqtool key retire eve").ok();
    refused("secret", 3, "retired");
    refused("-k alice.key -k eve.key secret", 3, "retired");
    assert!(!dir.exists("ran"));
}

#[test]
fn visual_goes_first_and_a_blank_editor_is_none() {
    let dir = team();
    let run = |visual: &str, editor: &str| {
        let mut command = command(&dir, "secret", APPEND);
        command.env("VISUAL", visual).env("EDITOR", editor);
        Outcome::of(command, [])
    };
    run("", " ").fails(2, "EDITOR");
    run("./no-such-editor", "true").fails(3, "no-such-editor");
    run(":", "false").ok().says("unchanged");
    run("sh 'editor'", "false").ok();
    assert_eq!(text_of(&dir, "secret"), "hello\nmore\n");
}

#[test]
fn a_file_that_changed_meanwhile_stays_and_the_edit_is_sealed_beside_it() {
    let dir = team();
    let rival = |file| format!("{APPEND}; echo theirs | pqtool seal -r @alice -r @bob --roster -o {file}");
    edit(&dir, "secret", &rival("secret")).fails(3, "meanwhile").says("secret.edit-1.age");
    edit(&dir, "secret", &rival("secret")).fails(3, "secret.edit-2.age");
    assert_eq!([text_of(&dir, "secret"), text_of(&dir, "secret.edit-1.age")], ["theirs\n", "hello\nmore\n"]);
    assert_eq!(readers(&dir, "secret.edit-1.age"), ["alice", "bob"]);
    edit(&dir, "-r @alice new.age", &rival("new.age")).fails(3, "new.edit-1.age");
    assert_eq!([text_of(&dir, "new.age"), text_of(&dir, "new.edit-1.age")], ["theirs\n", "more\n"]);
}

#[test]
fn an_edit_whose_folder_is_gone_is_sealed_in_the_home_folder() {
    let dir = team();
    dir.shell("mkdir vault && mv secret vault").ok();
    edit(&dir, "vault/secret", &format!("{APPEND}; rm -r vault")).fails(3, "your edit is sealed in");
    assert_eq!(text_of(&dir, "../secret.edit-1.age"), "hello\nmore\n");
}

#[test]
fn no_signal_leaves_plaintext() {
    let dir = team();
    let before = dir.read("secret");
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT, libc::SIGKILL] {
        let script =
            format!(r#"{APPEND}; mkdir "$1.d"; cp "$1" "$1.d/backup"; touch started-{signal}; read _"#);
        let mut child =
            command(&dir, "-q secret", &script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // The output closes only when the editor has ended too, which SIGKILL cannot bring about.
        let mut keyboard = child.stdin.take();
        wait_until("the editor", || dir.exists(&format!("started-{signal}")));
        assert_eq!(names_in(dir.path("memory")).len(), 1);
        send(&child, signal);
        if signal == libc::SIGKILL {
            wait_until("the plaintext to go", || names_in(dir.path("memory")).is_empty());
            keyboard.take();
        }
        let ending = std::thread::spawn(|| Outcome::of_child(child));
        wait_until("the editor to end", || ending.is_finished());
        ending.join().unwrap().exits(128 + signal);
        assert_eq!(names_in(dir.path("memory")), [""; 0]);
    }
    assert!(dir.read("secret") == before);
}

#[test]
fn native_only_control_c_is_left_to_the_editor() {
    let dir = team();
    let script = format!("trap 'echo caught' INT; echo ready; until read _; do :; done; {APPEND}");
    for editor in ["sh editor", "LANG=C sh editor"] {
        let mut command = command(&dir, "secret", &script);
        command.env("EDITOR", editor);
        let mut terminal = Terminal::start(command);
        terminal.expect("ready").press("\x03").press("\n").expect("caught");
        terminal.finish().ok();
    }
    assert_eq!(text_of(&dir, "secret"), "hello\nmore\nmore\n");
}

#[test]
fn a_signed_file_is_signed_again_or_loses_its_signature_by_force() {
    let dir = team();
    for name in ["old", "new"] {
        dir.run(&format!("keygen --scheme ml-dsa-44 -o {name}.key")).ok();
    }
    dir.pipe("seal -r @alice --roster --sign old.key --context prod -o secret", "hello\n").ok();
    edit(&dir, "--context prod secret", APPEND).fails(2, "--sign KEY");
    edit(&dir, "--sign new.key --force secret", APPEND).exits(2);
    edit(&dir, "--sign new.key secret", APPEND).fails(1, "context");
    edit(&dir, "--sign new.key --context prod --from new.pub secret", APPEND).fails(1, "another key");
    edit(&dir, "--sign new.key --context prod --from old.pub secret", APPEND).ok().says("Good signature");
    assert_eq!(text_of(&dir, "--from new.pub --context prod secret"), "hello\nmore\n");
    edit(&dir, "--force --context prod secret", APPEND).ok().says("nothing vouches");
    assert_eq!(dir.run("open secret").ok().silently().text(), "hello\nmore\nmore\n");
}

#[test]
fn the_editor_inherits_no_key() {
    let dir = team();
    dir.run("keygen --scheme ml-dsa-44 -o signer.key").ok();
    let mut command =
        command(&dir, "--key-env KEY --sign-env SIGNER --key-passphrase-env PASS secret", "env > seen");
    command.env("KEY", dir.text("alice.key")).env("SIGNER", dir.text("signer.key")).env("PASS", "sesame");
    Outcome::of(command, []).ok();
    let seen = dir.text("seen");
    assert!(seen.contains("PQTOOL_HOME") && !seen.contains("PRIVATE KEY") && !seen.contains("sesame"));
}
