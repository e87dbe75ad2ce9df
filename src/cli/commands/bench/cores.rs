//! Staying on one core, and finding that core's counter.
//!
//! A CPU with two kinds of core has a counting unit for each kind, and a counter stands still
//! while its thread runs on the other kind.

use std::path::Path;

use super::system_tree::{devices, text};
use pqtool::lab::counters::CycleEvent;

/// Keeps this thread on one of the fastest cores that it may use, and returns that core's number.
#[cfg(target_os = "linux")]
pub(super) fn settle(root: &Path) -> Option<usize> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let allowed = sched_getaffinity(None).ok()?;
    let core = fastest(root, (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)), sched_getcpu())?;
    let mut only = CpuSet::new();
    only.set(core);
    sched_setaffinity(None, &only).ok().map(|()| core)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn settle(_root: &Path) -> Option<usize> {
    None
}

/// Among equals the `current` core wins, as the system has found it free.
#[cfg(any(target_os = "linux", test))]
fn fastest(root: &Path, cores: impl Iterator<Item = usize>, current: usize) -> Option<usize> {
    let figure =
        |core, file| text(root, &format!("sys/devices/system/cpu/cpu{core}/{file}"))?.parse::<u64>().ok();
    cores.max_by_key(|&core| {
        (figure(core, "cpu_capacity"), figure(core, "cpufreq/cpuinfo_max_freq"), core == current)
    })
}

/// The cycle event of the unit that serves `core`. A CPU with one kind of core may list no such unit.
pub(super) fn cycle_event(root: &Path, core: usize) -> Option<CycleEvent> {
    let serving = |unit: &Path| text(unit, "cpus").is_some_and(|list| lists(&list, core));
    devices(root, "event_source").filter(|unit| serving(unit)).find_map(|unit| {
        // Arm's name and Intel's. Units that count for a whole cluster have neither.
        let event = text(&unit, "events/cpu_cycles").or_else(|| text(&unit, "events/cpu-cycles"))?;
        let number = u64::from_str_radix(event.strip_prefix("event=0x")?, 16).ok()?;
        Some(CycleEvent { unit: text(&unit, "type")?.parse().ok()?, number })
    })
}

/// Whether a list such as `0-3,6` has `core`.
fn lists(list: &str, core: usize) -> bool {
    list.split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        first.parse().is_ok_and(|first| core >= first) && last.parse().is_ok_and(|last| core <= last)
    })
}

#[cfg(test)]
mod tests {
    use super::super::system_tree::plant;
    use super::*;

    #[test]
    fn each_kind_of_core_gets_its_own_counter() {
        let root = tempfile::tempdir().unwrap();
        for (name, unit, cpus, event, number) in [
            ("armv8_cortex_a55", "8", "0-3", "cpu_cycles", "0x0011"),
            ("armv8_cortex_a76", "9", "4,6-7", "cpu_cycles", "0x0011"),
            ("cpu_atom", "10", "16-23", "cpu-cycles", "0x3c"),
            ("cluster", "11", "0-31", "cycles", "0x11"),
        ] {
            let folder = format!("sys/bus/event_source/devices/{name}");
            plant(root.path(), &format!("{folder}/type"), &format!("{unit}\n"));
            plant(root.path(), &format!("{folder}/cpus"), &format!("{cpus}\n"));
            plant(root.path(), &format!("{folder}/events/{event}"), &format!("event={number}\n"));
        }
        let found = [3, 4, 5, 7, 16]
            .map(|core| cycle_event(root.path(), core).map(|event| (event.unit, event.number)));
        assert_eq!(found, [Some((8, 0x11)), Some((9, 0x11)), None, Some((9, 0x11)), Some((10, 0x3c))]);
    }

    #[test]
    fn the_fastest_allowed_core_is_chosen() {
        let root = tempfile::tempdir().unwrap();
        assert_eq!(fastest(root.path(), 0..4, 2), Some(2));
        for (core, capacity) in ["414", "414", "1024", "414"].into_iter().enumerate() {
            plant(root.path(), &format!("sys/devices/system/cpu/cpu{core}/cpu_capacity"), capacity);
        }
        assert_eq!([0..4, 0..2].map(|allowed| fastest(root.path(), allowed, 0)), [Some(2), Some(0)]);
    }
}
