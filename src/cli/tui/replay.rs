//! A recorded game to step through, and its mistakes.

use std::sync::Arc;
use std::time::Duration;

use ratatui::crossterm::event::KeyCode;

use crate::host::{Answer, Decision, Entrant, Error, Host, Question, Resources, Status, Table};

const TABLE: &str = "whole";
/// A review that is done within this time shows no progress.
const BLINK: Duration = Duration::from_millis(150);

pub(super) struct Replay {
    pub(super) whole: Table,
    /// It runs the review, from when a mistake is first asked for.
    host: Host,
    review: Option<(u64, Status<Answer>)>,
    /// The search for a mistake, while it waits for the review.
    pub(super) search: Option<Way>,
    /// The move whose mistake is on the screen.
    pub(super) shown: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    On,
    Back,
}

impl Replay {
    pub(super) fn new(whole: Table, resources: &Arc<Resources>) -> Self {
        Self { whole, host: Host::new(resources.clone()), review: None, search: None, shown: None }
    }

    pub(super) fn len(&self) -> usize {
        self.whole.steps().len()
    }

    pub(super) fn begin_search(&mut self, way: Way) -> Result<(), Error> {
        if self.review.is_none() {
            let mut table = self.whole.clone();
            // New players drop undone moves from the record, so the review counts as the screen does.
            table.game.reseat(vec![Entrant::CALLER; self.whole.players().len()])?;
            self.host.open(TABLE, table)?;
            let (job, _) = self.host.start_review(TABLE, Question::default())?;
            self.review = Some((job, self.host.poll(job, BLINK)?));
        }
        self.search = Some(way);
        Ok(())
    }

    /// The share of the review that is done, while a search waits for it.
    pub(super) fn progress(&self) -> Option<f64> {
        self.search.and(self.review.as_ref()).map(|(_, status)| status.progress)
    }

    /// Once the review is done, ends the search with the nearest mistake from move `now`, or with
    /// what to say if there is none.
    pub(super) fn poll_search(&mut self, now: usize) -> Option<Result<Decision, String>> {
        let (way, (job, status)) = self.search.zip(self.review.as_mut())?;
        if !status.done {
            *status = self.host.poll(*job, Duration::ZERO).ok()?;
        }
        let Some(Answer::Review(review)) = status.result.as_ref().filter(|_| status.done) else {
            return None;
        };
        self.search = None;
        let is_mistake = |own: &&Decision| own.grade.as_ref().is_some_and(|grade| grade.loss > 0.0);
        let mut mistakes = review.decisions.iter().filter(is_mistake);
        let (found, side) = match way {
            Way::On => {
                (mistakes.find(|own| own.upto >= now && self.shown != Some(own.upto)), "later")
            }
            Way::Back => (mistakes.rfind(|own| own.upto < now), "earlier"),
        };
        Some(found.cloned().ok_or(format!("there is no {side} mistake")))
    }

    /// The move that a key steps to.
    pub(super) fn target(&self, key: KeyCode, now: usize) -> usize {
        match key {
            KeyCode::Right | KeyCode::Down | KeyCode::Char(' ') => now + 1,
            KeyCode::Left | KeyCode::Up | KeyCode::Backspace => now.saturating_sub(1),
            KeyCode::PageDown => now + 10,
            KeyCode::PageUp => now.saturating_sub(10),
            KeyCode::Home => 0,
            KeyCode::End => self.len(),
            _ => now,
        }
        .min(self.len())
    }
}
