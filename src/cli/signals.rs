//! Requests to end, for commands that have something to tidy up first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::TERM_SIGNALS;

/// From now on Ctrl-C and its relatives only set `flag`.
pub(super) fn catch(flag: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, flag.clone())?;
    TERM_SIGNALS
        .iter()
        .try_for_each(|&signal| signal_hook::flag::register(signal, flag.clone()).map(drop))
}
