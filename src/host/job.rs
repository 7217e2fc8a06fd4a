//! Slow work that goes on beside its caller, and can be watched and stopped.

use std::pin::Pin;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use crate::platform::{HAS_THREADS, Instant};
use crate::work::{self, Pace, Progress, SoFar};

pub(super) type Slices<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A hint or a review that has all that it needs, and no tie to its table.
pub(crate) trait Work<T>: Send + Sync {
    /// A first answer that takes no time, if there is one.
    fn guess(&self) -> Option<T>;

    fn run<'a>(&'a self, progress: Progress<'a>, so_far: SoFar<'a, T>) -> Slices<'a, T>;
}

/// How far a job has come.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status<T> {
    /// Whether it has ended, so that `result` is its last.
    pub done: bool,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
    /// The best answer so far.
    pub result: Option<T>,
}

/// Dropping it stops the work and frees its memory.
pub(crate) struct Job<T> {
    shared: Arc<Shared<T>>,
    /// The work itself, where the system grants no thread. Its owner then makes it go on.
    unthreaded: Option<Slices<'static, ()>>,
}

struct Shared<T> {
    status: Mutex<Status<T>>,
    changed: Condvar,
    deadline: Option<Instant>,
}

/// Does the work now. With a time `limit`, the answer is the best by then.
pub(super) fn wait_for<T: Clone + Send + 'static>(
    work: Box<dyn Work<T>>,
    limit: Option<Duration>,
) -> T {
    if limit.is_none() {
        return work::finish(work.run(Progress::UNWATCHED, None));
    }
    // On a thread of its own, a slice that overruns cannot make the answer late.
    let (mut job, _) = Job::start(work, |answer| answer, Pace::Timed, limit);
    job.poll(Duration::MAX).result.expect("a job ends only once it has a result")
}

impl<T: Clone + Send + 'static> Job<T> {
    /// Also returns the status from before any work, which is the same in every run.
    pub(crate) fn start<U: Send + 'static>(
        work: Box<dyn Work<U>>,
        wrap: fn(U) -> T,
        pace: Pace,
        limit: Option<Duration>,
    ) -> (Self, Status<T>) {
        let (mut job, first) = Self::without_thread(work, wrap, pace, limit);
        let (shared, (sender, receiver)) = (job.shared.clone(), mpsc::channel());
        let run = move || {
            let Ok(mut slices): Result<Slices<'_, ()>, _> = receiver.recv() else { return };
            while !shared.status().done {
                work::advance(slices.as_mut());
            }
        };
        if HAS_THREADS && std::thread::Builder::new().name("job".into()).spawn(run).is_ok() {
            job.unthreaded =
                job.unthreaded.take().and_then(|slices| Some(sender.send(slices).err()?.0));
        }
        (job, first)
    }

    fn without_thread<U: Send + 'static>(
        work: Box<dyn Work<U>>,
        wrap: fn(U) -> T,
        pace: Pace,
        limit: Option<Duration>,
    ) -> (Self, Status<T>) {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        let first = Status { done: false, progress: 0.0, result: work.guess().map(wrap) };
        let shared =
            Arc::new(Shared { status: first.clone().into(), changed: Condvar::new(), deadline });
        let own = shared.clone();
        let slices = Box::pin(async move {
            let report =
                |share: f64| own.update(|status| status.progress = share.max(status.progress));
            let improve = |best| own.answer(wrap(best), false);
            let last = work.run(Progress::new(pace, &report), Some(&improve)).await;
            own.answer(wrap(last), true);
        });
        (Self { shared, unthreaded: Some(slices) }, first)
    }

    /// Runs one slice, if the job has no thread and has not ended. Returns whether it did.
    pub(crate) fn advance(&mut self) -> bool {
        self.unthreaded.take_if(|_| self.shared.status().done);
        self.unthreaded.as_mut().map(|slices| work::advance(slices.as_mut())).is_some()
    }

    pub(crate) fn needs_advancing(&self) -> bool {
        self.unthreaded.is_some() && !self.shared.status().done
    }

    /// Waits at most so long for the end.
    pub(crate) fn poll(&mut self, wait: Duration) -> Status<T> {
        let start = Instant::now();
        let mut status = self.shared.status();
        while !status.done {
            let left = wait.saturating_sub(start.elapsed());
            if let Some(slices) = &mut self.unthreaded {
                drop(status);
                work::advance(slices.as_mut());
            } else if left.is_zero() {
                break;
            } else {
                let to_deadline =
                    self.shared.deadline.and_then(|end| end.checked_duration_since(Instant::now()));
                let patience = to_deadline
                    .filter(|_| status.result.is_some())
                    .map_or(left, |own| own.min(left));
                drop(self.shared.changed.wait_timeout(status, patience));
            }
            status = self.shared.status();
            if left.is_zero() {
                break;
            }
        }
        self.unthreaded.take_if(|_| status.done);
        status.clone()
    }

    pub(crate) fn cancel(self) -> Status<T> {
        let mut status = self.shared.status();
        status.done = true;
        status.clone()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.status().done = true;
    }
}

impl<T> Shared<T> {
    /// A job is done from the moment that it has a result and its deadline has passed.
    fn status(&self) -> MutexGuard<'_, Status<T>> {
        let mut status = self.status.lock().unwrap_or_else(PoisonError::into_inner);
        if status.result.is_some() && self.deadline.is_some_and(|end| Instant::now() >= end) {
            (status.done, status.progress) = (true, 1.0);
        }
        status
    }

    fn update(&self, change: impl FnOnce(&mut Status<T>)) {
        let mut status = self.status();
        if !status.done {
            change(&mut status);
        }
    }

    fn answer(&self, result: T, is_last: bool) {
        self.update(|status| {
            let progress = if is_last { 1.0 } else { status.progress };
            *status = Status { done: is_last, progress, result: Some(result) };
        });
        self.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts to ten, one number a slice.
    struct Count;

    impl Work<u32> for Count {
        fn guess(&self) -> Option<u32> {
            None
        }

        fn run<'a>(&'a self, progress: Progress<'a>, so_far: SoFar<'a, u32>) -> Slices<'a, u32> {
            Box::pin(async move {
                for number in 1..10 {
                    progress.set(f64::from(number) / 10.0);
                    so_far.inspect(|report| report(number));
                    work::pause().await;
                }
                10
            })
        }
    }

    #[test]
    fn without_a_thread_each_poll_runs_a_slice_and_a_wait_runs_more() {
        let (mut job, first) = Job::without_thread(Box::new(Count), |n| n, Pace::Background, None);
        assert_eq!(first, Status { done: false, progress: 0.0, result: None });
        job.poll(Duration::ZERO);
        assert_eq!(
            job.poll(Duration::ZERO),
            Status { done: false, progress: 0.2, result: Some(2) }
        );
        assert_eq!(job.poll(Duration::MAX), Status { done: true, progress: 1.0, result: Some(10) });
    }

    #[test]
    fn a_limit_that_has_passed_still_waits_for_a_first_answer() {
        assert_eq!(wait_for(Box::new(Count), Some(Duration::ZERO)), 1);
        assert_eq!(wait_for(Box::new(Count), Some(Duration::MAX)), 10);
    }
}
