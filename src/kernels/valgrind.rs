//! Valgrind's client requests, through which Memcheck follows secrets as if they were undefined memory.
//!
//! They do nothing on a real CPU and are in every x86-64 Linux build, so the code that is checked
//! is the code that ships.

const MAKE_MEM_DEFINED: usize = 0x4d43_0002;

/// From here on, Memcheck reports any branch or address that depends on `value`.
#[cfg(feature = "cli")]
pub(crate) fn mark_secret<T: ?Sized>(value: &mut T) {
    const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;
    request_on(MAKE_MEM_UNDEFINED, value);
}

#[inline(always)]
pub(super) fn mark_public<T: ?Sized>(value: &mut T) {
    request_on(MAKE_MEM_DEFINED, value);
}

#[cfg(target_arch = "x86_64")]
pub(super) fn is_running() -> bool {
    const RUNNING_ON_VALGRIND: usize = 0x1001;
    request([RUNNING_ON_VALGRIND, 0, 0, 0, 0, 0]) != 0
}

#[inline(always)]
fn request_on<T: ?Sized>(code: usize, value: &mut T) {
    let length = size_of_val(value);
    request([code, core::ptr::from_mut(value).cast::<u8>().expose_provenance(), length, 0, 0, 0]);
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[inline(always)]
fn request(arguments: [usize; 6]) -> usize {
    let mut answer = 0;
    // SAFETY: the rotations add up to 128 bits and the exchange is of a register with itself, so a
    // CPU changes only its flags. Valgrind recognises the sequence, reads `arguments` and writes rdx.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") arguments.as_ptr(),
            inout("rdx") answer,
            options(nostack),
        );
    }
    answer
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
#[inline(always)]
fn request(_arguments: [usize; 6]) -> usize {
    0
}
