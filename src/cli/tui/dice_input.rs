//! What a person has picked for their next move at the dice table.

use ratatui::crossterm::event::KeyCode;

use super::canvas::Target;
use crate::Dealer;
use crate::cli::score_sheet::story::row_label;
use crate::dice::general::{DiceGame, Hold, Move, RuleSet, Slot, View};
use crate::dice::rules::MAX_DICE;

#[derive(Default)]
pub(super) struct DiceInput {
    pub(super) held: [bool; MAX_DICE],
    pub(super) row: Option<Slot>,
    pub(super) hinted: Option<Move>,
    /// The hint is an estimate only because the rule set is not solved.
    pub(super) wants_solving: bool,
}

impl DiceInput {
    /// Dice stay held through a turn, and the row that pays most is picked. With real dice the
    /// coach picks.
    pub(super) fn at(game: &DiceGame) -> Self {
        if game.setup().dealer == Dealer::Caller {
            return Self::default();
        }
        let best = game
            .view()
            .and_then(|view| view.open().min_by_key(|&(_, points)| std::cmp::Reverse(points)));
        Self { held: places(game.held()), row: best.map(|(row, _)| row), ..Self::default() }
    }

    /// Returns the move that the key makes, if it makes one.
    pub(super) fn press(&mut self, key: KeyCode, view: &View) -> Option<Move> {
        let open: Vec<Slot> = view.open().map(|(row, _)| row).collect();
        let place = open.iter().position(|&row| Some(row) == self.row).unwrap_or(0);
        match key {
            KeyCode::Char(digit @ '1'..='6')
                if digit as usize - '0' as usize <= view.dice().len() =>
            {
                self.click(Target::Die(digit as usize - '1' as usize), view)
            }
            KeyCode::Char(' ' | 'r' | 'R') => self.click(Target::Roll, view),
            KeyCode::Enter => self.row.map(Move::Score),
            KeyCode::Up | KeyCode::Down => {
                let step = if key == KeyCode::Down { 1 } else { open.len() - 1 };
                self.row = Some(open[(place + step) % open.len()]);
                None
            }
            _ => None,
        }
    }

    pub(super) fn click(&mut self, target: Target, view: &View) -> Option<Move> {
        match target {
            Target::Die(place) => self.held[place] ^= true,
            Target::Roll => return Some(Move::Roll(Hold::of_places(&self.held))),
            Target::Row(row) if self.row == Some(row) => return Some(Move::Score(row)),
            Target::Row(row) if view.open().any(|(open, _)| open == row) => self.row = Some(row),
            _ => {}
        }
        None
    }

    /// Picks the best move, so that one key makes it. Returns what to say of it.
    pub(super) fn hint(&mut self, best: Move, rules: &RuleSet) -> String {
        self.hinted = Some(best);
        match best {
            Move::Roll(hold) => {
                self.held = places(hold);
                "roll the dice that are not held".into()
            }
            Move::Score(row) => {
                self.row = Some(row);
                format!("write {}", row_label(rules, row))
            }
            Move::Enter { .. } | Move::Write { .. } => String::new(),
        }
    }
}

fn places(hold: Hold) -> [bool; MAX_DICE] {
    std::array::from_fn(|place| hold.holds(place))
}
