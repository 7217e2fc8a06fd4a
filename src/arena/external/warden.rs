//! Watches the process groups of all programs: their memory, and that none outlives the match.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::orphans::Reaper;
use super::{memory, procfs};
use crate::arena::Shortage;

/// A program can overshoot its limit by what it fills in this time.
const ROUND: Duration = Duration::from_millis(50);

/// Keeps a list of groups, and kills them once its input ends. Only another process can do that
/// after a `kill -9`, and it is a shell because this code may be running inside an interpreter.
const WATCHDOG: &str = r#"
while read -r sign id; do
    case $sign in
        +) groups="$groups -$id " ;;
        -) groups="${groups%% -$id *}${groups#* -$id }" ;;
    esac
done
for group in $groups; do kill -s KILL -- "$group"; done"#;

pub(crate) struct Warden {
    /// In bytes, for each group.
    limit: Option<u64>,
    /// Each with whether it has gone over the limit.
    groups: Mutex<BTreeMap<u32, bool>>,
    watchdog: Mutex<Option<Child>>,
    _reaper: Reaper,
}

/// One group is watched for as long as this lives.
pub(super) struct Watch {
    warden: Arc<Warden>,
    group: u32,
}

impl Warden {
    pub(crate) fn start(limit: Option<u64>) -> Arc<Self> {
        let (_reaper, groups) = (Reaper::new(), Mutex::default());
        Arc::new(Self { limit, groups, watchdog: start_watchdog().into(), _reaper })
    }

    /// Does `work`, and meanwhile kills each group that outgrows the limit, even between its moves.
    pub(crate) fn during<T>(&self, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let Some(limit) = self.limit else { return work() };
        std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            let patrol = move || {
                while ended.recv_timeout(ROUND) == Err(RecvTimeoutError::Timeout) {
                    self.patrol(limit);
                }
            };
            std::thread::Builder::new().spawn_scoped(scope, patrol).map_err(Shortage::of_thread)?;
            work()
        })
    }

    fn patrol(&self, limit: u64) {
        let groups = lock(&self.groups).keys().copied().collect();
        for (group, _) in memory::by_group(&groups).into_iter().filter(|&(_, used)| used > limit) {
            if let Some(is_over) = lock(&self.groups).get_mut(&group) {
                *is_over = true;
                procfs::kill_group(group);
            }
        }
    }

    pub(super) fn watch(self: &Arc<Self>, group: u32) -> Watch {
        lock(&self.groups).insert(group, false);
        self.tell_watchdog('+', group);
        Watch { warden: self.clone(), group }
    }

    fn tell_watchdog(&self, sign: char, group: u32) {
        if let Some(input) = lock(&self.watchdog).as_mut().and_then(|own| own.stdin.as_mut()) {
            // Without it, every other end of the match still kills the groups.
            let _ = input.write_all(format!("{sign} {group}\n").as_bytes());
        }
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        // Waiting closes its input first.
        lock(&self.watchdog).as_mut().map(Child::wait);
    }
}

impl Watch {
    /// The limit, if the group has gone over it.
    pub(super) fn broken_limit(&self) -> Option<u64> {
        self.warden.limit.filter(|&limit| {
            // A patrol may not have come by since the move, and the move should be the one to pay.
            memory::of_process(self.group) > limit
                || lock(&self.warden.groups).get(&self.group) == Some(&true)
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if lock(&self.warden.groups).remove(&self.group).is_some() {
            self.warden.tell_watchdog('-', self.group);
        }
    }
}

fn start_watchdog() -> Option<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // What kills the match's own group must not kill it too.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    cfg!(unix).then(|| shell.spawn().ok())?
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
