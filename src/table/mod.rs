//! Any game with its players: who may move, the computers' replies, undo and the record.

mod record;
pub(crate) mod review;

pub use record::Undo;
pub(crate) use record::{Deed, Entry, Forfeit, Record, Reseed, Step};

use crate::Seat;
use crate::chance::{Chance, Purpose};
use crate::game::Game;

/// Past this many entries for undone play, the record forgets them, so that it fits on a line.
const MAX_UNDONE_ENTRIES: usize = 1_000;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    is_computer: bool,
    hinted: bool,
    undid: bool,
}

impl Player {
    /// The name to show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a bot plays the seat. If not, it is a caller's.
    pub fn is_computer(&self) -> bool {
        self.is_computer
    }

    /// Whether the seat has had a hint or an undo in this game.
    pub fn is_assisted(&self) -> bool {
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
    NothingToRedo,
    HasResigned(Seat),
    /// A ranked game's result stands.
    ResultStands,
    Illegal(R),
}

type Answer<T, G> = Result<T, Declined<<G as Game>::Refusal>>;

/// A name and a bot, or `None` for a caller, for each seat.
pub(crate) type Lineup<G> = Vec<(String, Option<<G as Game>::Bot>)>;

#[derive(Clone)]
pub(crate) struct Table<G: Game> {
    opening: G,
    game: G,
    shared: G::Shared,
    players: Vec<Player>,
    bots: Vec<Option<G::Bot>>,
    /// The moves that lead from `opening` to `game`.
    steps: Vec<Step<G>>,
    /// An undo leaves these, so that the same moves get the same luck again.
    reseeds: Vec<Reseed>,
    /// What each undo took since the last move was made.
    undone: Vec<Vec<Step<G>>>,
    record: Record<G>,
    pub(crate) options: Options,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// Whether computers reply at once to a caller's move.
    pub(crate) autoplay: bool,
    /// Whether the game counts for the high scores.
    pub(crate) ranked: bool,
    /// Whether the record keeps all undone play, and so numbers its moves as a log file does.
    pub(crate) keeps_undone: bool,
}

impl<G: Game> Table<G> {
    /// Seats one player for each seat of `game`. Nobody moves yet.
    pub(crate) fn new(game: G, lineup: Lineup<G>, shared: G::Shared) -> Self {
        let (players, bots) = seat(lineup);
        Self {
            opening: game.clone(),
            game,
            shared,
            players,
            bots,
            steps: Vec::new(),
            reseeds: Vec::new(),
            undone: Vec::new(),
            record: Record::new(),
            options: Options { autoplay: true, ranked: false, keeps_undone: false },
        }
    }

    /// Puts another game of as many seats before the same players. Nobody moves yet.
    pub(crate) fn restart(&mut self, game: G) {
        self.opening.clone_from(&game);
        self.game = game;
        self.players.iter_mut().for_each(|own| (own.hinted, own.undid) = (false, false));
        self.steps.clear();
        self.reseeds.clear();
        self.undone.clear();
        self.record.clear();
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    pub(crate) fn shared(&self) -> &G::Shared {
        &self.shared
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn bots(&self) -> &[Option<G::Bot>] {
        &self.bots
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

    /// The view of the seat to move, if that is a caller's.
    pub(crate) fn callers_view(&self) -> Answer<G::View, G> {
        self.check_callers_turn()?;
        self.movers_view()
    }

    pub(crate) fn check_callers_turn(&self) -> Answer<(), G> {
        let seat = self.seat_to_move()?;
        self.bot_at(seat).map_or(Ok(()), |_| Err(Declined::ComputersTurn(seat)))
    }

    /// Plays a caller's move, and lets the computers reply.
    pub(crate) fn play(&mut self, action: G::Move) -> Answer<(), G> {
        self.check_callers_turn()?;
        self.game.check_callers_move(&action).map_err(Declined::Illegal)?;
        self.apply(action)?;
        self.let_computers_play();
        Ok(())
    }

    /// With autoplay, plays on until a caller is to move or the game ends.
    pub(crate) fn let_computers_play(&mut self) {
        while self.options.autoplay && self.step().is_ok() {}
    }

    /// Plays one move of the computer whose turn it is.
    pub(crate) fn step(&mut self) -> Answer<(), G> {
        let seat = self.seat_to_move()?;
        let bot = self.bot_at(seat).ok_or(Declined::CallersTurn(seat))?;
        let view = self.movers_view()?;
        // Counting moves makes the choice the same again after an undo or a load.
        let occasion = self.steps.len() as u64;
        let mut chance = Chance::new(self.game.seed(), Purpose::Bot, seat.index(), occasion);
        self.apply(G::choose(&self.shared, bot, &view, &mut chance))
    }

    /// Plays a move for the seat to move, whoever sits there.
    pub(crate) fn apply(&mut self, action: G::Move) -> Answer<(), G> {
        let seat = self.seat_to_move()?;
        let outcome = self.game.play(&action).map_err(Declined::Illegal)?;
        self.undone.clear();
        self.note(Step { seat, deed: Deed::Move(action, outcome) });
        Ok(())
    }

    /// It counts as a move, and any seat may make it at any time. No computer replies yet.
    pub(crate) fn resign(&mut self, seat: Seat, forfeit: Option<Forfeit>) -> Answer<(), G> {
        self.seat_to_move()?;
        if self.game.resigned().has(seat) {
            return Err(Declined::HasResigned(seat));
        }
        self.game.resign(seat);
        self.undone.clear();
        let (total, forfeit) = (self.game.totals()[seat.index()], forfeit.map(Box::new));
        self.note(Step { seat, deed: Deed::Resignation { total, forfeit } });
        Ok(())
    }

    /// Records a step that the game has just taken.
    fn note(&mut self, step: Step<G>) {
        self.record.add(Entry::Move(step.clone()));
        if let Some(end) = self.end() {
            self.record.add(end);
        }
        self.steps.push(step);
        self.new_seed_after(self.steps.len()).inspect(|&seed| self.game.reseed(seed));
    }

    /// The view to give a hint for. A caller's seat counts as assisted from now on.
    pub(crate) fn take_hint(&mut self) -> Answer<G::View, G> {
        let (seat, view) = (self.seat_to_move()?, self.movers_view()?);
        let player = &mut self.players[seat.index()];
        if !player.is_computer && !std::mem::replace(&mut player.hinted, true) {
            self.record.add(Entry::FirstHint(seat));
        }
        Ok(view)
    }

    /// Takes back the last move of a caller, and every move since.
    pub(crate) fn undo(&mut self) -> Answer<Undo, G> {
        if self.options.ranked && self.game.seat().is_none() {
            return Err(Declined::ResultStands);
        }
        let last = self.last_move_of_a_caller().ok_or(Declined::NothingToUndo)?;
        let undo = Undo { seat: self.steps[last].seat, moves: self.steps.len() - last };
        self.note_undo(undo);
        self.undone.push(self.steps.split_off(last));
        self.rewind(last);
        Ok(undo)
    }

    /// Makes the moves again that the last undo took. The record shows them as any others.
    pub(crate) fn redo(&mut self) -> Answer<(), G> {
        for step in self.undone.pop().ok_or(Declined::NothingToRedo)? {
            step.repeat_in(&mut self.game);
            self.note(step);
        }
        Ok(())
    }

    /// The index of the move that an undo would take back. A computer never resigns of itself.
    pub(crate) fn last_move_of_a_caller(&self) -> Option<usize> {
        let is_callers =
            |step: &Step<G>| self.bot_at(step.seat).is_none() || step.played().is_none();
        self.steps.iter().rposition(is_callers)
    }

    /// Goes back to after so many moves, and leaves the record as it is.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.steps.truncate(moves);
        self.game = self.replay(|_, _| {});
    }

    /// Plays the moves that stand from the opening. `visit` sees the game before each, and its index.
    pub(crate) fn replay(&self, mut visit: impl FnMut(&G, usize)) -> G {
        let mut game = self.opening.clone();
        for (index, step) in self.steps.iter().enumerate() {
            self.new_seed_after(index).inspect(|&seed| game.reseed(seed));
            visit(&game, index);
            step.repeat_in(&mut game);
        }
        self.new_seed_after(self.steps.len()).inspect(|&seed| game.reseed(seed));
        game
    }

    /// Deals from another seed once so many moves stand, which is now or later.
    pub(crate) fn reseed(&mut self, reseed: Reseed) {
        self.reseeds.retain(|earlier| earlier.after < reseed.after);
        self.reseeds.push(reseed);
        self.record.add(Entry::Reseed(reseed));
        self.undone.clear();
        self.rewind(self.steps.len());
    }

    /// The seed that takes over once so many moves stand, if one does.
    pub(crate) fn new_seed_after(&self, moves: usize) -> Option<u64> {
        let place = self.reseeds.binary_search_by_key(&moves, |reseed| reseed.after).ok()?;
        Some(self.reseeds[place].seed)
    }

    /// Gives the seats to other players. What a record says of hints and undos depends on who is a
    /// caller, so it keeps only the moves that stand.
    pub(crate) fn reseat(&mut self, lineup: Lineup<G>) {
        let (mut players, bots) = seat(lineup);
        for (player, before) in players.iter_mut().zip(&self.players) {
            player.undid = before.is_assisted() && !player.is_computer;
        }
        (self.players, self.bots) = (players, bots);
        self.undone.clear();
        self.record.condense(self.shortest_record());
    }

    /// Records an undo and marks its seat as assisted. It takes back nothing itself.
    pub(crate) fn note_undo(&mut self, undo: Undo) {
        let most = self.steps.len() + self.reseeds.len() + MAX_UNDONE_ENTRIES;
        if self.record.entries().len() > most && !self.options.keeps_undone {
            self.record.condense(self.shortest_record());
        }
        let player = &mut self.players[undo.seat.index()];
        player.undid = !player.is_computer;
        self.record.add(Entry::Undo(undo));
    }

    /// The moves that stand, after an undo of no moves for each assisted seat.
    fn shortest_record(&self) -> Vec<Entry<G>> {
        let assisted =
            Seat::first(self.players.len()).filter(|seat| self.players[seat.index()].is_assisted());
        let marks = assisted.map(|seat| Entry::Undo(Undo { seat, moves: 0 }));
        let reseeds = self.reseeds.iter().copied().map(Entry::Reseed);
        let moves = self.steps.iter().cloned().map(Entry::Move);
        marks.chain(reseeds).chain(moves).chain(self.end()).collect()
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
        self.bots[seat.index()]
    }
}

fn seat<B>(lineup: Vec<(String, Option<B>)>) -> (Vec<Player>, Vec<Option<B>>) {
    let player = |(name, bot): (String, Option<B>)| {
        (Player { name, is_computer: bot.is_some(), hinted: false, undid: false }, bot)
    };
    lineup.into_iter().map(player).unzip()
}

#[cfg(test)]
mod tests;
