//! Orders the stages for backward induction, and shares them among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::ThreadPool;
use rayon::prelude::*;

use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Stage;
use crate::work::{Pace, Progress, pause};

/// Fewer stages than this are solved before threads could start.
const STAGES_WORTH_THREADS: usize = 256;
/// Progress is counted by the batch, so that threads seldom touch the count.
const BATCHES_A_SLICE: usize = 32;

/// `root` and every stage that it leads to.
pub(super) fn reachable(root: Stage) -> impl Iterator<Item = Stage> {
    let five_alike = root.rules.five_alike_slot();
    let reward_is_undecided = root.is_open(five_alike) && root.rules.may_reward_five_alike();
    let full = u16::MAX >> (u16::BITS as usize - root.rules.slots().len());
    (root.filled..=full).filter(move |filled| filled & root.filled == root.filled).flat_map(
        move |filled| {
            let stage = Stage { filled, ..root };
            let rewarded = (reward_is_undecided && !stage.is_open(five_alike))
                .then_some(Stage { rewards_five_alike: true, ..stage });
            std::iter::once(stage).chain(rewarded)
        },
    )
}

/// How to share out the stages.
#[derive(Clone, Copy)]
pub(super) struct Threading {
    /// `None` for one a core.
    pub(super) threads: Option<usize>,
    /// How many stages one thread solves in a few milliseconds.
    pub(super) stages_a_slice: usize,
}

/// Solves the fullest cards first. Stages with equally many open rows are independent, so threads
/// share them out.
pub(super) async fn solve_backwards(
    stages: impl Iterator<Item = Stage>,
    threading: Threading,
    progress: Progress<'_>,
    solve: impl Fn(Stage) + Sync,
) {
    let mut by_open_rows = [const { Vec::new() }; MAX_ROWS + 1];
    stages.for_each(|stage| by_open_rows[stage.open_count()].push(stage));
    let (count, done) = (by_open_rows.iter().map(Vec::len).sum(), AtomicUsize::new(0));
    let solve = |stages: &[Stage]| {
        stages.iter().copied().for_each(&solve);
        progress.set((done.fetch_add(stages.len(), Relaxed) + stages.len()) as f64 / count as f64);
    };
    // A caller that has its own threads has also chosen how many.
    let has_threads = rayon::current_thread_index().is_some();
    let pool =
        if has_threads { None } else { thread_pool(threading.threads, count, progress.pace) };
    let slice = match (progress.pace, &pool) {
        (Pace::Whole, _) => usize::MAX,
        (_, pool) => {
            threading.stages_a_slice * pool.as_ref().map_or(1, ThreadPool::current_num_threads)
        }
    };
    let batch = threading.stages_a_slice.div_ceil(BATCHES_A_SLICE);
    for layer in &by_open_rows {
        for stages in layer.chunks(slice) {
            match &pool {
                Some(pool) => pool.install(|| stages.par_chunks(batch).for_each(solve)),
                None if has_threads => stages.par_chunks(batch).for_each(solve),
                None => stages.chunks(batch).for_each(solve),
            }
            pause().await;
        }
    }
}

/// `None` where threads would not help, or the system grants none.
fn thread_pool(threads: Option<usize>, stages: usize, pace: Pace) -> Option<ThreadPool> {
    let spare = usize::from(pace == Pace::Background);
    let cores = || std::thread::available_parallelism().map_or(1, usize::from) - spare;
    let threads = if stages < STAGES_WORTH_THREADS { 1 } else { threads.unwrap_or_else(cores) };
    (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}
