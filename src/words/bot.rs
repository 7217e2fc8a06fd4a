//! The computer players.

use super::win::Inquiry;
use super::{Effort, Move, Play, SIZE, View};
use crate::chance::Chance;
use crate::work::{self, Progress};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    pub(crate) style: Style,
    pub(crate) handicap: Handicap,
    /// Only the champion has use for it.
    pub(crate) effort: Effort,
}

/// How a computer picks its play. They are listed from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Random,
    Greedy,
    Static,
    Champion,
}

/// Sakreble's limits on what a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handicap {
    /// The fewest letters in the main word.
    pub(crate) min_len: usize,
    pub(crate) max_len: usize,
    /// The fewest points that a play must earn to spend a blank, while the bag has tiles.
    pub(crate) profitability: u32,
}

impl Style {
    pub(crate) const ALL: &[Self] = &[Self::Random, Self::Greedy, Self::Static, Self::Champion];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Static => "static",
            Self::Champion => "champion",
        }
    }
}

impl Handicap {
    pub(crate) const NONE: Self = Self { min_len: 2, max_len: SIZE, profitability: 0 };

    /// What is left out sets no limit.
    pub(crate) fn with(
        min_len: Option<usize>,
        max_len: Option<usize>,
        profitability: Option<u32>,
    ) -> Self {
        Self {
            min_len: min_len.unwrap_or(Self::NONE.min_len),
            max_len: max_len.unwrap_or(Self::NONE.max_len),
            profitability: profitability.unwrap_or(Self::NONE.profitability),
        }
    }

    pub(crate) fn check(self, is_for_computer: bool) -> Result<(), &'static str> {
        match is_for_computer {
            _ if self.min_len > self.max_len => Err("min_len is more than max_len"),
            false if self != Self::NONE => {
                Err("a handicap is for a computer; give that seat a bot")
            }
            _ => Ok(()),
        }
    }

    fn admits(self, play: &Play, view: &View) -> bool {
        let is_thrifty =
            play.placement.blanks == 0 || play.points >= self.profitability.into() || view.bag == 0;
        is_thrifty && (self.min_len..=self.max_len).contains(&play.placement.word.len())
    }
}

impl Bot {
    /// Makes any legal play.
    pub const RANDOM: Self = Self::of(Style::Random);
    /// Makes the play with the most points.
    pub const GREEDY: Self = Self::of(Style::Greedy);
    /// Makes the move with the most points and the best leave together.
    pub const STATIC: Self = Self::of(Style::Static);

    /// The opponent of a caller who names none.
    pub(crate) const USUAL: Self = Self::GREEDY;

    /// Searches for the best chance to win.
    pub fn champion(effort: Effort) -> Self {
        Self { effort, ..Self::of(Style::Champion) }
    }

    pub(crate) const fn of(style: Style) -> Self {
        Self { style, handicap: Handicap::NONE, effort: Effort::DEFAULT }
    }

    pub(super) fn choose(self, view: &View, chance: &mut Chance) -> Move {
        if view.points_to_contest().is_some() {
            return Move::Challenge;
        }
        let admits = |play: &Play| self.handicap.admits(play, view);
        match self.style {
            Style::Random => lay_or_idle(view, any_play(view, admits, chance)),
            Style::Greedy => lay_or_idle(view, view.best_plays_among(1, &admits).pop()),
            Style::Static => view.ranking(1, &admits)[0].action,
            Style::Champion => {
                let inquiry = Inquiry::new(1, self.effort, Progress::UNWATCHED, None);
                let search = view.search_without_challenge(Inquiry { admits: &admits, ..inquiry });
                work::finish(search).options[0].action
            }
        }
    }
}

/// With no play to make, swaps the whole rack if that is allowed, or else passes.
fn lay_or_idle(view: &View, play: Option<Play>) -> Move {
    match play {
        Some(play) => Move::Place(play.placement),
        None if view.may_exchange() => Move::Exchange(view.rack),
        None => Move::Pass,
    }
}

/// Keeps the *n*th play with a chance of 1 in *n*, so each is equally likely and none is stored.
fn any_play(view: &View, admits: impl Fn(&Play) -> bool, chance: &mut Chance) -> Option<Play> {
    let (mut kept, mut seen) = (None, 0_u32);
    view.each_play(|play| {
        if admits(&play) {
            seen = seen.saturating_add(1);
            kept = if chance.below(seen) == 0 { Some(play) } else { kept };
        }
    });
    kept
}
