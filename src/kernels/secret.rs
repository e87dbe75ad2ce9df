//! Handling secrets: wiping them, and marking where they become public.

use core::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

/// A buffer that is wiped on drop, at the speed of `memset`.
///
/// Moving it leaves a copy behind, so make it where it is used and lend it out by reference.
#[derive(Clone)]
#[repr(transparent)]
pub(crate) struct Wiped<T: Zeroable + Copy>(T);

impl<T: Zeroable + Copy> Wiped<T> {
    #[inline(always)]
    pub(crate) fn zeroed() -> Self {
        Self(T::zeroed())
    }
}

impl<T: Zeroable + Copy> Deref for Wiped<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Zeroable + Copy> DerefMut for Wiped<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Zeroable + Copy> Drop for Wiped<T> {
    #[inline]
    fn drop(&mut self) {
        bytemuck::write_zeroes(&mut self.0);
        zeroize::optimization_barrier(&self.0);
    }
}

/// Runs a whole operation on secrets.
pub(crate) fn guarded<T>(operation: impl FnOnce() -> T) -> T {
    operation()
}

/// Marks a value that was computed from secrets as public. Each call says why that is sound.
///
/// It changes nothing, but tells Valgrind to stop tracking the value.
#[inline(always)]
pub(crate) fn declassify<T: ?Sized>(value: &mut T) {
    const MAKE_MEM_DEFINED: usize = 0x4d43_0002;
    valgrind_request(MAKE_MEM_DEFINED, value);
}

/// [`declassify`] for a flag or a count.
#[inline(always)]
pub(crate) fn declassified<T: Copy>(mut value: T) -> T {
    declassify(&mut value);
    value
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[inline(always)]
fn valgrind_request<T: ?Sized>(request: usize, value: &mut T) {
    let length = size_of_val(value);
    let arguments = [request, core::ptr::from_mut(value).cast::<u8>().expose_provenance(), length, 0, 0, 0];
    // SAFETY: the rotations add up to 128 bits and the exchange is of a register with itself, so a
    // CPU changes only its flags. Valgrind recognises the sequence, reads `arguments` and writes rdx.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") arguments.as_ptr(),
            inout("rdx") 0usize => _,
            options(nostack),
        );
    }
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
#[inline(always)]
fn valgrind_request<T: ?Sized>(_request: usize, _value: &mut T) {}
