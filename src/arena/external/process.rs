//! A child process with a thread on each of its pipes, so that nothing it does can block the match.

use std::io::{self, PipeWriter, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::stopwatch::Stopwatch;
use super::warden::{Warden, Watch};
use super::{Listener, Program};
use crate::text::printable;

/// The most that a bot may write to stderr for one move.
pub(super) const MAX_STDERR_BYTES: usize = 1 << 20;
const KEPT_STDERR_BYTES: usize = 2_048;
const POLL: Duration = Duration::from_millis(1);

/// Dropping it kills its whole process group, or on Windows its job.
struct Child(Box<dyn ChildWrapper>);

pub(super) struct Process {
    child: Child,
    watch: Watch,
    /// `None` once closed.
    input: Option<(SyncSender<Vec<u8>>, Arc<PipeWriter>)>,
    is_deaf: Arc<AtomicBool>,
    output: Receiver<Vec<u8>>,
    stderr: Arc<Mutex<Stderr>>,
    stderr_reader: JoinHandle<()>,
}

pub(super) enum Output {
    Bytes(Vec<u8>),
    Nothing,
    Closed,
}

#[derive(Default)]
struct Stderr {
    /// Since the last event.
    count: usize,
    tail: Vec<u8>,
    /// The table of the last event.
    game: String,
}

impl Process {
    pub(super) fn spawn(
        program: &Program,
        listener: Listener,
        warden: &Arc<Warden>,
    ) -> io::Result<Self> {
        let (its_end, our_end) = io::pipe()?;
        let mut wrap = CommandWrap::with_new(program.file(), |process| {
            if let Some(folder) = &program.folder {
                process.current_dir(folder);
            }
            process
                .args(&program.command[1..])
                .stdin(its_end)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrap.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap.wrap(process_wrap::std::JobObject);
        let mut child = Child(wrap.spawn()?);
        let watch = warden.watch(child.0.id());
        let (stdout, stderr_pipe) = (child.0.stdout().take(), child.0.stderr().take());

        let (pipe, is_deaf) = (Arc::new(our_end), Arc::new(AtomicBool::new(false)));
        let events = start_writer(pipe.clone(), is_deaf.clone())?;
        let (sender, output) = mpsc::sync_channel(1);
        thread::Builder::new()
            .spawn(move || each_chunk(stdout, |chunk| sender.send(chunk.to_vec()).is_ok()))?;
        let stderr = Arc::<Mutex<Stderr>>::default();
        let shared = stderr.clone();
        let stderr_reader = thread::Builder::new()
            .spawn(move || each_chunk(stderr_pipe, |chunk| lock(&shared).add(chunk, &listener)))?;
        Ok(Self {
            child,
            watch,
            input: Some((events, pipe)),
            is_deaf,
            output,
            stderr,
            stderr_reader,
        })
    }

    pub(super) fn send(&mut self, event: Vec<u8>, game: &str) {
        let mut stderr = lock(&self.stderr);
        game.clone_into(&mut stderr.game);
        if stderr.count <= MAX_STDERR_BYTES {
            stderr.count = 0;
        }
        // The queue is full only if the pipe has been full for a whole move.
        if self.input.as_ref().is_none_or(|(events, _)| events.try_send(event).is_err()) {
            self.is_deaf.store(true, Ordering::Relaxed);
        }
    }

    pub(super) fn read(&mut self, patience: Duration) -> Output {
        match self.output.recv_timeout(patience) {
            Ok(bytes) => Output::Bytes(bytes),
            Err(RecvTimeoutError::Timeout) => Output::Nothing,
            Err(RecvTimeoutError::Disconnected) => Output::Closed,
        }
    }

    /// Whether it closed its input, or let the pipe fill up.
    pub(super) fn is_deaf(&self) -> bool {
        self.is_deaf.load(Ordering::Relaxed)
    }

    /// Only Linux can tell.
    pub(super) fn has_unread_input(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some((_, pipe)) = &self.input {
            return rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0);
        }
        false
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    pub(super) fn stderr_bytes(&self) -> usize {
        lock(&self.stderr).count
    }

    pub(super) fn broken_memory_limit(&self) -> Option<u64> {
        self.watch.broken_limit()
    }

    /// What it wrote as it died may still be in the pipe.
    fn await_stderr(&self) {
        wait_until(50 * POLL, || self.stderr_reader.is_finished().then_some(()));
    }

    /// The end of what it has written to stderr.
    pub(super) fn stderr_tail(&self) -> String {
        String::from_utf8_lossy(lock(&self.stderr).tail.trim_ascii()).into()
    }

    /// Its last line on stderr, before any trace that Node or Java puts after an error.
    pub(super) fn last_words(&self) -> Vec<u8> {
        self.await_stderr();
        let is_trace = |line: &&str| {
            line.is_empty() || line.starts_with("Node.js v") || line.trim_start().starts_with("at ")
        };
        self.stderr_tail().lines().rfind(|line| !is_trace(line)).unwrap_or_default().into()
    }

    pub(super) fn exit_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        wait_until(patience, || self.child.0.inner_mut().try_wait().ok()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.0.start_kill();
        self.await_stderr();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // This fails if all have ended already.
        let _ = self.0.kill();
    }
}

impl Stderr {
    /// Returns false after a flood, which would else keep a core busy until the program's next move.
    fn add(&mut self, chunk: &[u8], listener: &Listener) -> bool {
        self.count = self.count.saturating_add(chunk.len());
        self.tail.extend(chunk);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT_STDERR_BYTES));
        if let Some(hear) = listener {
            let lines: Vec<_> = String::from_utf8_lossy(chunk).split('\n').map(printable).collect();
            hear(&self.game, &lines.join("\n"));
        }
        self.count <= MAX_STDERR_BYTES
    }
}

fn start_writer(
    pipe: Arc<PipeWriter>,
    is_deaf: Arc<AtomicBool>,
) -> io::Result<SyncSender<Vec<u8>>> {
    // The end of a game needs no answer, so the next game's first event may come right behind it.
    let (sender, events) = mpsc::sync_channel::<Vec<u8>>(2);
    thread::Builder::new().spawn(move || {
        if events.iter().try_for_each(|event| (&*pipe).write_all(&event)).is_err() {
            is_deaf.store(true, Ordering::Relaxed);
        }
    })?;
    Ok(sender)
}

/// Reads until the pipe closes or `take` returns false.
fn each_chunk(pipe: Option<impl Read>, mut take: impl FnMut(&[u8]) -> bool) {
    let Some(mut pipe) = pipe else { return };
    let mut chunk = [0; 1 << 16];
    loop {
        match pipe.read(&mut chunk) {
            Ok(length @ 1..) if take(&chunk[..length]) => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

fn lock(stderr: &Mutex<Stderr>) -> MutexGuard<'_, Stderr> {
    stderr.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_until<T>(patience: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let mut watch = Stopwatch::start();
    loop {
        match poll() {
            None if watch.elapsed() < patience => thread::sleep(POLL),
            result => return result,
        }
    }
}
