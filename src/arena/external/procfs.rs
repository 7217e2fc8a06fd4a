//! The processes of the system, as Linux lists them. Elsewhere the list is empty.

pub(super) struct Listed {
    pub(super) id: u32,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux adopts orphans"))]
    pub(super) parent: u32,
    pub(super) group: u32,
}

pub(super) fn all() -> impl Iterator<Item = Listed> {
    let read = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let after_name = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let mut numbers = after_name.split_whitespace().skip(1).map(|field| field.parse().ok());
        Some(Listed { id, parent: numbers.next()??, group: numbers.next()?? })
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read)
}

#[cfg(unix)]
pub(super) fn kill_group(group: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // This fails if all have ended already.
    let _ = Pid::from_raw(group as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
pub(super) fn kill_group(_: u32) {}
