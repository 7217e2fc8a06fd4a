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
use crate::text::printable;

const KEPT_STDERR_BYTES: usize = 2_048;
const POLL: Duration = Duration::from_millis(1);

/// Dropping it kills its whole process group, or on Windows its job.
struct Child(Box<dyn ChildWrapper>);

pub(super) struct Process {
    child: Child,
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
}

impl Process {
    pub(super) fn spawn(command: &[String], shows_stderr: bool) -> io::Result<Self> {
        let (its_end, our_end) = io::pipe()?;
        let mut wrap = CommandWrap::with_new(&command[0], |process| {
            process
                .args(&command[1..])
                .stdin(its_end)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrap.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap.wrap(process_wrap::std::JobObject);
        let mut child = Child(wrap.spawn()?);
        let (stdout, stderr_pipe) = (child.0.stdout().take(), child.0.stderr().take());

        let (pipe, is_deaf) = (Arc::new(our_end), Arc::new(AtomicBool::new(false)));
        let events = start_writer(pipe.clone(), is_deaf.clone())?;
        let (sender, output) = mpsc::sync_channel(1);
        thread::Builder::new()
            .spawn(move || each_chunk(stdout, |chunk| sender.send(chunk.to_vec()).is_ok()))?;
        let stderr = Arc::<Mutex<Stderr>>::default();
        let shared = stderr.clone();
        let stderr_reader = thread::Builder::new().spawn(move || {
            each_chunk(stderr_pipe, |chunk| lock(&shared).add(chunk, shows_stderr))
        })?;
        Ok(Self { child, input: Some((events, pipe)), is_deaf, output, stderr, stderr_reader })
    }

    pub(super) fn send(&mut self, event: Vec<u8>) {
        lock(&self.stderr).count = 0;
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

    /// Its last line on stderr.
    pub(super) fn last_words(&self) -> Vec<u8> {
        // What it wrote as it died may still be in the pipe.
        wait_until(50 * POLL, || self.stderr_reader.is_finished().then_some(()));
        let stderr = lock(&self.stderr);
        stderr.tail.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default().into()
    }

    pub(super) fn exit_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        wait_until(patience, || self.child.0.inner_mut().try_wait().ok()?)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // This fails if all have ended already.
        let _ = self.0.kill();
    }
}

impl Stderr {
    fn add(&mut self, chunk: &[u8], is_shown: bool) -> bool {
        self.count = self.count.saturating_add(chunk.len());
        self.tail.extend(chunk);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT_STDERR_BYTES));
        if is_shown {
            let lines: Vec<_> = String::from_utf8_lossy(chunk).split('\n').map(printable).collect();
            let _ = io::stderr().write_all(lines.join("\n").as_bytes());
        }
        true
    }
}

fn start_writer(
    pipe: Arc<PipeWriter>,
    is_deaf: Arc<AtomicBool>,
) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, events) = mpsc::sync_channel::<Vec<u8>>(1);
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
