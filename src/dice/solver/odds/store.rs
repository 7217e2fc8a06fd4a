//! The chases that a process keeps, in memory and in its cache.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::chase::{Aim, Chase};
use crate::cache::{Cache, Key};
use crate::dice::solver::Vectors;
use crate::dice::{MAX_SEATS, Rules};

/// With this many open rows or fewer, a card is solved for all totals at once.
pub(super) const LATE_ROWS: usize = 5;

/// What the chases of other totals may take beside the one in use. A fuzzer must reach the cache.
const SPARE_BYTES: usize = if cfg!(fuzzing) { 1 } else { 128 << 20 };
/// Less than this is solved again in a few seconds.
const BYTES_WORTH_CACHING: usize = 32 << 20;
/// Changes with the layout of [`Chase::to_bytes`].
const LAYOUT: u32 = 2;

/// The chase of all totals, for cards with up to [`LATE_ROWS`] open.
pub(super) fn late(rules: Rules, sharers: usize) -> &'static Chase {
    static SHARED: [[OnceLock<Chase>; MAX_SEATS]; Rules::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    SHARED[rules as usize][sharers]
        .get_or_init(|| Chase::new(Aim { rules, total: None, sharers }, Vectors::fastest().level))
}

/// Works with the chase of one total, and caches it if that made it much larger.
pub(super) fn with_chase<T>(
    aim: Aim,
    cache: Option<&dyn Cache>,
    work: impl FnOnce(&Chase) -> T,
) -> T {
    let chase = recent_or_cached(aim, cache);
    let known = chase.bytes();
    let result = work(&chase);
    if let Some(cache) = cache.filter(|_| chase.bytes() - known >= BYTES_WORTH_CACHING) {
        keep(&chase, cache);
    }
    result
}

pub(super) fn keep(chase: &Chase, cache: &dyn Cache) {
    key(chase.aim).keep(cache, chase.to_bytes());
}

fn recent_or_cached(aim: Aim, cache: Option<&dyn Cache>) -> Arc<Chase> {
    /// The last used comes first.
    static RECENT: Mutex<Vec<Arc<Chase>>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = recent.extract_if(.., |chase| chase.aim == aim).next();
    let mut spare = 0;
    recent.retain(|chase| {
        spare += chase.bytes();
        spare <= SPARE_BYTES
    });
    let chase = known.unwrap_or_else(|| {
        let chase = Chase::new(aim, Vectors::fastest().level);
        if let Some(bytes) = cache.and_then(|cache| key(aim).fetch(cache)) {
            chase.absorb(&bytes);
        }
        Arc::new(chase)
    });
    recent.insert(0, Arc::clone(&chase));
    chase
}

fn key(Aim { rules, total, sharers }: Aim) -> Key {
    Key::new("odds", &format!("{LAYOUT} {rules} {total:?} {sharers}"))
}
