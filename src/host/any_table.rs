//! What a table does whatever its game, written once for all games.

use super::hint::{Hint, HintWork, LegalMove, Question};
use super::hosted::Hosted;
use super::job::Work;
use super::new_game::{Entrant, lineup};
use super::review::{Review, ReviewWork, Scope};
use super::{Error, GameKind, Move, Outcome, Step};
use crate::Seat;
use crate::game::{Goal, Seats};
use crate::table::{Deed, Forfeit, Options, Player, Reseed, Table, Undo};
use crate::words::Analysis;

/// Each method is that of [`Table`] or of its game, with the types that hold either game's.
pub(crate) trait AnyTable: Send + Sync {
    /// The game, and the name of its rules.
    fn names(&self) -> (GameKind, &str);
    fn options(&self) -> Options;
    fn options_mut(&mut self) -> &mut Options;
    fn seed(&self) -> u64;
    fn players(&self) -> &[Player];
    fn seat(&self) -> Option<Seat>;
    fn totals(&self) -> Vec<i64>;
    fn winners(&self) -> Vec<Seat>;
    fn has_result(&self) -> bool;
    fn resigned(&self) -> Seats;
    fn forfeit_of(&self, seat: Seat) -> Option<&Forfeit>;
    fn moves_made(&self) -> usize;
    fn step_at(&self, index: usize) -> Step;
    fn last_move_of_a_caller(&self) -> Option<usize>;
    fn check_callers_turn(&self) -> Result<(), Error>;
    fn moves(&self, top: usize) -> Result<Vec<LegalMove>, Error>;

    fn play(&mut self, action: Move) -> Result<(), Error>;
    fn step(&mut self) -> Result<(), Error>;
    fn let_computers_play(&mut self);
    fn resign(&mut self, seat: Seat, forfeit: Option<Forfeit>) -> Result<(), Error>;
    fn undo(&mut self) -> Result<Undo, Error>;
    fn redo(&mut self) -> Result<(), Error>;
    fn note_undo(&mut self, undo: Undo);
    fn rewind(&mut self, moves: usize);
    fn reseed(&mut self, reseed: Reseed);
    fn reseat(&mut self, players: Vec<Entrant>) -> Result<(), Error>;

    /// A caller's seat counts as assisted from now on.
    fn hint_work(
        &mut self,
        question: Question,
        analysis: Analysis,
    ) -> Result<Box<dyn Work<Hint>>, Error>;
    fn review_work(
        &self,
        question: Question,
        analysis: Analysis,
        scope: Scope,
    ) -> Result<Box<dyn Work<Review>>, Error>;
    fn check_goal(&self, goal: Goal) -> Result<(), Error>;
}

impl<G: Hosted> AnyTable for Table<G> {
    fn names(&self) -> (GameKind, &str) {
        (G::KIND, self.game().rules_name())
    }

    fn options(&self) -> Options {
        self.options
    }

    fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    fn seed(&self) -> u64 {
        self.game().seed()
    }

    fn players(&self) -> &[Player] {
        self.players()
    }

    fn seat(&self) -> Option<Seat> {
        self.game().seat()
    }

    fn totals(&self) -> Vec<i64> {
        self.game().totals()
    }

    fn winners(&self) -> Vec<Seat> {
        self.game().winners()
    }

    fn has_result(&self) -> bool {
        self.game().has_result()
    }

    fn resigned(&self) -> Seats {
        self.game().resigned()
    }

    fn forfeit_of(&self, seat: Seat) -> Option<&Forfeit> {
        match &self.steps().iter().rfind(|step| step.seat == seat)?.deed {
            Deed::Resignation { forfeit, .. } => forfeit.as_deref(),
            Deed::Move(..) => None,
        }
    }

    fn moves_made(&self) -> usize {
        self.steps().len()
    }

    fn step_at(&self, index: usize) -> Step {
        let step = &self.steps()[index];
        let played =
            step.played().map(|(action, outcome)| (G::any_move(action), G::any_outcome(outcome)));
        let (action, outcome) = played.unwrap_or((Move::Resign, Outcome::Resigned));
        Step { seat: step.seat, action, outcome }
    }

    fn last_move_of_a_caller(&self) -> Option<usize> {
        self.last_move_of_a_caller()
    }

    fn check_callers_turn(&self) -> Result<(), Error> {
        Ok(self.check_callers_turn()?)
    }

    fn moves(&self, top: usize) -> Result<Vec<LegalMove>, Error> {
        let mut moves = self.game().view().map_or(Ok(Vec::new()), |view| G::moves(&view, top))?;
        moves.truncate(top);
        Ok(moves)
    }

    fn play(&mut self, action: Move) -> Result<(), Error> {
        Ok(self.play(G::own_move(action).ok_or(Error::WrongGame(G::KIND))?)?)
    }

    fn step(&mut self) -> Result<(), Error> {
        Ok(self.step()?)
    }

    fn let_computers_play(&mut self) {
        self.let_computers_play();
    }

    fn resign(&mut self, seat: Seat, forfeit: Option<Forfeit>) -> Result<(), Error> {
        Ok(self.resign(seat, forfeit)?)
    }

    fn undo(&mut self) -> Result<Undo, Error> {
        Ok(self.undo()?)
    }

    fn redo(&mut self) -> Result<(), Error> {
        Ok(self.redo()?)
    }

    fn note_undo(&mut self, undo: Undo) {
        self.note_undo(undo);
    }

    fn rewind(&mut self, moves: usize) {
        self.rewind(moves);
    }

    fn reseed(&mut self, reseed: Reseed) {
        self.reseed(reseed);
    }

    fn reseat(&mut self, players: Vec<Entrant>) -> Result<(), Error> {
        let (seats, given) = (self.players().len(), players.len());
        if given != seats {
            return Err(Error::InvalidPlayers(format!("the game has {seats} seats, not {given}")));
        }
        lineup::<G>(players).map(|lineup| self.reseat(lineup))
    }

    fn hint_work(
        &mut self,
        question: Question,
        analysis: Analysis,
    ) -> Result<Box<dyn Work<Hint>>, Error> {
        self.check_goal(question.goal)?;
        self.game().view().as_ref().map(G::check_hint).transpose()?;
        let (view, shared) = (self.take_hint()?, self.shared().clone());
        Ok(Box::new(HintWork::<G> { shared, view, question, analysis }))
    }

    fn review_work(
        &self,
        question: Question,
        analysis: Analysis,
        scope: Scope,
    ) -> Result<Box<dyn Work<Review>>, Error> {
        self.check_goal(question.goal)?;
        if self.options.ranked && self.game().seat().is_some() {
            return Err(Error::Ranked("gives its review only once it is over"));
        }
        Ok(Box::new(ReviewWork { table: self.clone(), question, analysis, scope }))
    }

    fn check_goal(&self, goal: Goal) -> Result<(), Error> {
        match goal {
            _ if !G::has_goal(goal) => Err(Error::WrongGame(G::KIND)),
            Goal::Win if self.players().len() == 1 => Err(Error::NoOpponent),
            _ => Ok(()),
        }
    }
}
