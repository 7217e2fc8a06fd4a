//! Long work, written so that it can stop after any short slice.
//!
//! Such work is an `async fn` that awaits nothing but [`pause`]. Whoever polls it decides when it
//! goes on: [`finish`] at once, a job on a thread of its own, or a caller with one thread whenever
//! it has time. Dropping it cancels it. The result never depends on where it paused.

use std::pin::pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use crate::platform::HAS_THREADS;

/// Ends a slice. The next one should be at most a few milliseconds long.
pub(crate) async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(once).await;
}

/// Runs one slice. Returns the result if that was the last.
pub(crate) fn advance<F: Future + ?Sized>(work: std::pin::Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs work to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// Who waits for a piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// A caller waits for its end, so its slices may be long.
    Whole,
    /// A caller waits, but not for ever.
    Timed,
    /// Nobody waits. It leaves a core to other commands, and waits its turn for memory.
    Background,
}

/// Where work says how far it has come.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    pub(crate) pace: Pace,
    report: &'a (dyn Fn(f64) + Sync),
    /// The part of the whole that this work is.
    start: f64,
    length: f64,
}

impl<'a> Progress<'a> {
    pub(crate) const UNWATCHED: Self = Self::new(Pace::Whole, &|_| {});

    /// `report` hears the share of the work that is done.
    pub(crate) const fn new(pace: Pace, report: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { pace, report, start: 0.0, length: 1.0 }
    }

    pub(crate) fn set(self, share: f64) {
        (self.report)(self.start + share * self.length);
    }

    /// For a step that takes this work from one share to another.
    pub(crate) fn part(self, from: f64, to: f64) -> Self {
        Self { start: self.start + from * self.length, length: (to - from) * self.length, ..self }
    }

    /// For step `index` of `count` equal ones.
    pub(crate) fn step(self, index: usize, count: usize) -> Self {
        self.part(index as f64 / count as f64, (index + 1) as f64 / count as f64)
    }
}

/// Hears each better answer on the way to the last, if anyone wants them.
pub(crate) type SoFar<'a, T> = Option<&'a (dyn Fn(T) + Sync)>;

/// The bytes that long work may take at one time.
pub(crate) struct MemoryBudget {
    pub(crate) bytes: usize,
    reserved: AtomicUsize,
}

/// A part of a [`MemoryBudget`], which goes back when this is dropped.
pub(crate) struct Reservation<'a> {
    budget: &'a MemoryBudget,
    bytes: usize,
}

impl MemoryBudget {
    /// Enough for the largest table of any built-in rule set.
    pub(crate) const DEFAULT_BYTES: usize = 2 << 30;
    const RETRY: Duration = Duration::from_millis(5);

    pub(crate) fn new(bytes: usize) -> Self {
        Self { bytes, reserved: AtomicUsize::new(0) }
    }

    /// `None` if the whole budget is too small. Only background work waits for others to end: a
    /// caller's command must not be held up by a job, nor get another answer because of one.
    pub(crate) async fn reserve(&self, bytes: usize, pace: Pace) -> Option<Reservation<'_>> {
        let room = self.bytes.checked_sub(bytes)?;
        let take = |reserved: usize| {
            (reserved <= room || pace != Pace::Background).then(|| reserved.wrapping_add(bytes))
        };
        while self.reserved.fetch_update(Relaxed, Relaxed, take).is_err() {
            if HAS_THREADS {
                std::thread::sleep(Self::RETRY);
            }
            pause().await;
        }
        Some(Reservation { budget: self, bytes })
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.budget.reserved.fetch_sub(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_background_work_waits_for_memory() {
        let budget = MemoryBudget::new(10);
        assert!(finish(budget.reserve(11, Pace::Whole)).is_none());
        let first = finish(budget.reserve(7, Pace::Background));
        let mut second = pin!(budget.reserve(7, Pace::Background));
        assert!(advance(second.as_mut()).is_none());
        assert!(finish(budget.reserve(7, Pace::Timed)).is_some());
        drop(first);
        assert!(advance(second).flatten().is_some());
    }
}
