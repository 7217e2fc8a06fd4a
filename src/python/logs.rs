//! The logs of an environment's games, each written whole.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cli::embedded;
use crate::host::Table;
use crate::protocol::journal::{Journal, LogStore};

/// Copies of an environment share it, so that a log that is behind is written just once.
#[derive(Clone)]
pub(super) struct Logs(Arc<Mutex<Queue>>);

struct Queue {
    store: Box<dyn LogStore>,
    unwritten: VecDeque<(Journal, Table)>,
}

impl Logs {
    pub(super) fn open(folder: PathBuf) -> io::Result<Self> {
        let queue = Queue { store: embedded::log_store(folder)?, unwritten: VecDeque::new() };
        Ok(Self(Arc::new(queue.into())))
    }

    /// A failure shows at the next [`catch_up`](Self::catch_up), so that a step keeps its result.
    pub(super) fn add(&self, game: usize, table: Table) {
        let mut queue = self.lock();
        let journal = Journal::new(queue.store.create(&format!("env-{game}")));
        queue.unwritten.push_back((journal, table));
        let _ = queue.catch_up();
    }

    /// Tries again to write those that failed.
    pub(super) fn catch_up(&self) -> io::Result<()> {
        self.lock().catch_up()
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    fn catch_up(&mut self) -> io::Result<()> {
        while let Some((journal, table)) = self.unwritten.front_mut() {
            journal.catch_up(table)?;
            self.unwritten.pop_front();
        }
        Ok(())
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let failure = self.catch_up().err();
        let lost = self.unwritten.len();
        embedded::warn(failure.map(|why| format!("{lost} of the logs are incomplete: {why}")));
    }
}
