//! Sets `cfg(armv7)` for the targets that can run `asm/arm`.
//!
//! It needs Thumb-2 and UMAAL, which Armv6 (the Pi 1 and Zero) and the Cortex-M0 and M3 lack, and
//! stable Rust has no `cfg` that tells those apart.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(armv7)");
    let target = std::env::var("TARGET").unwrap_or_default();
    if ["armv7-", "thumbv7neon-", "thumbv7em-"].iter().any(|family| target.starts_with(family)) {
        println!("cargo::rustc-cfg=armv7");
    }
}
