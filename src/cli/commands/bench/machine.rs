//! What a reader needs to know about the machine to judge its figures.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Serialize;

use super::system_tree::{devices, text};
use pqtool::Backend;

#[derive(Serialize)]
pub(super) struct Machine {
    /// The board if it has a name, else the CPU.
    pub(super) name: String,
    pub(super) architecture: &'static str,
    /// This program's word size, which on 32-bit Raspberry Pi OS is not the kernel's.
    pub(super) word_bits: u32,
    pub(super) features: Vec<&'static str>,
    pub(super) backend: &'static str,
    /// The number of the core that is measured, where a thread can be kept on one.
    pub(super) core: Option<usize>,
    pub(super) governor: Option<String>,
    /// Known only on a Raspberry Pi.
    pub(super) throttled: Option<bool>,
    #[serde(skip)]
    root: PathBuf,
    #[serde(skip)]
    first_throttle_flags: Option<u32>,
}

impl Machine {
    /// Reads the Linux `proc` and `sys` trees under `root`. Elsewhere it finds little.
    pub(super) fn read(root: &Path, backend: Backend, core: Option<usize>) -> Self {
        let cpu = || {
            let info = text(root, "proc/cpuinfo")?;
            info.lines()
                .find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned()))
        };
        let mut machine = Self {
            name: text(root, "proc/device-tree/model").or_else(cpu).unwrap_or_else(|| "unknown CPU".into()),
            architecture: std::env::consts::ARCH,
            word_bits: usize::BITS,
            features: pqtool::lab::bench::features(Backend::detect()),
            backend: backend.name(),
            core,
            governor: text(
                root,
                &format!("sys/devices/system/cpu/cpu{}/cpufreq/scaling_governor", core.unwrap_or(0)),
            ),
            throttled: None,
            root: root.to_owned(),
            first_throttle_flags: None,
        };
        machine.watch_throttling();
        machine
    }

    /// Looks at the firmware's flags. Call it between measurements.
    pub(super) fn watch_throttling(&mut self) {
        // The low four say what slows the board now; bits 16 to 19, what has slowed it since it started.
        const NOW: u32 = 0xf;
        let Some(flags) = self.throttle_flags() else { return };
        let newly_set = flags & !*self.first_throttle_flags.get_or_insert(flags);
        *self.throttled.get_or_insert(false) |= flags & NOW != 0 || newly_set != 0;
    }

    fn throttle_flags(&self) -> Option<u32> {
        if !self.name.contains("Raspberry Pi") {
            return None;
        }
        let ask_firmware = || {
            let answer = Command::new("vcgencmd").arg("get_throttled").output().ok()?.stdout;
            Some(str::from_utf8(&answer).ok()?.trim().strip_prefix("throttled=0x")?.to_owned())
        };
        // The firmware's device has had several names, from board to board and kernel to kernel.
        let from_kernel = devices(&self.root, "platform").find_map(|device| text(&device, "get_throttled"));
        let flags = from_kernel.or_else(ask_firmware)?;
        u32::from_str_radix(&flags, 16).ok()
    }
}

// Device names have colons, which Windows does not allow.
#[cfg(all(test, unix))]
mod tests {
    use super::super::system_tree::plant;
    use super::*;

    #[test]
    fn only_throttling_during_the_run_is_reported() {
        for device in ["soc:firmware", "soc@107c000000:firmware", "firmware"] {
            let root = tempfile::tempdir().unwrap();
            let (root, flags) = (root.path(), format!("sys/bus/platform/devices/{device}/get_throttled"));
            plant(root, "proc/cpuinfo", "processor\t: 0\nmodel name\t: Some CPU\n");
            plant(root, "sys/bus/platform/devices/timer/uevent", "");
            let machine = Machine::read(root, Backend::PORTABLE, None);
            assert_eq!((machine.name.as_str(), machine.throttled), ("Some CPU", None));

            plant(root, "proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0");
            for (before, after, throttled) in
                [("0", "0", false), ("50000", "50000", false), ("0", "80000", true), ("50000", "50005", true)]
            {
                plant(root, &flags, before);
                let mut machine = Machine::read(root, Backend::PORTABLE, None);
                plant(root, &flags, after);
                machine.watch_throttling();
                assert_eq!(
                    (machine.name.as_str(), machine.throttled),
                    ("Raspberry Pi 4 Model B Rev 1.4", Some(throttled))
                );
            }
        }
    }
}
