//! The frame around every operation on secrets.

/// Runs `operation` with data-independent timing switched on, then wipes `stack_len` bytes of the
/// stack that it used, and the vector registers.
///
/// Wiping named buffers is not enough: the compiler spills and moves values, and libraries keep temporaries.
pub(crate) fn guarded<T>(stack_len: usize, operation: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "aarch64")]
    let _timing = dit::Enabled::new();
    let result = in_own_frame(operation);
    clear_vector_registers();
    wipe_stack(stack_len);
    result
}

/// Keeps the operation's locals out of the caller's frame, which is not wiped.
#[inline(never)]
fn in_own_frame<T>(operation: impl FnOnce() -> T) -> T {
    operation()
}

#[inline(never)]
fn wipe_stack(len: usize) {
    const STEP: usize = 4096;
    let zeros = [0u8; STEP];
    if len > STEP {
        wipe_stack(len - STEP);
    }
    zeroize::optimization_barrier(&zeros);
}

/// Arm's DIT bit, without which a core may take shortcuts that depend on the data.
#[cfg(target_arch = "aarch64")]
mod dit {
    use core::arch::asm;

    pub(super) const BIT: u64 = 1 << 24;

    /// Keeps the bit set until it is dropped. It holds the earlier value if the CPU has the register.
    pub(super) struct Enabled(Option<u64>);

    impl Enabled {
        pub(super) fn new() -> Self {
            let enabled = Self(read());
            enabled.write(BIT);
            enabled
        }

        fn write(&self, value: u64) {
            if self.0.is_some() {
                // SAFETY: the register exists, since it was read, and changes nothing but timing.
                unsafe { asm!("msr S3_3_C4_C2_5, {}", in(reg) value, options(nostack, preserves_flags)) };
            }
        }
    }

    impl Drop for Enabled {
        fn drop(&mut self) {
            self.write(self.0.unwrap_or(0));
        }
    }

    pub(super) fn read() -> Option<u64> {
        #[cfg(feature = "std")]
        let exists = std::arch::is_aarch64_feature_detected!("dit");
        #[cfg(not(feature = "std"))]
        let exists = cfg!(target_feature = "dit");
        exists.then(|| {
            let value;
            // SAFETY: the CPU has the register, named here by its encoding so that any assembler takes it.
            unsafe { asm!("mrs {}, S3_3_C4_C2_5", out(reg) value, options(nostack, preserves_flags)) };
            value
        })
    }
}

/// Copies of whole keys linger in these, where a signal or a task switch would write them to memory.
#[inline(always)]
fn clear_vector_registers() {
    // SAFETY: only registers that a call may overwrite are written, and they are declared so.
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    unsafe {
        core::arch::asm!(
            ".irp n, 0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
            "movi v\\n\\().16b, #0",
            ".endr",
            clobber_abi("C"),
            options(nostack, preserves_flags),
        );
    }
    // SAFETY: as above. Compiled AVX code has cleared the upper halves already.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    unsafe {
        core::arch::asm!(
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
            "pxor xmm\\n, xmm\\n",
            ".endr",
            clobber_abi("sysv64"),
            options(nostack, preserves_flags),
        );
    }
}

#[cfg(all(test, target_arch = "aarch64"))]
mod tests {
    use super::*;

    #[test]
    fn dit_is_set_inside_the_guard_and_restored_after_it() {
        let before = dit::read();
        if before.is_none() {
            std::eprintln!("skipped: this CPU has no DIT bit");
        }
        assert_eq!(
            guarded(0, || (guarded(0, dit::read), dit::read())),
            (before.map(|_| dit::BIT), before.map(|_| dit::BIT))
        );
        assert_eq!(dit::read(), before);
    }
}
