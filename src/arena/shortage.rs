//! The limits of the system that a run can meet.

use std::io;

/// The system's own words for these do not say which limit it is.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Limit {
    #[error("the limit on open files (ulimit -n) is reached")]
    OpenFiles,
    #[error("the whole system's limit on open files is reached")]
    SystemFiles,
    #[error("the limit on processes and threads (ulimit -u) is reached, or memory is short")]
    Processes,
    #[error("the limit on memory is reached")]
    Memory,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start {what}: {limit}")]
pub(crate) struct Shortage {
    what: String,
    limit: Limit,
}

impl Shortage {
    /// The limit that kept a process or a thread from starting, if that is what `error` means.
    pub(crate) fn of(what: &str, error: &io::Error) -> Option<io::Error> {
        // Every Unix gives these the same numbers, and they have no `ErrorKind`.
        const ENFILE: i32 = 23;
        const EMFILE: i32 = 24;
        let limit = match (error.kind(), error.raw_os_error()) {
            (_, Some(EMFILE)) if cfg!(unix) => Limit::OpenFiles,
            (_, Some(ENFILE)) if cfg!(unix) => Limit::SystemFiles,
            (io::ErrorKind::WouldBlock, _) => Limit::Processes,
            (io::ErrorKind::OutOfMemory, _) => Limit::Memory,
            _ => return None,
        };
        Some(io::Error::other(Self { what: what.into(), limit }))
    }

    /// Explains why a thread or a pool of them did not start.
    pub(crate) fn of_thread(error: impl std::error::Error + Send + Sync + 'static) -> io::Error {
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let shortage =
            causes.filter_map(|cause| Self::of("a thread", cause.downcast_ref()?)).next();
        shortage.unwrap_or_else(|| io::Error::other(error))
    }

    pub(crate) fn is_cause_of(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|inner| inner.is::<Self>())
    }
}
