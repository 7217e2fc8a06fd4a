//! The memory that processes have filled. Only Linux tells safe code.
//!
//! A limit on address space would not do: Node, Java and Go reserve far more than they use.

use std::collections::{BTreeMap, BTreeSet};

use super::procfs;

pub(crate) const CAN_MEASURE: bool = cfg!(target_os = "linux");

/// In bytes, resident or swapped out. It is 0 for one that has ended.
pub(super) fn of_process(id: u32) -> u64 {
    let status = std::fs::read(format!("/proc/{id}/status")).unwrap_or_default();
    let kibibytes = |line: &str| {
        let figure = line.strip_prefix("VmRSS:").or_else(|| line.strip_prefix("VmSwap:"))?;
        figure.split_whitespace().next()?.parse::<u64>().ok()
    };
    1024 * String::from_utf8_lossy(&status).lines().filter_map(kibibytes).sum::<u64>()
}

pub(super) fn by_group(groups: &BTreeSet<u32>) -> BTreeMap<u32, u64> {
    let mut sums = BTreeMap::new();
    for process in procfs::all().filter(|process| groups.contains(&process.group)) {
        *sums.entry(process.group).or_default() += of_process(process.id);
    }
    sums
}
