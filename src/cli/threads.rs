//! Threads for the subcommands that play many games.

use std::io;

use crate::arena::Shortage;

/// Does `work` in a pool of as many threads as `--threads` says. Rayon's global pool would panic if
/// the system granted none.
pub(super) fn in_pool<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let advise = |error| advise_on_shortage(Shortage::of_thread(error), "--threads", threads);
    Ok(pool.map_err(advise)?.install(work))
}

/// `flag` sets how much runs at once, and is now `count`.
pub(super) fn advise_on_shortage(error: io::Error, flag: &str, count: Option<usize>) -> io::Error {
    if count == Some(1) || !Shortage::is_cause_of(&error) {
        return error;
    }
    io::Error::other(format!("{error}; raise the limit, or lower {flag}"))
}
