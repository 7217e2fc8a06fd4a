//! One game with its players, and the commands that it takes.

use std::fmt;
use std::ops::Range;

use super::games::GameTable;
use super::hint::{Hint, LegalMove, Question};
use super::review::{Review, Scope};
use super::scores::{Rank, Ranking};
use super::{Entrant, Error, GameKind, Move, NewGame, Outcome, Player, Resources, Undo, job};
use crate::Seat;
use crate::dice::general::DiceGame;
use crate::table::{Forfeit, Reseed};
use crate::words::{self, Analysis, Details, Turn, WordGame};

/// A game of either kind with its players, its record and its computers.
///
/// A command that fails leaves it as it was.
#[derive(Clone)]
pub struct Table {
    pub(crate) game: GameTable,
    pub(super) ranking: Option<Box<Ranking>>,
    pub(crate) warnings: Vec<String>,
}

/// One move and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The seat that moved.
    pub seat: Seat,
    /// The move.
    pub action: Move,
    /// What came of it. In a word game it shows the tiles drawn, whoever drew them.
    pub outcome: Outcome,
}

/// Moves of a table, in the order of play.
#[derive(Clone, Debug)]
pub struct Steps<'a> {
    pub(crate) table: &'a Table,
    pub(crate) indices: Range<usize>,
}

impl Table {
    /// Starts a game. With autoplay, any computers that sit before the first caller move at once.
    ///
    /// # Errors
    ///
    /// If the game cannot seat the players, or start from the position.
    pub fn new(new_game: NewGame, resources: &Resources) -> Result<Self, Error> {
        let mut table = Self::holding(new_game.open(resources)?, resources);
        table.game.let_computers_play();
        if table.is_ranked() {
            table.rank_with(resources);
        }
        Ok(table)
    }

    pub(crate) fn holding(game: GameTable, resources: &Resources) -> Self {
        let mut table = Self { game, ranking: None, warnings: Vec::new() };
        let about_list = table.words().map(|game| resources.shelf.warning_about(&game.setup().kit));
        table.warnings.extend(about_list.flatten());
        table
    }

    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        self.game.names().0
    }

    /// The name of the rule set or config.
    pub fn rules(&self) -> &str {
        self.game.names().1
    }

    /// The game as it stands, if it is dice. It shows the seed.
    pub fn dice(&self) -> Option<&DiceGame> {
        if let GameTable::Dice(table) = &self.game { Some(table.game()) } else { None }
    }

    /// The game as it stands, if it is words. It shows the seed, and the rack of any seat to move.
    pub fn words(&self) -> Option<&WordGame> {
        if let GameTable::Words(table, _) = &self.game { Some(table.game()) } else { None }
    }

    /// What whoever sits down should know: of a word list that lacks words, or of a record's slips.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The players, in seat order.
    pub fn players(&self) -> &[Player] {
        self.game.players()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.seat().is_none()
    }

    /// The seat to move, or `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.game.seat()
    }

    /// Each seat's points so far.
    pub fn totals(&self) -> Vec<i64> {
        self.game.totals()
    }

    /// The seats that have won, or none while the game goes on.
    pub fn winners(&self) -> Vec<Seat> {
        self.game.winners()
    }

    /// The moves that stand.
    pub fn steps(&self) -> Steps<'_> {
        self.steps_since(0)
    }

    /// What each caller's seat earned, once a ranked game is over.
    pub fn ranks(&self) -> Option<&[Rank]> {
        self.ranking.as_ref()?.ranks.as_deref()
    }

    /// Every distinct legal move of the seat to move.
    ///
    /// # Errors
    ///
    /// If a rack of many blanks has more than 500,000.
    pub fn moves(&self) -> Result<Vec<LegalMove>, Error> {
        self.game.moves(usize::MAX)
    }

    /// Guards against a move that comes twice or late, as from a double click. Give the seat to move
    /// and the number of [`steps`](Self::steps) from when it was chosen, or either.
    ///
    /// # Errors
    ///
    /// If the game has moved on from there.
    pub fn guard(&self, seat: Option<usize>, moves_made: Option<usize>) -> Result<(), Error> {
        let is_fresh = seat.is_none_or(|seat| self.seat().map(Seat::index) == Some(seat))
            && moves_made.is_none_or(|moves| moves == self.game.moves_made());
        if is_fresh { Ok(()) } else { Err(Error::StaleMove) }
    }

    /// Plays a caller's move. Returns it, and with autoplay the computers' replies.
    ///
    /// # Errors
    ///
    /// If no caller is to move, or the move is not legal.
    pub fn play(&mut self, action: impl Into<Move>) -> Result<Steps<'_>, Error> {
        match (action.into(), self.seat()) {
            (Move::Resign, Some(seat)) => {
                self.game.check_callers_turn()?;
                self.resign(seat.index())
            }
            (Move::Resign, None) => Err(Error::GameOver),
            (action, _) => self.advance(|game| game.play(action)),
        }
    }

    /// As [`play`](Self::play), for a move of the word game with its time or what a real board showed.
    ///
    /// # Errors
    ///
    /// Also if the game has no clock for a time, or no real tiles for the other details.
    pub fn play_with(&mut self, action: words::Move, details: Details) -> Result<Steps<'_>, Error> {
        self.advance(|game| match game {
            GameTable::Words(table, _) => Ok(table.play(Turn { details, ..action.into() })?),
            other => Err(Error::WrongGame(other.names().0)),
        })
    }

    /// Plays one move of the computer whose turn it is.
    ///
    /// # Errors
    ///
    /// If no computer is to move.
    pub fn step(&mut self) -> Result<Steps<'_>, Error> {
        self.advance(|game| game.step())
    }

    /// Takes a seat out of the game, whoever is to move. The others play on, and one left alone wins.
    ///
    /// # Errors
    ///
    /// If the game is over, there is no such seat still playing, or it is a computer's in a ranked game.
    pub fn resign(&mut self, seat: usize) -> Result<Steps<'_>, Error> {
        let seat = self.seat_at(seat)?;
        if self.keeps_secrets() && self.players()[seat.index()].is_computer() {
            return Err(Error::Ranked("lets no computer resign"));
        }
        self.advance(|game| game.resign(seat, None).map(|()| game.let_computers_play()))
    }

    /// A resignation that a seat did not choose. No computer replies.
    pub(crate) fn forfeit(&mut self, seat: Seat, cause: &str, message: &str) -> Result<(), Error> {
        self.game.resign(seat, Some(Forfeit { cause: cause.into(), message: message.into() }))
    }

    /// Takes back the last move of a caller, and every move since. That seat counts as assisted.
    ///
    /// # Errors
    ///
    /// If no caller has moved, or the game is ranked and over.
    pub fn undo(&mut self) -> Result<Undo, Error> {
        self.game.undo()
    }

    /// Makes the moves again that the last undo took.
    ///
    /// # Errors
    ///
    /// If there was none, or another move has been made since.
    pub fn redo(&mut self) -> Result<Steps<'_>, Error> {
        self.advance(|game| game.redo())
    }

    /// Gives the seats to other players. No computer moves until it is told to.
    ///
    /// A computer cannot play with a part of a rack. So with one, the tiles that a GCG record does
    /// not show are dealt, with a [warning](Self::warnings).
    ///
    /// # Errors
    ///
    /// If they are not one for each seat, or the game is ranked.
    pub fn reseat(&mut self, players: impl IntoIterator<Item = Entrant>) -> Result<(), Error> {
        if self.is_ranked() {
            return Err(Error::Ranked("keeps its players"));
        }
        self.game.reseat(players.into_iter().collect())?;
        let has_computer = self.players().iter().any(Player::is_computer);
        if let Some(game) = self.words().filter(|game| has_computer && game.has_unknown_tiles()) {
            self.reseed(game.setup().seed)?;
            self.warnings
                .push("the record lacks some tiles on the racks, so they are dealt".into());
        }
        Ok(())
    }

    /// Deals all that follows from another seed. The dice that show and the racks stay, and the
    /// tiles that a GCG record does not show are dealt.
    ///
    /// # Errors
    ///
    /// If the game is ranked.
    pub fn reseed(&mut self, seed: u64) -> Result<(), Error> {
        if self.is_ranked() {
            return Err(Error::Ranked("takes no seed"));
        }
        let after = self.game.moves_made();
        self.game.reseed(Reseed { after, seed });
        Ok(())
    }

    /// The best moves of the seat to move. A caller's seat counts as assisted from now on.
    ///
    /// # Errors
    ///
    /// If the game is over, or does not have that goal.
    pub fn hint(&mut self, question: Question) -> Result<Hint, Error> {
        self.analyse(question, Analysis::default())
    }

    pub(crate) fn analyse(
        &mut self,
        question: Question,
        analysis: Analysis,
    ) -> Result<Hint, Error> {
        Ok(job::wait_for(self.game.hint_work(question, analysis)?, question.time_limit))
    }

    /// Holds each move that stands against the best one.
    ///
    /// # Errors
    ///
    /// If the game is ranked and not over, or does not have that goal.
    pub fn review(&self, question: Question) -> Result<Review, Error> {
        self.review_of(Scope::All, question)
    }

    pub(crate) fn review_of(&self, scope: Scope, question: Question) -> Result<Review, Error> {
        self.analyse_game(scope, question, Analysis::default())
    }

    pub(crate) fn analyse_game(
        &self,
        scope: Scope,
        question: Question,
        analysis: Analysis,
    ) -> Result<Review, Error> {
        Ok(job::wait_for(self.game.review_work(question, analysis, scope)?, question.time_limit))
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.game.options().ranked
    }

    /// Whether the seed and the computers' tiles must not be shown.
    pub(crate) fn keeps_secrets(&self) -> bool {
        self.is_ranked() && self.seat().is_some()
    }

    pub(crate) fn check_record_is_open(&self) -> Result<(), Error> {
        match self.keeps_secrets() {
            true => {
                Err(Error::Ranked("gives its record only once it is over, as that shows the luck"))
            }
            false => Ok(()),
        }
    }

    /// The seats that no computer plays.
    pub(crate) fn callers(&self) -> impl Iterator<Item = Seat> {
        let players = self.players();
        Seat::first(players.len()).filter(|seat| !players[seat.index()].is_computer())
    }

    /// The seat to move if that is a caller's, or else the first that is.
    pub(crate) fn callers_seat(&self) -> Option<Seat> {
        let mover = self.seat();
        self.callers().find(|&seat| mover == Some(seat)).or_else(|| self.callers().next())
    }

    pub(crate) fn seat_at(&self, index: usize) -> Result<Seat, Error> {
        Seat::first(self.players().len())
            .nth(index)
            .ok_or(Error::NoSuchSeat { seat: index, seats: self.players().len() })
    }

    pub(crate) fn steps_since(&self, first: usize) -> Steps<'_> {
        Steps { table: self, indices: first..self.game.moves_made() }
    }

    fn advance(
        &mut self,
        moves: impl FnOnce(&mut GameTable) -> Result<(), Error>,
    ) -> Result<Steps<'_>, Error> {
        let first = self.game.moves_made();
        moves(&mut self.game)?;
        self.enter_scores();
        Ok(self.steps_since(first))
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table
            .field("rules", &self.rules())
            .field("players", &self.players())
            .finish_non_exhaustive()
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.indices.next().map(|index| self.table.game.step_at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Steps<'_> {}
