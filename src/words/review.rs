//! Judges the moves of a word game.

use super::gcg::notation::{write_rack, write_start, write_word};
use super::worth::as_points;
use super::{Board, Move, Outcome, Tiles, Turn, View, WordGame, referee};
use crate::Seat;
use crate::game::{Judgement, Reviewable};

impl Reviewable for WordGame {
    fn expected_total(&self, _: Seat) -> Option<f64> {
        None
    }

    fn can_judge(view: &View, turn: &Turn) -> bool {
        let is_whole = view.rack.len() == view.seats[view.seat.index()].rack_size;
        is_whole && turn.unnamed_exchange(view.rack).is_none()
    }

    fn judge(view: &View, turn: &Turn, reply: Option<&Outcome>) -> Judgement<Turn> {
        let ranked = view.hint(2);
        // A challenge does not end the turn, so one that was missed costs its points on top.
        let best_value = match (ranked[0].action, turn.action) {
            (Move::Challenge, Move::Challenge) => ranked[0].value,
            (_, Move::Challenge) => 0.0,
            (Move::Challenge, _) => ranked[0].value + ranked[1].value,
            _ => ranked[0].value,
        };
        let appraisal = view.appraisal();
        let value = match (turn.action, reply) {
            (Move::Challenge, _) => best_value,
            (Move::Pass, _) | (Move::Place(_), Some(Outcome::Challenged { upheld: true, .. })) => {
                // The turn that a hint takes off a pass is already in the points that were missed.
                as_points(appraisal.value_of(Tiles::default(), 0)).min(best_value)
            }
            (Move::Place(placement), _) => {
                let score = referee::judge(view.config(), &view.board, &placement);
                let points = score.map_or(0, |score| score.points);
                as_points(appraisal.value_of(placement.tiles_for(&view.board), points))
            }
            (Move::Exchange(tiles), _) => as_points(appraisal.value_of(tiles, 0)),
        };
        // A word that the list lacks may stand, and beat every word that it has.
        if value > best_value || turn.action == Move::Challenge {
            return Judgement { best: turn.action.into(), best_value: value, value };
        }
        Judgement { best: ranked[0].action.into(), best_value, value }
    }

    fn describe_view(view: &View) -> String {
        write_rack(&view.config().alphabet, view.rack.iter())
    }

    fn describe_move(view: &View, turn: &Turn) -> String {
        let alphabet = &view.config().alphabet;
        match turn.action {
            Move::Place(placement) => {
                format!(
                    "{} {}",
                    write_start(&placement),
                    write_word(alphabet, &Board::EMPTY, &placement)
                )
            }
            Move::Exchange(tiles) => match turn.unnamed_exchange(view.rack) {
                Some(count) => format!("exchange {count}"),
                None => format!("exchange {}", write_rack(alphabet, tiles.iter())),
            },
            Move::Pass => "pass".into(),
            Move::Challenge => "challenge".into(),
        }
    }
}
