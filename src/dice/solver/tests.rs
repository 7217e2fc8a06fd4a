use std::collections::HashMap;
use std::sync::Mutex;

use super::*;
use crate::dice::Rules;

fn solver(rules: impl Into<Arc<RuleSet>>, vectors: Vectors, threads: usize) -> Solver {
    Solver::new(rules.into(), vectors, Some(threads), None)
}

fn kiriki() -> Solver {
    solver(Rules::Kiriki, Vectors::fastest(), 2)
}

fn stage_with_open_slots(open: &[usize]) -> Stage {
    Stage { open: open.iter().map(|slot| 1 << slot).sum(), is_rewarded: false }
}

/// Small, with all that a rule file can have.
fn mixed_rules(upper_rows: u8) -> Arc<RuleSet> {
    let upper: String =
        (1..=upper_rows).map(|face| format!(r#"{{"name":"f{face}","face":{face}}},"#)).collect();
    let file = format!(
        r#"{{"name":"mixed","dice":6,"rolls":2,"saved_rolls":true,"bonus":{{"threshold":20,"points":30}},
        "all_alike":{{"row":"six","again":"repeat","extra":7}},"rows":[{upper}
        {{"name":"six","needs":"aaaaaa","pays":"all"}},{{"name":"pair","needs":"aa","pays":"matched"}},
        {{"name":"run","needs":"12345","pays":15}},{{"name":"any","pays":"all"}}]}}"#
    );
    RuleSet::from_json(file.as_bytes()).unwrap().into()
}

#[test]
#[ignore = "slow, so only CI runs it"]
fn every_vector_path_and_thread_count_gives_the_same_bits() {
    for rules in Rules::ALL.iter().map(|&rules| rules.into()).chain([mixed_rules(3)]) {
        let reference = solver(rules.clone(), Vectors::fastest(), 1).solve(Progress::UNWATCHED);
        for vectors in Vectors::available() {
            let solution = solver(rules.clone(), vectors, 3).solve(Progress::UNWATCHED);
            assert_eq!(solution, reference, "{rules} with {}", vectors.name);
        }
    }
}

#[test]
fn a_late_position_solves_only_what_it_leads_to() {
    let solver = kiriki();
    assert_eq!(solver.stages.iter().count(), 0);
    solver.values(stage_with_open_slots(&[0, 5, 12]));
    assert_eq!(solver.stages.iter().count(), 8);
}

#[test]
fn solving_in_pieces_changes_nothing() {
    let mut pieces = kiriki();
    pieces.values(stage_with_open_slots(&[1, 2, 11]));
    pieces.values(stage_with_open_slots(&[0, 1, 2, 3, 4, 5, 6, 7, 8]));
    assert_eq!(pieces.solve(Progress::UNWATCHED), kiriki().solve(Progress::UNWATCHED));
}

#[test]
fn the_size_that_is_counted_is_the_size_that_is_solved() {
    for rules in [mixed_rules(3), RuleSet::built_in("yatzy_forced").unwrap()] {
        let mut solver = solver(rules, Vectors::fastest(), 2);
        assert_eq!(solver.solve(Progress::UNWATCHED).stages, solver.stages.iter().count() as u64);
        assert_eq!(
            solver.size.0.iter().map(|own| own.bytes).sum::<u64>(),
            solver.bytes.into_inner() as u64
        );
    }
}

#[derive(Default)]
struct Memory(Mutex<HashMap<String, Vec<u8>>>);

impl Cache for Memory {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
    }

    fn remove(&self, name: &str) {
        self.0.lock().unwrap().remove(name);
    }
}

#[test]
fn a_cached_game_goes_on_from_its_last_layer_and_outlasts_damage() {
    let (rules, cache) = (mixed_rules(5), Arc::new(Memory::default()));
    let plain = || solver(rules.clone(), Vectors::fastest(), 2);
    let cached =
        || Solver { checkpoints: Some(Checkpoints::new(cache.clone(), &rules).into()), ..plain() };
    let (whole, stages) = (plain(), layers::reachable(&rules, Stage::opening(&rules), 6));
    let agrees =
        |solver: Solver| stages.iter().all(|&own| solver.values(own).all == whole.values(own).all);

    let first = cached().solve(Progress::UNWATCHED);
    assert_eq!(cache.0.lock().unwrap().len(), 2, "the layers of seven and of nine open rows");
    let reader = cached();
    reader.values(stage_with_open_slots(&[0, 1, 2, 3, 4, 6, 7, 8]));
    assert_eq!(reader.stages.iter().count(), 1 + 8, "the stage, and what it read");
    assert!(agrees(reader));

    cached().checkpoints.unwrap().remove(9);
    let least = Mutex::new(1.0_f64);
    let report = |share: f64| _ = least.lock().map(|mut least| *least = share.min(*least));
    assert_eq!(cached().solve(Progress::new(work::Pace::Whole, &report)), first);
    assert!(*least.lock().unwrap() > 0.9);

    for file in cache.0.lock().unwrap().values_mut() {
        file.iter_mut().skip(12).step_by(301).for_each(|byte| *byte ^= 1);
    }
    assert!(agrees(cached()));
    cache.0.lock().unwrap().values_mut().for_each(|file| _ = file.pop());
    assert!(!cached().checkpoints.unwrap().is_complete());
}

#[test]
fn par_is_the_known_worth_of_a_turn() {
    let pars = odds::Pars::new(Rules::Kiriki.into());
    let (ones, kiriki, chance) = (pars.par(0), pars.par(11), pars.par(12));
    assert!((ones - 5.0 * 91.0 / 216.0).abs() < 1e-12, "{ones}");
    assert!((kiriki - 50.0 * 347_897.0 / 7_558_272.0).abs() < 1e-12, "{kiriki}");
    assert!((chance - 70.0 / 3.0).abs() < 1e-12, "{chance}");
}
