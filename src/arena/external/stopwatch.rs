use std::time::{Duration, Instant};

/// Far longer than any one wait between two readings.
const LONGEST_LAP: Duration = Duration::from_millis(100);
/// What a longer lap counts for, so that time passes even on a machine that is always late.
const STOPPED_LAP: Duration = Duration::from_millis(1);

/// Measures the time for which this process runs. It must be read every few milliseconds.
///
/// A long gap between two readings means that the process was stopped, as by Ctrl-Z, SIGSTOP or a
/// paused container. No signal tells of all those.
pub(super) struct Stopwatch {
    last_reading: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self { last_reading: Instant::now(), elapsed: Duration::ZERO }
    }

    pub(super) fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        let lap = now - std::mem::replace(&mut self.last_reading, now);
        self.elapsed += if lap > LONGEST_LAP { STOPPED_LAP } else { lap };
        self.elapsed
    }
}
