//! Routines with one fault each, to show that the checks can fail.

use std::string::String;

use super::checked::{Arena, Operand, Routine, Side};

#[cfg(neon)]
assemble!("aarch64/checks/planted.s");
#[cfg(armv7)]
assemble!("arm/checks/planted.s");

routines! {
    fn planted_clobbers_word();
    fn planted_clobbers_vector();
    fn planted_writes_input(input: &[u8; 16]);
    fn planted_secret_branch(secret: u32);
    fn planted_secret_address(table: &[u8; 16], index: u32);
}

unsafe extern "C" {
    fn pqtool_planted_secret_address(table: *const u8, index: *const u8);
}

fn complaint(call: fn()) -> String {
    *std::panic::catch_unwind(call).expect_err("the fault went unnoticed").downcast().unwrap()
}

#[test]
fn a_broken_calling_convention_is_caught() {
    let platform_register = if cfg!(armv7) { "keep r9" } else { "keep x18" };
    // SAFETY: the first call of a routine is always checked, which contains each of these faults.
    unsafe {
        assert!(complaint(|| planted_clobbers_word()).contains(platform_register));
        assert!(complaint(|| planted_clobbers_vector()).contains("keep d15"));
        assert!(complaint(|| planted_writes_input(&[1; 16])).contains("wrote to an input"));
    }
}

#[test]
fn a_read_one_byte_outside_a_buffer_is_caught() {
    let address = pqtool_planted_secret_address as *const () as usize;
    let routine = Routine { name: "planted_overrun", address, constant_time: false };
    let mut arena = Arena::new();
    for (side, index, faults) in
        [(Side::End, 15, false), (Side::End, 16, true), (Side::Start, 0, false), (Side::Start, -1, true)]
    {
        let operands = [Operand::from(&[0u8; 16]), Operand::Secret(index as u32 as usize)];
        let mut status = 0;
        // SAFETY: the stray read happens in a child process, which then exits without unwinding.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                // An emulator would report the expected fault there.
                libc::close(libc::STDERR_FILENO);
                arena.call(&routine, side, &operands);
                libc::_exit(0);
            }
            assert_eq!(libc::waitpid(child, &mut status, 0), child);
        }
        assert_eq!(
            libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGSEGV,
            faults,
            "index {index}"
        );
    }
}

/// `tools/check-traces` fails unless it sees both of these leak.
#[test]
fn leaky_routines_keep_the_calling_convention() {
    for secret in 0..16 {
        // SAFETY: the index is inside the table.
        unsafe {
            planted_secret_branch(secret);
            planted_secret_address(&[0; 16], secret);
        }
    }
}
