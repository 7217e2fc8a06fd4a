//! Orders the stages for backward induction, and shares them among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::ThreadPool;
use rayon::prelude::*;

use crate::dice::general::RuleSet;
use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Stage;
use crate::platform::HAS_THREADS;
use crate::work::{Pace, Progress, pause};

/// Fewer stages than this are solved before threads could start.
const STAGES_WORTH_THREADS: usize = 256;
/// Progress is counted by the batch, so that threads seldom touch the count.
const BATCHES_A_SLICE: usize = 32;

/// `root` and every stage that it leads to, as far as `fewest_open` rows.
pub(super) fn reachable(rules: &RuleSet, root: Stage, fewest_open: usize) -> Vec<Stage> {
    let (mut stages, mut newest) = (vec![root], 0);
    for slot in root.open_slots() {
        // In forced order, only the stages that filled the row above go on to this one.
        let from = if rules.is_forced { newest } else { 0 };
        newest = stages.len();
        for place in from..newest {
            let stage = Stage { open: stages[place].open & !(1 << slot), ..stages[place] };
            if stage.open_count() >= fewest_open {
                stages.push(stage);
                stages.extend(
                    (slot == rules.rewarding_slot())
                        .then_some(Stage { is_rewarded: true, ..stage }),
                );
            }
        }
    }
    stages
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
    stages: &[Stage],
    threading: Threading,
    progress: Progress<'_>,
    solve: impl Fn(Stage) + Sync,
) {
    let mut by_open_rows = [const { Vec::new() }; MAX_ROWS + 1];
    stages.iter().for_each(|&stage| by_open_rows[stage.open_count()].push(stage));
    let (count, done) = (stages.len(), AtomicUsize::new(0));
    let solve = |stages: &[Stage]| {
        stages.iter().copied().for_each(&solve);
        progress.set((done.fetch_add(stages.len(), Relaxed) + stages.len()) as f64 / count as f64);
    };
    // A caller that has its own threads has also chosen how many.
    let has_threads = HAS_THREADS && rayon::current_thread_index().is_some();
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
    (HAS_THREADS && threads > 1)
        .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}
