//! Judges the moves of a dice game.

use super::face_counts::FaceCounts;
use super::{Advice, DiceGame, Face, Hold, Move, View};
use crate::game::{Judgement, Reviewable};

impl View {
    /// `ranked` has every legal move, best first.
    pub(crate) fn judge(&self, ranked: &[Advice], action: Move) -> Judgement<Move> {
        let kept = |hold: Hold| FaceCounts::of(hold.kept(self.dice));
        let own = ranked.iter().find(|advice| match (advice.action, action) {
            (Move::Roll(listed), Move::Roll(played)) => kept(listed) == kept(played),
            (listed, played) => listed == played,
        });
        let value = own.expect("a hint lists every legal move").value;
        Judgement { best: ranked[0].action, best_value: ranked[0].value, value }
    }
}

impl Reviewable for DiceGame {
    fn describe_view(view: &View) -> String {
        format!("{}, {} left", digits(view.dice.into_iter()), view.rolls_left)
    }

    fn describe_move(view: &View, action: &Move) -> String {
        match *action {
            Move::Roll(Hold::NONE) => "roll all".into(),
            Move::Roll(hold) => format!("keep {}", digits(hold.kept(view.dice))),
            Move::Score(row) => format!("score {row}"),
        }
    }
}

fn digits(faces: impl Iterator<Item = Face>) -> String {
    let mut pips: Vec<_> = faces.map(|face| char::from(b'0' + face.pips())).collect();
    pips.sort_unstable();
    pips.into_iter().collect()
}
