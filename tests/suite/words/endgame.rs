//! The endgame search against plain minimax, which plays every line out on the real game.

use std::cell::Cell;

use croupier::words::{Config, Effort, Kit, Move, Setup, View, WordGame, WordList};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::config_xml;
use crate::properties::cases;

fn legal_moves(view: &View) -> Vec<Move> {
    let mut moves = view.other_moves();
    view.each_play(|play| moves.push(Move::Place(play.placement)));
    moves
}

/// The mover's final lead after `action`, with best play by both.
fn minimax(game: &WordGame, action: Move) -> i64 {
    let (seat, mut game) = (game.seat().unwrap().index(), game.clone());
    game.play(action).unwrap();
    match game.view() {
        Some(view) => -legal_moves(&view).iter().map(|&reply| minimax(&game, reply)).max().unwrap(),
        None => game.totals()[seat] - game.totals()[1 - seat],
    }
}

/// Returns whether the best move differs from the static one.
fn assert_search_is_minimax(game: &WordGame) -> bool {
    let view = game.view().unwrap();
    let truth: Vec<_> = legal_moves(&view).iter().map(|&own| (own, minimax(game, own))).collect();
    let lead_of = |action| truth.iter().find(|&&(own, _)| own == action).unwrap().1;
    let mut leads: Vec<_> = truth.iter().map(|&(_, lead)| lead).collect();
    leads.sort_by_key(|lead| -lead);
    for top in [1, 3, 100] {
        let found = view.odds_to_win(top, Effort::new(1_000));
        assert!(found.exact);
        assert_eq!(found.options.len(), top.min(leads.len()));
        for (option, &lead) in found.options.iter().zip(&leads) {
            assert_eq!((option.margin, lead_of(option.action)), (Some(lead), lead));
            assert_eq!(option.value, [0.0, 0.5, 1.0][(lead.signum() + 1) as usize]);
        }
    }
    lead_of(view.hint(1)[0].action) < leads[0]
}

fn play_until(mut game: WordGame, is_late: impl Fn(&View) -> bool) -> Option<WordGame> {
    loop {
        let view = game.view()?;
        if view.bag() == 0 && is_late(&view) {
            return Some(game);
        }
        game.play(view.hint(1)[0].action).unwrap();
    }
}

#[test]
fn the_search_equals_minimax_under_every_way_to_end() {
    let words = prop::collection::vec("[aabc]{2,4}", 8..20);
    let ends = (select(&["0", "1", "3"][..]), select(&["2", "3", "5"][..]));
    let (endings, surprises) = (Cell::new(0), Cell::new(0));
    let check = |(words, (pauses, scoreless), height, seed): (Vec<String>, _, u32, u64)| {
        let board = format!(
            r#"<FieldRegion left="0" top="0" width="4" height="{height}" type="empty-field"/>
               <FieldRegion left="3" top="0" width="1" height="1" type="three-word-bonus"/>"#
        );
        let ends = [
            ("full-gameboard", "yes"),
            ("continuous-pauses", pauses),
            ("scoreless-turns", scoreless),
        ];
        let rules = [("rack", &[("rack-size", "3")][..]), ("end-game-conditions", &ends[..])];
        let xml = config_xml("a:5:1 b:3:3 c:2:7", 1, &board, &rules);
        let list = WordList::new("random", words.join("\n").into());
        let kit = Kit::new(Config::from_xml("tiny", xml.as_bytes()).unwrap(), &list).unwrap();
        if let Some(game) = play_until(WordGame::new(Setup::new(kit, seed)).unwrap(), |_| true) {
            endings.set(endings.get() + 1);
            surprises.set(surprises.get() + u32::from(assert_search_is_minimax(&game)));
        }
        Ok(())
    };
    TestRunner::new(cases(300)).run(&(words, ends, 2..5_u32, any::<u64>()), check).unwrap();
    assert!(endings.get() >= 80 && surprises.get() >= 5, "{endings:?} {surprises:?}");
}

#[test]
fn the_search_equals_minimax_on_the_last_tiles_of_standard_games() {
    let is_late = |view: &View| view.board().concat().replace('.', "").len() >= 97;
    let games = (0..60).map(|seed| WordGame::new(Setup::new(Kit::standard(), seed)).unwrap());
    let endings: Vec<_> = games.filter_map(|game| play_until(game, is_late)).take(4).collect();
    assert_eq!(endings.len(), 4);
    for game in &endings {
        assert_search_is_minimax(game);
    }
}

#[test]
fn a_search_that_runs_out_of_effort_claims_no_certainty() {
    let games = (0..8).map(|seed| WordGame::new(Setup::new(Kit::standard(), seed)).unwrap());
    let views = games.filter_map(|game| play_until(game, |_| true)?.view());
    let hints = views.map(|view| view.odds_to_win(5, Effort::new(1)));
    let estimates: Vec<_> = hints.filter(|hint| !hint.exact).collect();
    assert!(estimates.len() >= 4);
    for hint in estimates {
        assert!(hint.options.is_sorted_by(|a, b| a.margin >= b.margin && a.value >= b.value));
        assert!(hint.options.iter().all(|option| 0.0 < option.value && option.value < 1.0));
    }
}
