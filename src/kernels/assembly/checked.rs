//! Calls a routine under watch. In test builds a sample of all calls comes through here, so each
//! routine is checked on the inputs of every test that reaches it.
//!
//! - Each buffer is copied next to an unmapped page, before it and after it by turns.
//! - Callee-saved registers hold canaries, and the stack is a separate one with its own guard pages.
//! - The call stands between two marks. Every address is the same from call to call, so that
//!   `tools/check-traces` can demand equal traces for equal labels.

use core::sync::atomic::{AtomicUsize, Ordering};
use core::{ptr, slice};
use std::boxed::Box;
use std::fmt::Write;
use std::string::String;
use std::sync::{LazyLock, Mutex, PoisonError};

#[cfg(neon)]
assemble!("aarch64/checks/call.s");
#[cfg(armv7)]
assemble!("arm/checks/call.s");

unsafe extern "C" {
    fn pqtool_checked_call(frame: &mut Frame);
}

#[cfg(neon)]
const SAVED_WORDS: &[&str; 12] =
    &["x18", "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x29"];
#[cfg(armv7)]
const SAVED_WORDS: &[&str; 8] = &["r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11"];
const MAX_ARGUMENTS: usize = if cfg!(armv7) { 4 } else { 8 };
/// The size of each buffer's region and of each guard: a multiple of every page size.
const REGION: usize = 256 << 10;

/// What `checked_call` reads and writes. It loads the saved registers, calls, and stores them back.
#[derive(Default)]
#[repr(C)]
struct Frame {
    d8_to_d15: [u64; 8],
    saved_words: [usize; SAVED_WORDS.len()],
    /// The first also takes the result.
    arguments: [usize; MAX_ARGUMENTS],
    routine: usize,
    stack_top: usize,
    label: usize,
    label_len: usize,
}

pub(in crate::kernels) struct Routine {
    pub(in crate::kernels) name: &'static str,
    pub(in crate::kernels) address: usize,
    pub(in crate::kernels) constant_time: bool,
}

/// Which end of each buffer touches a guard page.
#[derive(Clone, Copy, Debug)]
pub(in crate::kernels) enum Side {
    Start,
    End,
}

/// Picks the calls to check: the first ones, then a thin spread, which keeps the tests quick.
pub(in crate::kernels) struct Sampler(AtomicUsize);

impl Sampler {
    pub(in crate::kernels) const fn new() -> Self {
        Self(AtomicUsize::new(0))
    }

    pub(in crate::kernels) fn next(&self) -> Option<Side> {
        let call = self.0.fetch_add(1, Ordering::Relaxed);
        let side = if call.count_ones().is_multiple_of(2) { Side::Start } else { Side::End };
        (call < 512 || (call < 1 << 17 && call.is_multiple_of(127))).then_some(side)
    }
}

#[derive(Clone, Copy)]
pub(in crate::kernels) enum Operand {
    Buffer { address: *mut u8, len: usize, writable: bool },
    Public(usize),
    Secret(usize),
}

impl<T: ?Sized> From<&T> for Operand {
    fn from(buffer: &T) -> Self {
        Self::Buffer {
            address: ptr::from_ref(buffer).cast_mut().cast(),
            len: size_of_val(buffer),
            writable: false,
        }
    }
}

impl<T: ?Sized> From<&mut T> for Operand {
    fn from(buffer: &mut T) -> Self {
        Self::Buffer { len: size_of_val(buffer), address: ptr::from_mut(buffer).cast(), writable: true }
    }
}

impl From<usize> for Operand {
    fn from(value: usize) -> Self {
        Self::Public(value)
    }
}

impl From<u32> for Operand {
    fn from(value: u32) -> Self {
        Self::Secret(value as usize)
    }
}

impl From<u64> for Operand {
    fn from(value: u64) -> Self {
        Self::Secret(value as usize)
    }
}

/// What a routine can return.
pub(in crate::kernels) trait Returned {
    fn from_register(register: usize) -> Self;
}

impl Returned for () {
    fn from_register(_: usize) {}
}

macro_rules! returned_integers {
    ($($integer:ty),*) => {$(
        impl Returned for $integer {
            fn from_register(register: usize) -> Self {
                register as Self
            }
        }
    )*};
}
returned_integers!(u32, i32, u64, i64, usize);

/// Calls `routine` and panics if it broke the calling convention. Leaving a buffer is a segmentation fault.
///
/// # Safety
///
/// The routine must be safe to call with these operands, whose borrows must still be live.
pub(in crate::kernels) unsafe fn call(routine: &Routine, side: Side, operands: &[Operand]) -> usize {
    static ARENA: LazyLock<Mutex<Arena>> = LazyLock::new(|| Mutex::new(Arena::new()));
    // SAFETY: passed on to the caller.
    unsafe { ARENA.lock().unwrap_or_else(PoisonError::into_inner).call(routine, side, operands) }
}

/// A region for each argument and one for the stack, with guards between them. It is never unmapped.
pub(super) struct Arena {
    regions: [&'static mut [u8]; MAX_ARGUMENTS + 1],
    frame: Box<Frame>,
}

fn guarded_region() -> &'static mut [u8] {
    // SAFETY: the mapping is new, and its middle third is made accessible before it is borrowed.
    unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        let mapping = libc::mmap(ptr::null_mut(), 3 * REGION, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(mapping, libc::MAP_FAILED);
        let middle = mapping.byte_add(REGION);
        assert_eq!(libc::mprotect(middle, REGION, libc::PROT_READ | libc::PROT_WRITE), 0);
        slice::from_raw_parts_mut(middle.cast(), REGION)
    }
}

impl Side {
    fn place(self, region: &mut [u8], len: usize) -> &mut [u8] {
        match self {
            Self::Start => &mut region[..len],
            Self::End => &mut region[REGION - len..],
        }
    }
}

impl Arena {
    pub(super) fn new() -> Self {
        Self { regions: core::array::from_fn(|_| guarded_region()), frame: Box::default() }
    }

    /// # Safety
    ///
    /// As for [`call`].
    pub(super) unsafe fn call(&mut self, routine: &Routine, side: Side, operands: &[Operand]) -> usize {
        let [stack, regions @ ..] = &mut self.regions;
        let frame = &mut *self.frame;
        assert!(operands.len() <= MAX_ARGUMENTS, "{} has too many arguments", routine.name);
        for ((argument, operand), region) in frame.arguments.iter_mut().zip(operands).zip(regions.iter_mut())
        {
            *argument = match *operand {
                Operand::Buffer { address, len, .. } => {
                    let copy = side.place(region, len).as_mut_ptr();
                    // SAFETY: both sides have `len` bytes, and the arena is apart from any buffer.
                    unsafe { copy.copy_from_nonoverlapping(address, len) };
                    copy.expose_provenance()
                }
                Operand::Public(value) | Operand::Secret(value) => value,
            };
        }

        let canary = |index: usize| 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(index as u64 + 1);
        let label = label(routine, side, operands);
        frame.d8_to_d15 = core::array::from_fn(canary);
        frame.saved_words = core::array::from_fn(|index| canary(8 + index) as usize);
        frame.routine = routine.address;
        frame.stack_top = stack.as_mut_ptr_range().end.expose_provenance();
        (frame.label, frame.label_len) = (label.as_ptr().expose_provenance(), label.len());
        // SAFETY: the frame describes a call that our caller vouches for, on a stack that nothing else uses.
        unsafe { pqtool_checked_call(frame) };

        for (index, &found) in frame.d8_to_d15.iter().enumerate() {
            assert!(found == canary(index), "{} did not keep d{}", routine.name, 8 + index);
        }
        for (index, &found) in frame.saved_words.iter().enumerate() {
            assert!(
                found == canary(8 + index) as usize,
                "{} did not keep {}",
                routine.name,
                SAVED_WORDS[index]
            );
        }
        for (operand, region) in operands.iter().zip(regions) {
            let Operand::Buffer { address, len, writable } = *operand else { continue };
            let copy = side.place(region, len);
            if writable {
                // SAFETY: `address` came from a live `&mut` of `len` bytes.
                unsafe { address.copy_from_nonoverlapping(copy.as_ptr(), len) };
            } else {
                // SAFETY: `address` came from a live `&` of `len` bytes.
                let original = unsafe { slice::from_raw_parts(address, len) };
                assert!(copy == original, "{} wrote to an input", routine.name);
            }
        }
        frame.arguments[0]
    }
}

/// Everything public about a call. Calls with equal labels must leave equal traces.
fn label(routine: &Routine, side: Side, operands: &[Operand]) -> String {
    let timing = if routine.constant_time { "" } else { "variable-time:" };
    let mut label = format!("{timing}{}/{side:?}", routine.name);
    for operand in operands {
        if let Operand::Buffer { len: public, .. } | Operand::Public(public) = operand {
            write!(label, "/{public}").unwrap();
        }
    }
    label
}
