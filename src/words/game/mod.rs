//! A game in progress.

mod challenge;
mod ending;
mod moves;
mod real_tiles;
mod recorded;
mod streaks;

use std::sync::Arc;

use super::bag::Bag;
use super::kept_checks::KeptChecks;
use super::setup::{Hand, Opening, remainder};
use super::tournament::time_points;
use super::view::Standing;
use super::{
    Board, Bot, Config, Details, End, Move, Outcome, Placement, Refusal, Score, Setup, SetupError,
};
use super::{Tile, Tiles, View};
use crate::Seat;
use crate::chance::Chance;
use crate::game::{Game, Seats};
use crate::work::MemoryBudget;
use challenge::LastPlay;
pub(super) use ending::rack_points;
use moves::Authority;
pub(crate) use recorded::{Adjustment, Reason, Recorded, Turn};
pub(crate) use streaks::Streaks;

/// A word game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordGame {
    setup: Arc<Setup>,
    board: Board,
    kept_checks: KeptChecks,
    bag: Bag,
    players: Vec<Player>,
    /// The seat to move, or the one that would be.
    seat: Seat,
    resigned: Seats,
    streaks: Streaks,
    /// The last move, if it was a play and may be challenged.
    last_play: Option<Box<LastPlay>>,
    phase: Phase,
    /// The game has ended, and a rack that counts is not known.
    result_unknown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Player {
    rack: Tiles,
    /// The part of the rack that is known, where a record, a position or a real bag decides it.
    shown: Option<Tiles>,
    /// The part that everyone knows, as after a withdrawn play.
    exposed: Tiles,
    total: i64,
    /// What the tiles left at the end added to the total.
    rack_points: i64,
    /// Below 0 in overtime. Without a clock it stays 0.
    time_left_ms: i64,
    /// What the overtime added to the total at the end.
    time_points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Playing,
    /// This seat's play ends the game, unless it is taken back.
    Closing(Seat),
    Over(End),
}

impl WordGame {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// If there are not 2 to 4 seats, the tiles do not go round, or the position does not fit the
    /// config.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let Opening { board, bag, hands, totals, seat, streaks } = setup.opening()?;
        let time_left_ms = setup.clock_ms.unwrap_or(0).into();
        let player = |(Hand { rack, shown, exposed }, total)| Player {
            rack,
            shown,
            exposed,
            total,
            rack_points: 0,
            time_left_ms,
            time_points: 0,
        };
        let recorded = setup.recorded.clone();
        let mut game = Self {
            setup: Arc::new(setup),
            board,
            kept_checks: KeptChecks::default(),
            bag,
            players: hands.into_iter().zip(totals).map(player).collect(),
            seat,
            resigned: Seats::default(),
            streaks,
            last_play: None,
            phase: Phase::Playing,
            result_unknown: false,
        };
        if let Some(racks) = recorded {
            game.show_racks(&racks);
        }
        Ok(game)
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seat to move, or `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.end().is_none().then_some(self.seat)
    }

    /// Why the game ended, or `None` while it goes on.
    pub fn end(&self) -> Option<End> {
        match self.phase {
            Phase::Over(end) => Some(end),
            _ => None,
        }
    }

    /// Each seat's points so far.
    pub fn totals(&self) -> Vec<i64> {
        self.players.iter().map(|player| player.total).collect()
    }

    /// The seats that share the highest total, or none while the game goes on.
    pub fn winners(&self) -> Vec<Seat> {
        Game::winners(self)
    }

    /// What the seat to move sees, or `None` once the game is over.
    pub fn view(&self) -> Option<View> {
        let standing = |(seat, player): (Seat, &Player)| Standing {
            total: player.total,
            rack_size: player.rack.len(),
            has_resigned: self.resigned.has(seat),
            known: if seat == self.seat {
                Tiles::default()
            } else {
                self.known_to(Some(self.seat), seat)
            },
            time_points: time_points(player.time_left_ms),
        };
        let own_kit = self.setup.own_kits.get(self.seat.index()).and_then(Option::as_ref);
        Some(View {
            kit: own_kit.unwrap_or(&self.setup.kit).clone(),
            board: self.board.clone(),
            kept_checks: self.kept_checks.clone(),
            rack: self.rack(self.seat()?),
            bag: self.bag.len(),
            seat: self.seat,
            seats: Seat::first(self.players.len()).zip(&self.players).map(standing).collect(),
            streaks: self.streaks,
            contested: self.contested().cloned(),
            challenge_rule: self.setup.challenge_rule,
            is_closing: self.is_closing(),
            has_real_tiles: self.has_real_tiles(self.seat),
            takes_rack: self.takes_rack(self.seat),
        })
    }

    /// What a play would earn the seat to move.
    ///
    /// # Errors
    ///
    /// Just when [`play`](Self::play) would refuse it.
    pub fn preview(&self, placement: &Placement) -> Result<Score, Refusal> {
        self.check_open()?;
        self.judge(placement, Authority::Rules)
    }

    /// Plays a move for the seat to move.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The game is then as it was.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        self.play_with(action, Details::default())
    }

    fn play_with(&mut self, action: Move, details: Details) -> Result<Outcome, Refusal> {
        let seat = self.seat().ok_or(Refusal::GameOver)?;
        self.check_details(details)?;
        let outcome = self.make(action, details, Authority::Rules)?;
        self.players[seat.index()].time_left_ms -= i64::from(details.elapsed_ms.unwrap_or(0));
        let waits =
            (self.is_closing() && self.last_play.is_some()) || matches!(action, Move::Rack(..));
        if let Some(end) = self.due_end().filter(|_| !waits) {
            self.settle(end);
        }
        Ok(outcome)
    }

    pub(crate) fn config(&self) -> &Config {
        self.setup.kit.config()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The seat to move, or the one that would be.
    pub(super) fn next_seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn bag_size(&self) -> usize {
        self.bag.len()
    }

    /// The tiles that are neither on the board nor on the rack of `viewer`, in order.
    pub(crate) fn unseen(&self, viewer: Option<Seat>) -> Vec<Tile> {
        let own = viewer.map(|seat| self.rack(seat)).unwrap_or_default();
        remainder(&self.config().alphabet, self.board.tiles().chain(own.iter())).unwrap_or_default()
    }

    pub(crate) fn rack_size(&self, seat: Seat) -> usize {
        self.players[seat.index()].rack.len()
    }

    pub(crate) fn rack_points(&self, seat: Seat) -> i64 {
        self.players[seat.index()].rack_points
    }

    /// `None` without a clock.
    pub(crate) fn time_left_ms(&self, seat: Seat) -> Option<i64> {
        self.setup.clock_ms.map(|_| self.players[seat.index()].time_left_ms)
    }

    pub(crate) fn time_points(&self, seat: Seat) -> i64 {
        self.players[seat.index()].time_points
    }

    pub(crate) fn streaks(&self) -> Streaks {
        self.streaks
    }

    pub(crate) fn is_closing(&self) -> bool {
        matches!(self.phase, Phase::Closing(_))
    }

    /// The play that the seat to move may challenge.
    pub(crate) fn contested(&self) -> Option<&Score> {
        self.last_play.as_ref().filter(|_| self.setup.challenges).map(|play| &play.score)
    }
}

impl Game for WordGame {
    type Move = Turn;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = View;
    type Bot = Bot;
    type Shared = Arc<MemoryBudget>;

    fn seed(&self) -> u64 {
        self.setup.seed
    }

    fn seat(&self) -> Option<Seat> {
        self.seat()
    }

    fn view(&self) -> Option<View> {
        self.view()
    }

    fn play(&mut self, turn: &Turn) -> Result<Outcome, Refusal> {
        match &turn.recorded {
            None => self.play_with(turn.action, turn.details),
            Some(recorded) => self.follow(turn.action, recorded),
        }
    }

    fn is_aside(turn: &Turn) -> bool {
        matches!(turn.action, Move::Rack(..))
    }

    fn totals(&self) -> Vec<i64> {
        self.totals()
    }

    fn has_result(&self) -> bool {
        self.end().is_some() && !self.result_unknown
    }

    fn resigned(&self) -> Seats {
        self.resigned
    }

    /// The seat's tiles stay on its rack, and count for nobody at the end.
    fn resign(&mut self, seat: Seat) {
        self.resigned = self.resigned.with(seat);
        if self.resigned.ends_game_of(self.players.len()) {
            (self.phase, self.last_play) = (Phase::Over(End::Resigned), None);
        } else if seat == self.seat {
            self.pass_the_turn();
        }
    }

    fn reseed(&mut self, seed: u64) {
        self.setup = Arc::new(Setup { seed, ..Setup::clone(&self.setup) });
        self.bag.reseed(seed);
        self.deal_unknown_tiles();
    }

    fn choose(_: &Self::Shared, bot: Bot, view: &View, chance: &mut Chance) -> Turn {
        bot.choose(view, chance).into()
    }
}
