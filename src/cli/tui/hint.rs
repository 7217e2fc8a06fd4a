//! A hint that is worked out in the background, and what to say of it.

use std::time::Duration;

use crate::host::{Advice, Answer, Error, Goal, Host, Move, Question, Status, Table};
use crate::{dice, words};

/// A hint that is done within this time shows no progress.
const BLINK: Duration = Duration::from_millis(150);

/// A hint that was asked for, and is not yet set up on the table.
pub(super) struct PendingHint {
    pub(super) goal: Goal,
    /// The person has gone on with a move of their own, which must not change under their hands.
    pub(super) is_overtaken: bool,
    job: u64,
    status: Status<Answer>,
}

/// The best move that a hint has found.
pub(super) struct Best {
    pub(super) action: Move,
    goal: Goal,
    value: f64,
    is_exact: bool,
}

impl PendingHint {
    pub(super) fn start(host: &mut Host, table: &str, goal: Goal) -> Result<Self, Error> {
        let (job, _) = host.start_hint(table, Question { top: Some(1), ..Question::new(goal) })?;
        Ok(Self { goal, is_overtaken: false, job, status: host.poll(job, BLINK)? })
    }

    pub(super) fn poll(&mut self, host: &mut Host) -> Result<(), Error> {
        host.poll(self.job, Duration::ZERO).map(|status| self.status = status)
    }

    pub(super) fn stop(self, host: &mut Host) -> Option<Best> {
        Best::of(&host.cancel(self.job).ok()?)
    }

    pub(super) fn is_done(&self) -> bool {
        self.status.done
    }

    pub(super) fn progress(&self) -> f64 {
        self.status.progress
    }

    /// What to say beside the progress bar.
    pub(super) fn so_far(&self, table: &Table) -> String {
        let Some(best) = Best::of(&self.status) else { return "Looking for a move.".into() };
        let label = if best.is_exact && self.is_done() { "Exact" } else { "Estimate" };
        let worth = best.worth().map(|worth| format!(", {worth}")).unwrap_or_default();
        format!("{label}: {}{worth}", best.in_words(table))
    }
}

impl Best {
    fn of(status: &Status<Answer>) -> Option<Self> {
        let Some(Answer::Hint(hint)) = &status.result else { return None };
        let &Advice { action, value, .. } = hint.options.first()?;
        Some(Self { action, goal: hint.goal, value, is_exact: hint.exact })
    }

    /// What to say once the move is set up. `advice` tells how to make it.
    pub(super) fn note(&self, advice: &str) -> String {
        let kind = if self.is_exact { "exact" } else { "estimate" };
        match (self.worth(), self.goal) {
            (None, _) => format!("Hint: {advice}."),
            (_, Goal::Score) if self.is_exact => {
                format!("Hint: {advice}. Best play then expects {:.1}.", self.value)
            }
            (Some(worth), _) => format!("Hint: {advice}. {worth} ({kind})."),
        }
    }

    /// The move, for one who does not see it on the table.
    pub(super) fn in_words(&self, table: &Table) -> String {
        match (self.action, table.dice(), table.words()) {
            (Move::Dice(own), Some(game), _) => dice_move(own, game),
            (Move::Words(own), _, Some(game)) => words_move(own, game),
            _ => "resign".into(),
        }
    }

    /// The value of a word game's hint for points means little to a person.
    fn worth(&self) -> Option<String> {
        match (self.goal, self.action) {
            (Goal::Win, _) => Some(format!("{} to win", self.chance())),
            (Goal::Target(total), _) => Some(format!("{} to reach {total}", self.chance())),
            (Goal::Score, Move::Dice(_)) => Some(format!("{:.1} expected", self.value)),
            (Goal::Score, _) => None,
        }
    }

    /// Neither rounding nor an estimate may make a thing look certain.
    fn chance(&self) -> String {
        match self.value {
            0.0 | 1.0 if self.is_exact => format!("{}%", self.value.abs() * 100.0),
            ..0.001 => "<0.1%".into(),
            ..=0.999 => format!("{:.1}%", self.value * 100.0),
            _ => ">99.9%".into(),
        }
    }
}

fn dice_move(action: dice::general::Move, game: &dice::general::DiceGame) -> String {
    match action {
        dice::general::Move::Score(row) => format!("write {}", game.rules().rows()[row].label()),
        dice::general::Move::Enter { .. } | dice::general::Move::Write { .. } => String::new(),
        dice::general::Move::Roll(hold) => {
            let faces: String =
                hold.kept(game.dice()).map(|face| format!(" {}", face.pips())).collect();
            if faces.is_empty() { "roll all".into() } else { format!("hold{faces}") }
        }
    }
}

fn words_move(action: words::Move, game: &words::WordGame) -> String {
    let alphabet = &game.config().alphabet;
    match action {
        words::Move::Place(placement) => {
            let word = alphabet.spell(placement.letters().map(|(_, laid)| laid.letter));
            let (x, y) = (placement.start().x(), placement.start().y());
            let arrow =
                if placement.direction() == words::Direction::Across { '→' } else { '↓' };
            format!("{word} at {}{}{arrow}", char::from(b'A' + x as u8), y + 1)
        }
        words::Move::Exchange(tiles) => {
            format!("exchange {}", tiles.iter().map(|tile| alphabet.show(tile)).collect::<String>())
        }
        words::Move::Pass => "pass".into(),
        words::Move::Challenge => "challenge".into(),
    }
}
