//! Says which of the assembly under `asm/` the target can take.
//!
//! `cfg(neon)` needs little-endian NEON, and ELF or Mach-O objects. `cfg(armv7)` needs Thumb-2 and UMAAL,
//! which Armv6 (the Pi 1 and Zero) and the Cortex-M0 and M3 lack, and stable Rust has no `cfg` that
//! tells those apart. Other Arm targets get the portable back end.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(armv7, neon)");
    let target = std::env::var("TARGET").unwrap_or_default();
    if ["armv7-", "thumbv7neon-", "thumbv7em-"].iter().any(|family| target.starts_with(family)) {
        println!("cargo::rustc-cfg=armv7");
    }
    let has_neon =
        target_has("ARCH", "aarch64") && target_has("ENDIAN", "little") && target_has("FEATURE", "neon");
    if has_neon && !target_has("OS", "windows") && !target_has("OS", "uefi") {
        println!("cargo::rustc-cfg=neon");
    }
}

fn target_has(key: &str, value: &str) -> bool {
    std::env::var(format!("CARGO_CFG_TARGET_{key}"))
        .is_ok_and(|values| values.split(',').any(|each| each == value))
}
