//! Judges the moves of a dice game.

use super::Face;
use super::face_counts::FaceCounts;
use super::general::{Advice, DiceGame, Hold, Move, View};
use crate::game::{Diagnosis, Judgement, Reviewable};

impl View {
    /// `ranked` has every legal move, best first. Where nobody said which real dice were held, the
    /// best keep that agrees with the new dice counts.
    pub(crate) fn judge(&self, ranked: &[Advice], action: Move) -> Judgement<Move> {
        let kept = |hold: Hold| FaceCounts::of(hold.kept(self.dice));
        let own = ranked.iter().find(|advice| match (advice.action, action) {
            (Move::Roll(listed), Move::Roll(played) | Move::Enter { hold: Some(played), .. }) => {
                kept(listed) == kept(played)
            }
            (Move::Roll(listed), Move::Enter { dice, .. }) => {
                FaceCounts::from(dice).contains(kept(listed))
            }
            (Move::Score(listed), Move::Write { slot, .. }) => listed == slot,
            (listed, played) => listed == played,
        });
        let value = own.expect("a hint lists every legal move").value;
        Judgement { best: ranked[0].action, best_value: ranked[0].value, value, error: None }
    }
}

impl Reviewable for DiceGame {
    fn is_decision(view: &View, action: &Move) -> bool {
        !view.dice.is_empty() || matches!(action, Move::Write { .. })
    }

    fn can_judge(view: &View, _: &Move) -> bool {
        !view.dice.is_empty()
    }

    fn spelled_out(view: &View, action: &Move) -> Move {
        action.with_hold(view.dice)
    }

    fn diagnose(
        view: &View,
        _: Option<&Self::Outcome>,
        action: &Move,
        better: Option<&Move>,
    ) -> Diagnosis {
        view.diagnose(action.with_hold(view.dice), better.copied())
    }

    fn describe_view(view: &View) -> String {
        match view.dice.is_empty() {
            true => "no dice".into(),
            false => format!("{}, {} left", digits(view.dice.iter().copied()), view.rolls_left),
        }
    }

    fn describe_move(view: &View, action: &Move) -> String {
        let name = |slot: usize| view.rules().rows()[slot].name();
        match *action {
            Move::Roll(Hold::NONE) | Move::Enter { hold: Some(Hold::NONE), .. } => {
                "roll all".into()
            }
            Move::Roll(hold) | Move::Enter { hold: Some(hold), .. } => {
                format!("keep {}", digits(hold.kept(view.dice)))
            }
            Move::Enter { dice, hold: None } => format!("roll to {}", digits(dice.iter().copied())),
            Move::Score(slot) => format!("score {}", name(slot)),
            Move::Write { slot, points, .. } => format!("score {points} in {}", name(slot)),
        }
    }
}

fn digits(faces: impl Iterator<Item = Face>) -> String {
    let mut pips: Vec<_> = faces.map(|face| char::from(b'0' + face.pips())).collect();
    pips.sort_unstable();
    pips.into_iter().collect()
}
