//! Counting cycles, and marking regions for a cycle model.

use std::fs::File;
use std::io::Read;
use std::time::Instant;

/// Which of the kernel's events counts cycles. The default is its generic one.
#[derive(Clone, Copy, Default)]
pub struct CycleEvent {
    /// The number of the counting unit, which `perf_event_attr` calls its type.
    pub unit: u32,
    pub number: u64,
}

/// The core's own count of this thread's user-mode cycles.
pub struct CoreCycles(File);

impl CoreCycles {
    /// `None` where the kernel or a virtual machine offers no counter, or does not permit its use.
    pub fn open(event: CycleEvent) -> Option<Self> {
        let counter = Self(open_cycle_event(event)?);
        // Some hypervisors accept the event and never count.
        let before = counter.read()?;
        dependent_additions(1000);
        (counter.read()? > before).then_some(counter)
    }

    pub fn read(&self) -> Option<u64> {
        let mut count = [0; 8];
        (&self.0).read_exact(&mut count).ok()?;
        Some(u64::from_ne_bytes(count))
    }
}

#[cfg(target_os = "linux")]
fn open_cycle_event(event: CycleEvent) -> Option<File> {
    use std::os::fd::FromRawFd;

    /// The first version of `perf_event_attr`.
    #[derive(Default)]
    #[repr(C)]
    struct Attributes {
        kind: u32,
        size: u32,
        configuration: u64,
        sampling: [u64; 3],
        flags: u64,
        wakeup_and_breakpoint: [u64; 2],
    }
    // Bit fields start at the low end of a word only on little-endian machines.
    let flag = |bit: u32| if cfg!(target_endian = "little") { 1 << bit } else { 1 << (63 - bit) };
    let (exclude_kernel, exclude_hypervisor) = (flag(5), flag(6));
    let attributes = Attributes {
        kind: event.unit,
        configuration: event.number,
        size: size_of::<Attributes>() as u32,
        flags: exclude_kernel | exclude_hypervisor,
        ..Attributes::default()
    };
    let (this_thread, any_cpu, no_group, close_on_exec): (
        libc::pid_t,
        libc::c_int,
        libc::c_int,
        libc::c_ulong,
    ) = (0, -1, -1, 8);
    // SAFETY: the kernel reads `size` bytes of `attributes`, and returns a descriptor that nothing else owns.
    unsafe {
        let descriptor = libc::syscall(
            libc::SYS_perf_event_open,
            &raw const attributes,
            this_thread,
            any_cpu,
            no_group,
            close_on_exec,
        );
        (descriptor >= 0).then(|| File::from_raw_fd(descriptor as libc::c_int))
    }
}

#[cfg(not(target_os = "linux"))]
fn open_cycle_event(_: CycleEvent) -> Option<File> {
    None
}

/// The x86 time-stamp counter, which ticks at the CPU's reference rate.
#[cfg(target_arch = "x86_64")]
pub fn time_stamp() -> Option<u64> {
    use core::arch::x86_64::{_mm_lfence, _rdtsc};
    // SAFETY: every x86-64 CPU has both instructions. The fence lets earlier work finish first.
    Some(unsafe {
        _mm_lfence();
        _rdtsc()
    })
}

/// Arm's CNTVCT_EL0 is a slow timer, not a cycle count, so it is not offered.
#[cfg(not(target_arch = "x86_64"))]
pub fn time_stamp() -> Option<u64> {
    None
}

const ADDITIONS_PER_ROUND: u32 = 64;

/// A chain in which each addition waits for the one before, and so takes one cycle on any core.
fn dependent_additions(rounds: u32) {
    let (mut sum, step) = (0usize, std::hint::black_box(3));
    for _ in 0..rounds {
        for _ in 0..ADDITIONS_PER_ROUND {
            sum = sum.wrapping_add(step);
            #[cfg(any(
                target_arch = "x86_64",
                target_arch = "x86",
                target_arch = "aarch64",
                target_arch = "arm",
                target_arch = "riscv64"
            ))]
            // SAFETY: there is no instruction; the operand only stops the compiler from merging additions.
            unsafe {
                core::arch::asm!("/* {0} */", inout(reg) sum, options(nomem, nostack, preserves_flags));
            }
        }
    }
    std::hint::black_box(sum);
}

/// The clock rate in cycles per nanosecond. The best of many tries lets the governor speed up first.
pub fn measure_clock_rate() -> f64 {
    const ROUNDS: u32 = 20_000;
    let rate = |_| {
        let start = Instant::now();
        dependent_additions(ROUNDS);
        f64::from(ROUNDS * ADDITIONS_PER_ROUND) / start.elapsed().as_nanos().max(1) as f64
    };
    (0..100).map(rate).fold(0.0, f64::max)
}

/// Opens the region `name` for a tool that watches system calls, or ends it if `name` is empty.
#[cfg(unix)]
pub fn mark(name: &str) {
    const NO_SUCH_DESCRIPTOR: libc::c_int = -77;
    // SAFETY: the pointer and length are those of a live string, and the call only fails.
    unsafe { libc::write(NO_SUCH_DESCRIPTOR, name.as_ptr().cast(), name.len()) };
}

#[cfg(not(unix))]
pub fn mark(_name: &str) {}
