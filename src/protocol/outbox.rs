//! Replies on their way out. They wait for each other, since a write costs more than most commands.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// About what a pipe holds.
const BATCH_BYTES: usize = 60_000;

/// Another thread may watch it, and send what waits while a command takes long.
pub(crate) struct Outbox<W> {
    waiting: Mutex<(Vec<u8>, W)>,
    /// The number of the command under way, from 1, or 0 between commands.
    command: AtomicU64,
}

impl<W: Write> Outbox<W> {
    pub(crate) fn new(output: W) -> Self {
        Self { waiting: Mutex::new((Vec::new(), output)), command: AtomicU64::new(0) }
    }

    /// The number of the command under way, if one is.
    pub(crate) fn command(&self) -> Option<u64> {
        Some(self.command.load(Relaxed)).filter(|&number| number > 0)
    }

    pub(super) fn begin(&self, command: u64) {
        self.command.store(command, Relaxed);
    }

    /// Ends the command under way with the reply that `write` appends.
    pub(super) fn add(&self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.command.store(0, Relaxed);
        let mut waiting = self.lock();
        write(&mut waiting.0);
        if waiting.0.len() < BATCH_BYTES { Ok(()) } else { send(&mut waiting) }
    }

    pub(crate) fn flush(&self) -> io::Result<()> {
        send(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, (Vec<u8>, W)> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn send((replies, output): &mut (Vec<u8>, impl Write)) -> io::Result<()> {
    output.write_all(replies)?;
    replies.clear();
    replies.shrink_to(2 * BATCH_BYTES);
    output.flush()
}
