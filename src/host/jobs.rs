//! The jobs of a host, by number.

use std::collections::BTreeMap;
use std::time::Duration;

use super::job::{Job, Status, Work};
use super::{Error, Hint, MAX_JOBS, Question, Review};
use crate::platform::Instant;
use crate::work::Pace;

/// So many jobs stay after their end was seen, for a caller who asks again.
const SEEN_JOBS_KEPT: usize = 64;

/// What a job has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// It works on a hint.
    Hint(Hint),
    /// It works on a review.
    Review(Review),
}

#[derive(Default)]
pub(super) struct Jobs {
    by_number: BTreeMap<u64, Entry>,
    pub(super) last_number: u64,
    /// Jobs that have no thread take turns, and this one had the last.
    last_advanced: u64,
}

struct Entry {
    table: String,
    job: Job<Answer>,
    /// The limit goes by what the caller has seen, so that it never depends on a thread's speed.
    end_was_seen: bool,
}

impl Jobs {
    pub(super) fn check_room(&self) -> Result<(), Error> {
        let open = self.by_number.values().filter(|entry| !entry.end_was_seen).count();
        if open < MAX_JOBS { Ok(()) } else { Err(Error::TooManyJobs) }
    }

    pub(super) fn start<T: Send + 'static>(
        &mut self,
        table: &str,
        work: Box<dyn Work<T>>,
        wrap: fn(T) -> Answer,
        question: Question,
    ) -> (u64, Status<Answer>) {
        let mut seen = self.by_number.iter().rev().filter(|(_, entry)| entry.end_was_seen);
        if let Some((&last_gone, _)) = seen.nth(SEEN_JOBS_KEPT) {
            self.by_number.retain(|&number, entry| number > last_gone || !entry.end_was_seen);
        }
        let (job, status) = Job::start(work, wrap, Pace::Background, question.time_limit);
        self.last_number += 1;
        let entry = Entry { table: table.into(), job, end_was_seen: false };
        self.by_number.insert(self.last_number, entry);
        (self.last_number, status)
    }

    pub(super) fn poll(&mut self, number: u64, wait: Duration) -> Result<Status<Answer>, Error> {
        // The others must go on too, since one of them may hold the memory that this one waits for.
        let start = Instant::now();
        while self.by_number.get(&number).is_some_and(|entry| entry.job.needs_advancing())
            && start.elapsed() < wait
        {
            self.advance();
        }
        let entry = self.by_number.get_mut(&number).ok_or(Error::NoSuchJob(number))?;
        let status = entry.job.poll(wait.saturating_sub(start.elapsed()));
        entry.end_was_seen = status.done;
        Ok(status)
    }

    /// Runs one slice of the next job that has no thread. Returns whether there was one.
    pub(super) fn advance(&mut self) -> bool {
        let last = self.last_advanced;
        let mut in_turn: Vec<_> = self.by_number.iter_mut().collect();
        in_turn.sort_by_key(|&(&number, _)| number <= last);
        let advanced =
            in_turn.into_iter().find_map(|(&number, entry)| entry.job.advance().then_some(number));
        advanced.inspect(|&number| self.last_advanced = number).is_some()
    }

    pub(super) fn cancel(&mut self, number: u64) -> Result<Status<Answer>, Error> {
        Ok(self.by_number.remove(&number).ok_or(Error::NoSuchJob(number))?.job.cancel())
    }

    pub(super) fn table_of(&self, number: u64) -> Result<&str, Error> {
        Ok(&self.by_number.get(&number).ok_or(Error::NoSuchJob(number))?.table)
    }

    #[cfg(croupier_wasm)]
    pub(super) fn is_open(&self, number: u64) -> bool {
        self.by_number.get(&number).is_some_and(|entry| !entry.end_was_seen)
    }

    pub(super) fn end_those_of(&mut self, table: &str) {
        self.by_number.retain(|_, entry| entry.table != table);
    }
}
