//! Both sides of a CSIDH-512 key exchange on a Cortex-M7, checked against known answers.
//!
//! It reports through semihosting. A mismatch panics, which ends the emulator with a failure.

#![no_std]
#![no_main]

use cortex_m_rt::{ExceptionFrame, STACK_PAINT_VALUE, entry, exception};
use cortex_m_semihosting::{debug, hprintln};
use embedded_alloc::LlffHeap;
use hex_literal::hex;
use panic_semihosting as _;
use pqtool::schemes::CSIDH_512;
use pqtool::{Backend, Error, PrivateKey, PublicKey};

/// The heap holds only the keys and the shared values.
const HEAP_LEN: usize = 1024;

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

// A real device draws its seed from a hardware generator, with `PrivateKey::generate`.
const ALICE_SEED: [u8; 32] = [0x00; 32];
const BOB_SEED: [u8; 32] = [0xff; 32];

const ALICE_PUBLIC: [u8; 64] = hex!(
    "9aa3cd91315135761d2eaea442fd06d52d564759e5640b16b9480040d18eb36a"
    "fd400d6d5d3faa9e6defa3e471c3bae9652998f5a6e15274a663aa62ba978035"
);
const BOB_PUBLIC: [u8; 64] = hex!(
    "19b5e5680c5e9cddbc1d86e0be1502bb7afd07a976fbb65bbae0e27b81d091c6"
    "3a722098f87784b7ac04d7c1fff382447e3731ba5ab76e999c93d3f4cccc3e4a"
);
const SHARED_CURVE: [u8; 64] = hex!(
    "fdfc36bba1b9c6293f3017f5ae046641fca8c460479d58c458ae334fcd2a00f0"
    "1efada1812f992a4ae32ad437522630599afb759b2022069da2d1b524bb4845b"
);
/// What is derived from that curve, with the context `firmware`.
const SHARED_SECRET: [u8; 32] = hex!("196d994eedccea9c890ef0b98c257474443ba7d49a06d5442dd11370b2c4b8c0");

#[entry]
fn main() -> ! {
    // SAFETY: this runs once, before anything allocates.
    unsafe {
        embedded_alloc::init!(HEAP, HEAP_LEN);
    }

    let backend = Backend::detect();
    if let Err(error) = exchange(backend) {
        panic!("{error}");
    }
    hprintln!("csidh-512 on {}: the key exchange gives the known answers", backend);
    hprintln!("stack: {} bytes", stack_used());
    hprintln!("heap: at most {} bytes", HEAP_LEN);
    debug::exit(debug::EXIT_SUCCESS);
    panic!("the host did not end the run");
}

fn exchange(backend: Backend) -> Result<(), Error> {
    let alice = PrivateKey::from_bytes(&CSIDH_512, backend, &ALICE_SEED)?;
    let bob = PrivateKey::from_bytes(&CSIDH_512, backend, &BOB_SEED)?;
    assert!(alice.public_key().as_bytes() == ALICE_PUBLIC, "Alice's public key is wrong");
    assert!(bob.public_key().as_bytes() == BOB_PUBLIC, "Bob's public key is wrong");

    // Each side validates the bytes that it receives.
    let receive = |bytes: &[u8]| PublicKey::from_bytes(&CSIDH_512, backend, bytes);
    assert!(receive(&[1; 64]).is_err(), "an ordinary curve was accepted");
    let curve = alice.agree_unhashed(&receive(&BOB_PUBLIC)?)?;
    assert!(curve.as_bytes() == SHARED_CURVE, "Alice's shared curve is wrong");
    let secret = bob.agree(&receive(&ALICE_PUBLIC)?, b"firmware")?;
    assert!(secret.as_bytes() == SHARED_SECRET, "Bob's shared secret is wrong");
    Ok(())
}

/// The deepest that the stack has been: all but the part that still has the paint from reset.
fn stack_used() -> usize {
    unsafe extern "C" {
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let (bottom, top) = ((&raw const _stack_end).addr(), (&raw const _stack_start).addr());
    let is_painted = |&address: &usize| {
        // SAFETY: the linker script sets these addresses aside for the stack, and reset wrote all of them.
        unsafe { core::ptr::with_exposed_provenance::<u32>(address).read_volatile() == STACK_PAINT_VALUE }
    };
    let untouched = 4 * (bottom..top).step_by(4).take_while(is_painted).count();
    assert!(untouched != 0, "the stack overflowed");
    top - bottom - untouched
}

/// The default handler would spin for ever.
#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#x}", frame.pc());
}
