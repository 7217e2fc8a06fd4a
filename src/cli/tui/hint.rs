//! A hint that is worked out in the background, and what to say of it.

use std::time::Duration;

use crate::cli::score_sheet::story::row_label;
use crate::host::{Advice, Answer, Error, Goal, Hint, Host, Move, Question, Status, Table};
use crate::{dice, words};

/// A hint that is done within this time shows no progress.
const BLINK: Duration = Duration::from_millis(150);
const BAR_WIDTH: usize = 10;

/// A hint that is not yet set up on the table. With real dice it stays, as the coach's advice.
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
    pub(super) fn start(host: &mut Host, table: &str, question: Question) -> Result<Self, Error> {
        let (goal, (job, _)) = (question.goal, host.start_hint(table, question)?);
        Ok(Self { goal, is_overtaken: false, job, status: host.poll(job, BLINK)? })
    }

    pub(super) fn poll(&mut self, host: &mut Host) -> Result<(), Error> {
        host.poll(self.job, Duration::ZERO).map(|status| self.status = status)
    }

    /// What it has found stays.
    pub(super) fn stop(&mut self, host: &mut Host) -> Option<Best> {
        self.status = host.cancel(self.job).ok()?;
        Best::of(&self.status)
    }

    pub(super) fn is_done(&self) -> bool {
        self.status.done
    }

    pub(super) fn is_exact(&self) -> bool {
        self.is_done() && found(&self.status).is_some_and(|hint| hint.exact)
    }

    /// The moves so far, best first.
    pub(super) fn options(&self) -> &[Advice] {
        found(&self.status).map_or(&[], |hint| &hint.options)
    }

    pub(super) fn bar(&self) -> String {
        let percent = (self.status.progress * 100.0) as usize;
        format!("{:░<BAR_WIDTH$} {percent:>3}%", "█".repeat(percent * BAR_WIDTH / 100))
    }

    /// What to say beside the progress bar.
    pub(super) fn so_far(&self, table: &Table) -> String {
        let Some(best) = Best::of(&self.status) else { return "Looking for a move.".into() };
        let label = if self.is_exact() { "Exact" } else { "Estimate" };
        let worth = best.worth().map(|worth| format!(", {worth}")).unwrap_or_default();
        format!("{label}: {}{worth}", best.in_words(table))
    }
}

impl Best {
    fn of(status: &Status<Answer>) -> Option<Self> {
        let hint = found(status)?;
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
        let figure = figure(self.goal, self.value, self.is_exact);
        match (self.goal, self.action) {
            (Goal::Win, _) => Some(format!("{figure} to win")),
            (Goal::Target(total), _) => Some(format!("{figure} to reach {total}")),
            (Goal::Score, Move::Dice(_)) => Some(format!("{figure} expected")),
            (Goal::Score, _) => None,
        }
    }
}

fn found(status: &Status<Answer>) -> Option<&Hint> {
    if let Some(Answer::Hint(hint)) = &status.result { Some(hint) } else { None }
}

/// A total or a chance. Neither rounding nor an estimate may make a thing look certain.
pub(super) fn figure(goal: Goal, value: f64, is_exact: bool) -> String {
    match value {
        _ if goal == Goal::Score => format!("{value:.1}"),
        0.0 | 1.0 if is_exact => format!("{}%", value.abs() * 100.0),
        ..0.001 => "<0.1%".into(),
        ..=0.999 => format!("{:.1}%", value * 100.0),
        _ => ">99.9%".into(),
    }
}

fn dice_move(action: dice::general::Move, game: &dice::general::DiceGame) -> String {
    match action {
        dice::general::Move::Score(row) => format!("write {}", row_label(game.rules(), row)),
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
        words::Move::Rack(..) => String::new(),
    }
}
