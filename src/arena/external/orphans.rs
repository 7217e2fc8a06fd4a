//! Ends the processes that left their bot's process group, as a daemon does.
//!
//! A job holds them on Windows. Other systems but Linux offer no way to find them.

/// While it lives, this process adopts its orphaned descendants. Dropping it kills them.
pub(crate) struct Reaper {
    /// A shell may have left us children of its own, such as the far end of a redirection.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

#[cfg(not(target_os = "linux"))]
impl Reaper {
    pub(crate) fn new() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::Reaper;
    use crate::arena::external::procfs;

    impl Reaper {
        pub(crate) fn new() -> Self {
            // Without it, the process groups are still killed.
            let _ = set_child_subreaper(Some(getpid()));
            Self { inherited: children() }
        }
    }

    impl Drop for Reaper {
        fn drop(&mut self) {
            let end = |&child: &Pid| {
                kill_process(child, Signal::KILL)
                    .and_then(|()| waitpid(Some(child), WaitOptions::empty()))
                    .is_ok()
            };
            // Each death may hand us the children of the dead.
            while children()
                .iter()
                .filter(|child| !self.inherited.contains(child))
                .filter(|child| end(child))
                .count()
                > 0
            {}
        }
    }

    fn children() -> Vec<Pid> {
        let own = procfs::all().filter(|process| process.parent == std::process::id());
        own.filter_map(|process| Pid::from_raw(process.id as i32)).collect()
    }
}
