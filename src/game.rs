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
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// A game in progress. All its chance comes from its seed, so its moves alone replay it.
pub(crate) trait Game: Clone {
    /// One decision of one seat.
    type Move: Clone;
    /// What came of a move.
    type Outcome: Clone;
    /// Why a move is not allowed.
    type Refusal;
    /// What the seat to move may know: no seed and nothing another seat hides.
    type View;
    /// The game's computer players.
    type Bot: Copy;

    fn seed(&self) -> u64;

    /// The seat to move, or `None` once the game is over.
    fn seat(&self) -> Option<Seat>;

    /// The view of the seat to move, or `None` once the game is over.
    fn view(&self) -> Option<Self::View>;

    /// Plays a move for the seat to move. A refusal leaves the game as it was.
    fn play(&mut self, action: &Self::Move) -> Result<Self::Outcome, Self::Refusal>;

    /// Each seat's points so far.
    fn totals(&self) -> Vec<i64>;

    /// The legal move that `bot` makes.
    fn choose(bot: Self::Bot, view: &Self::View, chance: &mut Chance) -> Self::Move;

    /// Whether the game is over, with totals that say who won.
    fn has_result(&self) -> bool {
        self.seat().is_none()
    }

    /// The seats that share the highest total, or none without a result.
    fn winners(&self) -> Vec<Seat> {
        if !self.has_result() {
            return Vec::new();
        }
        let totals = self.totals();
        let highest = totals.iter().max();
        Seat::first(totals.len()).filter(|seat| totals.get(seat.index()) == highest).collect()
    }
}

/// A game whose moves can be held against the best that a hint finds.
pub(crate) trait Reviewable: Game {
    /// The final total that best play expects for a seat, before its next luck. `None` if the game
    /// is not solved, and its values are those of single moves.
    fn expected_total(&self, seat: Seat) -> Option<f64>;

    /// Whether enough is known of a decision to judge it. A record may leave parts out.
    fn can_judge(_view: &Self::View, _action: &Self::Move) -> bool {
        true
    }

    /// Judges a legal move. `reply` is what came of the move after it.
    fn judge(
        view: &Self::View,
        action: &Self::Move,
        reply: Option<&Self::Outcome>,
    ) -> Judgement<Self::Move>;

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
}
