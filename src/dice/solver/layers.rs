//! Visits the stages that follow one, each after all that it leads to.

use rayon::prelude::*;

use crate::dice::rules::MAX_ROWS;
use crate::dice::stage::Stage;

/// Fewer stages than this are solved before threads could start.
const STAGES_WORTH_THREADS: usize = 256;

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

/// Solves the fullest cards first. Stages with equally many open rows are independent, so threads
/// share them out. `threads` is `None` for one a core.
pub(super) fn solve_backwards(
    stages: impl Iterator<Item = Stage>,
    threads: Option<usize>,
    solve: impl Fn(&Stage) + Sync,
) {
    let mut by_open_rows = [const { Vec::new() }; MAX_ROWS + 1];
    stages.for_each(|stage| by_open_rows[stage.open_count()].push(stage));
    let in_parallel = || by_open_rows.iter().for_each(|stages| stages.par_iter().for_each(&solve));
    // A caller that has its own threads has also chosen how many.
    if rayon::current_thread_index().is_some() {
        return in_parallel();
    }
    match thread_pool(threads, by_open_rows.iter().map(Vec::len).sum()) {
        Some(pool) => pool.install(in_parallel),
        None => by_open_rows.iter().flatten().for_each(solve),
    }
}

/// `None` where threads would not help, or the system grants none.
fn thread_pool(threads: Option<usize>, stages: usize) -> Option<rayon::ThreadPool> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if stages < STAGES_WORTH_THREADS { 1 } else { threads.unwrap_or_else(cores) };
    (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok())?
}
