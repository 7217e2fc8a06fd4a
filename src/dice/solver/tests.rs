use super::*;

fn solved_stages(solver: &Solver) -> usize {
    solver.stages.iter().filter_map(OnceLock::get).count()
}

fn stage_with_open_slots(rules: Rules, open: &[usize]) -> Stage {
    let filled = rules.slots().filter(|slot| !open.contains(slot));
    filled.fold(Stage::opening(rules), |stage, slot| stage.after(RowEntry::plain(slot, 0)))
}

#[test]
fn every_vector_path_and_thread_count_gives_the_same_bits() {
    for &rules in Rules::ALL {
        let reference = Solver::new(rules, Vectors::fastest(), Some(1)).solve();
        for vectors in Vectors::available() {
            let solution = Solver::new(rules, vectors, Some(3)).solve();
            assert_eq!(solution, reference, "{rules} with {}", vectors.name);
        }
    }
}

#[test]
fn a_late_position_solves_only_what_it_leads_to() {
    let solver = Solver::new(Rules::Kiriki, Vectors::fastest(), None);
    assert_eq!(solved_stages(&solver), 0);
    solver.values(stage_with_open_slots(Rules::Kiriki, &[0, 5, 12]));
    assert_eq!(solved_stages(&solver), 8);
}

#[test]
fn solving_in_pieces_changes_nothing() {
    let whole = Solver::new(Rules::Kiriki, Vectors::fastest(), None);
    let pieces = Solver::new(Rules::Kiriki, Vectors::fastest(), None);
    pieces.values(stage_with_open_slots(Rules::Kiriki, &[1, 2, 11]));
    pieces.values(stage_with_open_slots(Rules::Kiriki, &[0, 1, 2, 3, 4, 5, 6, 7, 8]));
    assert_eq!(pieces.solve(), whole.solve());
}

#[test]
fn par_is_the_known_worth_of_a_turn() {
    let pars = odds::Pars::new(Rules::Kiriki);
    let (ones, kiriki, chance) = (pars.par(0), pars.par(11), pars.par(12));
    assert!((ones - 5.0 * 91.0 / 216.0).abs() < 1e-12, "{ones}");
    assert!((kiriki - 50.0 * 347_897.0 / 7_558_272.0).abs() < 1e-12, "{kiriki}");
    assert!((chance - 70.0 / 3.0).abs() < 1e-12, "{chance}");
}
