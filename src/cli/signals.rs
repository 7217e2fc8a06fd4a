//! The signals that Croupier catches. One that was ignored at the start, as under `nohup`, stays so.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::TERM_SIGNALS;

/// What a shell reports for a program that Ctrl-C ended.
pub(super) const INTERRUPTED: u8 = 130;

/// From now on Ctrl-C and its relatives only set `flag`.
pub(super) fn catch(flag: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    register(signal_hook::consts::SIGHUP, flag)?;
    TERM_SIGNALS.iter().try_for_each(|&signal| register(signal, flag))
}

/// From now on a write past `ulimit -f` fails, as on a full disk, and does not end the process.
pub(super) fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

fn register(signal: c_int, flag: &Arc<AtomicBool>) -> io::Result<()> {
    if !is_ignored(signal) {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(())
}

/// Only Linux tells safe code.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read("/proc/self/status").unwrap_or_default();
    let mask = String::from_utf8_lossy(&status)
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
