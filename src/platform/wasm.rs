use std::sync::OnceLock;
use std::time::Duration;

use super::WordFile;

pub(crate) const HAS_THREADS: bool = false;

/// What the binding lends. To call JavaScript takes `unsafe`, which this crate forbids.
#[derive(Debug)]
pub struct Platform {
    /// The time since some fixed moment. It never goes back.
    pub now: fn() -> Duration,
    /// Random bits that nobody can foresee.
    pub fresh_seed: fn() -> u64,
    /// `None` until the file has been fetched. The command that needs it then fails and changes
    /// nothing, so it can be sent again.
    pub word_file: fn(WordFile) -> Option<&'static [u8]>,
    /// Asks for the call under way to be made again in the whole module.
    pub want_whole_engine: fn(),
}

/// To be set before the first command.
pub static PLATFORM: OnceLock<Platform> = OnceLock::new();

fn platform() -> &'static Platform {
    PLATFORM.get().expect("the binding has set the platform")
}

pub(crate) fn fresh_seed() -> u64 {
    (platform().fresh_seed)()
}

pub(crate) fn word_file(file: WordFile) -> Option<&'static [u8]> {
    (platform().word_file)(file)
}

/// Returns why the call fails here.
pub(super) fn want_whole_engine() -> &'static str {
    (platform().want_whole_engine)();
    "this needs the whole engine, which has not been fetched"
}

/// Stands in for [`std::time::Instant`], which panics here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instant(Duration);

impl Instant {
    pub(crate) fn now() -> Self {
        Self((platform().now)())
    }

    pub(crate) fn elapsed(self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }

    pub(crate) fn checked_add(self, time: Duration) -> Option<Self> {
        self.0.checked_add(time).map(Self)
    }

    pub(crate) fn checked_duration_since(self, earlier: Self) -> Option<Duration> {
        self.0.checked_sub(earlier.0)
    }
}
