//! Handling secrets: wiping them, and marking where they become public.

use alloc::boxed::Box;
use alloc::vec;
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

/// Like [`Wiped`], on the heap, for a length that is known only at run time.
pub(crate) struct WipedSlice<T: Zeroable + Copy>(Box<[T]>);

impl<T: Zeroable + Copy> WipedSlice<T> {
    pub(crate) fn zeroed(len: usize) -> Self {
        Self(vec![T::zeroed(); len].into_boxed_slice())
    }
}

impl<T: Zeroable + Copy> Deref for WipedSlice<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Zeroable + Copy> DerefMut for WipedSlice<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T: Zeroable + Copy> Drop for WipedSlice<T> {
    fn drop(&mut self) {
        bytemuck::fill_zeroes(&mut self.0);
        zeroize::optimization_barrier(&*self.0);
    }
}

/// Marks a value that was computed from secrets as public. Each call says why that is sound.
///
/// It changes nothing, but tells Valgrind to stop tracking the value.
#[inline(always)]
pub(crate) fn declassify<T: ?Sized>(value: &mut T) {
    super::valgrind::mark_public(value);
}

/// [`declassify`] for a flag or a count.
#[inline(always)]
pub(crate) fn declassified<T: Copy>(mut value: T) -> T {
    declassify(&mut value);
    value
}
