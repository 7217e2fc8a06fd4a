//! `croupier` with no subcommand: the engine on stdin and stdout.

use std::io::{self, IsTerminal, Stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Once};
use std::time::Duration;

use crate::cli::console::tell;
use crate::cli::log_dir::engine_logging_to;
use crate::host::Resources;
use crate::protocol::outbox::Outbox;

const TERMINAL_GREETING: &str = "Type one JSON command a line, such as {\"cmd\":\"new_game\"}, \
    then {\"cmd\":\"hint\"}; {\"cmd\":\"quit\"} ends. More: croupier --help";

/// How often the watch looks at the engine.
const GLANCE: Duration = Duration::from_millis(50);
/// A command gets so many glances to end in the usual way before it is given up.
const GRACE_GLANCES: u32 = 4;

pub(in crate::cli) fn run(resources: Resources, log_dir: Option<PathBuf>) -> io::Result<ExitCode> {
    let mut engine = engine_logging_to(log_dir, resources)?;
    if io::stdin().is_terminal() {
        tell(TERMINAL_GREETING);
    }
    let (outbox, once) = (Arc::new(Outbox::new(io::stdout())), Once::new());
    // A second thread slows every allocation a little, so it starts only once it may be needed.
    let start_watch = || {
        once.call_once(|| {
            let outbox = outbox.clone();
            // Without it, replies only come later.
            let _ = std::thread::Builder::new().name("watch".into()).spawn(move || watch(&outbox));
        });
    };
    let served = engine.serve_into(io::stdin().lock(), &outbox, start_watch);
    match engine.shut_down() {
        0 => served.map(|()| ExitCode::SUCCESS),
        logs => Err(io::Error::other(format!(
            "{logs} of the logs could not be written in full; the replies' warnings say why"
        ))),
    }
}

/// While one command takes long, sends the replies before it, and ends the process if nobody is left
/// to read its own. Logs are whole up to the command before.
fn watch(outbox: &Outbox<Stdout>) {
    let (mut last, mut glances) = (None, 0);
    loop {
        std::thread::sleep(GLANCE);
        let command = outbox.command();
        glances = if command.is_some() && command == last { glances + 1 } else { 0 };
        last = command;
        let has_reader = || outbox.flush().is_ok() && !stdout_is_closed();
        if glances > 0 && !has_reader() && glances > GRACE_GLANCES {
            std::process::exit(0);
        }
    }
}

#[cfg(unix)]
fn stdout_is_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdout = io::stdout();
    let mut ends = [PollFd::new(&stdout, PollFlags::empty())];
    let is_ready = poll(&mut ends, Some(&Timespec::default())).is_ok();
    is_ready && ends[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Other systems tell only when something is written.
#[cfg(not(unix))]
fn stdout_is_closed() -> bool {
    false
}
