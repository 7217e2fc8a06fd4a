//! Any game with its players: who may move, the computers' replies, undo and the record.

mod record;
#[cfg(feature = "cli")]
pub(crate) mod review;

pub(crate) use record::{Entry, Record, Step, Undo};

use crate::Seat;
use crate::chance::{Chance, Purpose};
use crate::game::Game;

/// Past this many entries for undone play, the record forgets them, so that it fits on a line.
const MAX_UNDONE_ENTRIES: usize = 1_000;

#[derive(Clone)]
pub(crate) struct Player<B> {
    pub(crate) name: String,
    /// `None` for a caller's seat.
    pub(crate) bot: Option<B>,
    hinted: bool,
    undid: bool,
}

impl<B> Player<B> {
    pub(crate) fn new(name: String, bot: Option<B>) -> Self {
        Self { name, bot, hinted: false, undid: false }
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.hinted || self.undid
    }
}

/// Why a table turns a request down. It is then as it was.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Declined<R> {
    GameOver,
    ComputersTurn(Seat),
    CallersTurn(Seat),
    NothingToUndo,
    /// A ranked game's result stands.
    ResultStands,
    Illegal(R),
}

type Answer<T, G> = Result<T, Declined<<G as Game>::Refusal>>;

#[derive(Clone)]
pub(crate) struct Table<G: Game> {
    opening: G,
    game: G,
    players: Vec<Player<G::Bot>>,
    /// The moves that lead from `opening` to `game`.
    steps: Vec<Step<G>>,
    record: Record<G>,
    /// Whether computers reply at once to a caller's move.
    pub(crate) autoplay: bool,
    /// Whether the game counts for the high scores.
    pub(crate) ranked: bool,
    /// Whether the record keeps all undone play, and so numbers its moves as a log file does.
    pub(crate) keeps_undone: bool,
}

impl<G: Game> Table<G> {
    /// Seats one player for each seat of `game`. Nobody moves yet.
    pub(crate) fn new(game: G, players: Vec<Player<G::Bot>>) -> Self {
        Self {
            opening: game.clone(),
            game,
            players,
            steps: Vec::new(),
            record: Record::new(),
            autoplay: true,
            ranked: false,
            keeps_undone: false,
        }
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    pub(crate) fn players(&self) -> &[Player<G::Bot>] {
        &self.players
    }

    pub(crate) fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn opening(&self) -> &G {
        &self.opening
    }

    /// Whether the seed and the computers' tiles must not be shown.
    pub(crate) fn keeps_secrets(&self) -> bool {
        self.ranked && self.game.seat().is_some()
    }

    /// The seats that no computer plays.
    pub(crate) fn callers(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.players.len()).filter(|&seat| self.bot_at(seat).is_none())
    }

    /// The seat to move if that is a caller's, or else the first that is.
    pub(crate) fn callers_seat(&self) -> Option<Seat> {
        self.callers().find(|&seat| self.game.seat() == Some(seat)).or(self.callers().next())
    }

    /// The view of the seat to move, if that is a caller's.
    pub(crate) fn callers_view(&self) -> Answer<G::View, G> {
        self.check_callers_turn()?;
        self.movers_view()
    }

    fn check_callers_turn(&self) -> Answer<(), G> {
        let seat = self.seat_to_move()?;
        self.bot_at(seat).map_or(Ok(()), |_| Err(Declined::ComputersTurn(seat)))
    }

    /// Plays a caller's move, and returns it with the computers' replies.
    pub(crate) fn play(&mut self, action: G::Move) -> Answer<&[Step<G>], G> {
        self.check_callers_turn()?;
        let first = self.steps.len();
        self.apply(action)?;
        self.let_computers_play();
        Ok(&self.steps[first..])
    }

    /// With autoplay, plays on until a caller is to move or the game ends.
    pub(crate) fn let_computers_play(&mut self) {
        while self.autoplay && self.step().is_ok() {}
    }

    /// Plays one move of the computer whose turn it is.
    pub(crate) fn step(&mut self) -> Answer<&Step<G>, G> {
        let seat = self.seat_to_move()?;
        let bot = self.bot_at(seat).ok_or(Declined::CallersTurn(seat))?;
        let view = self.movers_view()?;
        // Counting moves makes the choice the same again after an undo or a load.
        let occasion = self.steps.len() as u64;
        let mut chance = Chance::new(self.game.seed(), Purpose::Bot, seat.index(), occasion);
        self.apply(G::choose(bot, &view, &mut chance))
    }

    /// Plays a move for the seat to move, whoever sits there.
    pub(crate) fn apply(&mut self, action: G::Move) -> Answer<&Step<G>, G> {
        let seat = self.seat_to_move()?;
        let outcome = self.game.play(&action).map_err(Declined::Illegal)?;
        let step = Step { seat, action, outcome };
        self.record.add(Entry::Move(step.clone()));
        if let Some(end) = self.end() {
            self.record.add(end);
        }
        self.steps.push(step);
        Ok(&self.steps[self.steps.len() - 1])
    }

    /// The view to give a hint for. A caller's seat counts as assisted from now on.
    pub(crate) fn take_hint(&mut self) -> Answer<G::View, G> {
        let (seat, view) = (self.seat_to_move()?, self.movers_view()?);
        let player = &mut self.players[seat.index()];
        if player.bot.is_none() && !std::mem::replace(&mut player.hinted, true) {
            self.record.add(Entry::FirstHint(seat));
        }
        Ok(view)
    }

    /// Takes back the last move of a caller, and every move since.
    pub(crate) fn undo(&mut self) -> Answer<Undo, G> {
        if self.ranked && self.game.seat().is_none() {
            return Err(Declined::ResultStands);
        }
        let last = self.last_move_of_a_caller().ok_or(Declined::NothingToUndo)?;
        let undo = Undo { seat: self.steps[last].seat, moves: self.steps.len() - last };
        self.note_undo(undo);
        self.rewind(last);
        Ok(undo)
    }

    /// The index of the move that an undo would take back.
    pub(crate) fn last_move_of_a_caller(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| self.bot_at(step.seat).is_none())
    }

    /// Goes back to after so many moves, and leaves the record as it is.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.steps.truncate(moves);
        self.game = self.opening.clone();
        let is_replayed = self.steps.iter().all(|step| self.game.play(&step.action).is_ok());
        assert!(is_replayed, "the same moves from the same start are legal again");
    }

    /// Records an undo and marks its seat as assisted. It takes back nothing itself.
    pub(crate) fn note_undo(&mut self, undo: Undo) {
        if !self.keeps_undone && self.record.entries().len() > self.steps.len() + MAX_UNDONE_ENTRIES
        {
            self.record.condense(self.shortest_record());
        }
        self.players[undo.seat.index()].undid = true;
        self.record.add(Entry::Undo(undo));
    }

    /// The moves that stand, after an undo of no moves for each assisted seat.
    fn shortest_record(&self) -> Vec<Entry<G>> {
        let assisted =
            Seat::first(self.players.len()).filter(|seat| self.players[seat.index()].is_assisted());
        let marks = assisted.map(|seat| Entry::Undo(Undo { seat, moves: 0 }));
        marks.chain(self.steps.iter().cloned().map(Entry::Move)).chain(self.end()).collect()
    }

    fn end(&self) -> Option<Entry<G>> {
        let over = self.game.seat().is_none();
        over.then(|| Entry::End { totals: self.game.totals(), winners: self.game.winners() })
    }

    fn seat_to_move(&self) -> Answer<Seat, G> {
        self.game.seat().ok_or(Declined::GameOver)
    }

    fn movers_view(&self) -> Answer<G::View, G> {
        self.game.view().ok_or(Declined::GameOver)
    }

    fn bot_at(&self, seat: Seat) -> Option<G::Bot> {
        self.players[seat.index()].bot
    }
}

#[cfg(test)]
mod tests;
