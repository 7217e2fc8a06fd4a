//! What a table needs of any game.

use std::fmt;

use crate::chance::Chance;

/// Values are whole numbers of this part of a point. So equal moves tie, and sums of values are
/// exact in any order.
pub(crate) const TICKS_A_POINT: f64 = 1e4;

pub(crate) fn to_ticks(points: f64) -> i64 {
    rounded(points * TICKS_A_POINT)
}

/// `round` would be a call into the system's library on a plain x86-64 build.
pub(crate) fn rounded(number: f64) -> i64 {
    (number + 0.5_f64.copysign(number)) as i64
}

pub(crate) fn to_points(ticks: impl Into<i128>) -> f64 {
    ticks.into() as f64 / TICKS_A_POINT
}

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The seat's place in the order of play, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The first `count` seats.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// Each of `count` seats in the order of play, from the next one round to this one.
    pub(crate) fn round_after(self, count: usize) -> impl Iterator<Item = Self> {
        Self::first(count).cycle().skip(self.index() + 1).take(count)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u8);

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::default(), Self::with)
    }
}

impl Seats {
    pub(crate) fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub(crate) fn has(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// Whether it ends a game of `count` seats that these have resigned.
    pub(crate) fn ends_game_of(self, count: usize) -> bool {
        self.0 != 0 && self.0.count_ones() as usize + 1 >= count
    }
}

/// Where a caller's luck comes from. A computer's always comes from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dealer {
    /// The seed deals.
    #[default]
    Seed,
    /// The caller rolls real dice or draws real tiles, and enters them.
    Caller,
}

/// What a hint plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// At dice the expected final total. At words a move's points plus the value of its leave.
    #[default]
    Score,
    /// The chance to win, with a tie shared.
    Win,
    /// At dice, the chance of a final total of this or more.
    Target(u32),
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// A game in progress. All its chance comes from its seed or its moves, so they alone replay it.
pub(crate) trait Game: Clone + Send + Sync + 'static {
    /// One decision of one seat.
    type Move: Clone + Send + Sync;
    /// What came of a move.
    type Outcome: Clone + Send + Sync;
    /// Why a move is not allowed.
    type Refusal;
    /// What the seat to move may know: no seed and nothing another seat hides.
    type View: Send + Sync;
    /// The game's computer players.
    type Bot: Copy + Send + Sync;
    /// What its bots and hints share with other games, such as solved values.
    type Shared: Clone + Send + Sync;

    fn seed(&self) -> u64;

    /// The seat to move, or `None` once the game is over.
    fn seat(&self) -> Option<Seat>;

    /// The view of the seat to move, or `None` once the game is over.
    fn view(&self) -> Option<Self::View>;

    /// Plays a move for the seat to move. A refusal leaves the game as it was.
    fn play(&mut self, action: &Self::Move) -> Result<Self::Outcome, Self::Refusal>;

    /// Refuses a move that only a computer may make.
    fn check_callers_move(&self, _: &Self::Move) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// Whether a move only tells the game something, and so answers no other.
    fn is_aside(_: &Self::Move) -> bool {
        false
    }

    /// Each seat's points so far.
    fn totals(&self) -> Vec<i64>;

    fn resigned(&self) -> Seats;

    /// Takes a seat out of a game that is not over. The others play on, unless one is left alone.
    fn resign(&mut self, seat: Seat);

    /// Deals all that is not yet dealt from another seed.
    fn reseed(&mut self, seed: u64);

    /// The legal move that `bot` makes.
    fn choose(
        shared: &Self::Shared,
        bot: Self::Bot,
        view: &Self::View,
        chance: &mut Chance,
    ) -> Self::Move;

    /// Whether the game is over, with totals that say who won.
    fn has_result(&self) -> bool {
        self.seat().is_none()
    }

    /// Of the seats that have not resigned, those with the highest total. None without a result.
    fn winners(&self) -> Vec<Seat> {
        if !self.has_result() {
            return Vec::new();
        }
        let totals = self.totals();
        let stayed = Seat::first(totals.len()).filter(|&seat| !self.resigned().has(seat));
        let highest = stayed.clone().map(|seat| totals[seat.index()]).max();
        stayed.filter(|seat| Some(totals[seat.index()]) == highest).collect()
    }
}

/// A game whose moves can be held against the best that a hint finds.
pub(crate) trait Reviewable: Game {
    /// Whether the player had any choice. The first roll of real dice is a move, but no decision.
    fn is_decision(_view: &Self::View, _action: &Self::Move) -> bool {
        true
    }

    /// The move with what it leaves unsaid filled in, as far as the view tells.
    fn spelled_out(_view: &Self::View, action: &Self::Move) -> Self::Move {
        action.clone()
    }

    /// Whether enough is known of a decision to judge it. A record may leave parts out.
    fn can_judge(_view: &Self::View, _action: &Self::Move) -> bool {
        true
    }

    /// What kind of decision it was. `last` is what came of the move before it, and `better` the best
    /// move if this one was a mistake.
    fn diagnose(
        view: &Self::View,
        last: Option<&Self::Outcome>,
        action: &Self::Move,
        better: Option<&Self::Move>,
    ) -> Diagnosis;

    /// What the player had to work with, in a few characters.
    fn describe_view(view: &Self::View) -> String;

    /// A move as people write it.
    fn describe_move(view: &Self::View, action: &Self::Move) -> String;
}

pub(crate) struct Judgement<M> {
    pub(crate) best: M,
    pub(crate) best_value: f64,
    /// The value of the move that was made, which is at most `best_value`.
    pub(crate) value: f64,
    /// Half the 95% interval of the gap between the two, where a search can tell.
    pub(crate) error: Option<f64>,
}

/// Where a decision belongs, for sums over many games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Diagnosis {
    /// Such as `first hold` or `exchange`.
    pub(crate) kind: &'static str,
    pub(crate) stage: &'static str,
    /// The row that it writes.
    pub(crate) row: Option<String>,
    /// Each that could explain it, if it is a mistake.
    pub(crate) habits: Vec<Habit>,
    pub(crate) marks: Vec<Mark>,
    /// The words that make it a phony.
    pub(crate) unknown: Vec<String>,
}

/// A way of going wrong.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Habit {
    pub(crate) name: String,
    /// Narrower ones make it up, and say more if one of them has most of its cost.
    pub(crate) is_broad: bool,
}

/// What an annotator would note of a move in a word game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Phony,
    MissedChallenge,
    MissedBingo,
}

impl Habit {
    pub(crate) fn narrow(name: impl Into<String>) -> Self {
        Self { name: name.into(), is_broad: false }
    }

    pub(crate) fn broad(name: impl Into<String>) -> Self {
        Self { name: name.into(), is_broad: true }
    }
}

impl<M> Judgement<M> {
    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Judgement<N> {
        let Self { best, best_value, value, error } = self;
        Judgement { best: convert(best), best_value, value, error }
    }
}
