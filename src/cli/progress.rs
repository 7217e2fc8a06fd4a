//! Progress on stderr. A bar shows only on a terminal, and leaves nothing behind.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console::tell;

const STEPS: u64 = 1_000;
const SECONDS_A_LINE: u64 = 10;

/// A bar for work that may take minutes. Where no bar can show, it writes a line now and then.
pub(super) struct Watcher {
    bar: ProgressBar,
    lines: AtomicU64,
}

impl Watcher {
    pub(super) fn new(doing: &'static str) -> Self {
        Self { bar: share(doing, true), lines: AtomicU64::new(0) }
    }

    pub(super) fn set(&self, share: f64) {
        set_share(&self.bar, share);
        let due = self.bar.elapsed().as_secs() / SECONDS_A_LINE;
        if self.bar.is_hidden() && self.lines.fetch_max(due, Relaxed) < due {
            tell(format_args!("{}: {:.0}%", self.bar.message(), (100.0 * share).floor()));
        }
    }
}

/// A bar for work whose share done is known.
pub(super) fn share(doing: &'static str, is_wanted: bool) -> ProgressBar {
    let bar = if is_wanted { ProgressBar::new(STEPS) } else { ProgressBar::hidden() };
    bar.with_style(style("{msg} {wide_bar} {percent}%"))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// A bar for so many things.
pub(super) fn count(things: &'static str, count: u64) -> ProgressBar {
    let style = style("{human_pos} of {human_len} {msg} {wide_bar} {eta} left");
    let bar = ProgressBar::new(count)
        .with_style(style)
        .with_message(things)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

pub(super) fn set_share(bar: &ProgressBar, share: f64) {
    bar.set_position((share * STEPS as f64) as u64);
}

/// Goes on to work of unknown length.
pub(super) fn spin(bar: &ProgressBar, doing: &'static str) {
    bar.set_style(style("{msg} {spinner} {elapsed}"));
    bar.set_message(doing);
    // The bar's own ticker would panic if the system granted no thread. This one just stands still.
    let bar = bar.downgrade();
    let _ = std::thread::Builder::new().spawn(move || {
        while bar.upgrade().filter(|bar| !bar.is_finished()).map(|bar| bar.tick()).is_some() {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is sound")
}
