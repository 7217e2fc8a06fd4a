//! The moves of best play through one turn, as tables.
//!
//! A move's *rank* is its value in ticks, above a byte that names it. So a plain maximum finds both
//! the best value and its move. Ties are settled as in a hint: rows from the top, then the lowest hold.

use fearless_simd::{f64x4, prelude::*, u32x8};

use super::throw::{Throw, Throws};
use crate::dice::keeps::{KEEPS, PARTIAL_KEEPS};
use crate::dice::solver::BestPlay;
use crate::dice::solver::choices::{Choices, Outlook};
use crate::dice::solver::turn::{Ordered, Turn, Worth, reciprocal};
use crate::dice::stage::Entry;
use crate::dice::{Hold, ROLLS_A_TURN, tally};
use crate::game::TICKS_A_POINT;

/// So many shortfalls are planned side by side.
pub(super) const CASES: usize = 4;
const REROLLS: usize = ROLLS_A_TURN as usize - 1;
/// The byte of a rank that names its move.
const NAME: u32 = 0xff;

/// One game's turn.
pub(super) struct Hand {
    dice: Throw,
    /// What each later roll gives the dice that are not held.
    later: [Throw; REROLLS],
    stands: bool,
}

impl Hand {
    #[inline(always)]
    pub(super) fn deal(throws: &Throws, mut rolls: impl FnMut() -> u32) -> Self {
        let mut next = || throws.numbered(rolls());
        Self { dice: next(), later: [next(), next()], stands: false }
    }
}

pub(super) struct Policy<S: Simd> {
    simd: S,
    worths: Turn<Four<S>>,
    /// For each roll and case, the rank of the best row. Its name is [`NAME`] less its slot.
    rows: [[u32; CASES]; tally::ROLLS],
    /// Before each later roll, the rank of the best keep within each set of dice.
    keeps: [Turn<KeepRanks<S>>; REROLLS],
}

impl<S: Simd> Policy<S> {
    #[inline(always)]
    pub(super) fn blank(simd: S) -> Self {
        let (worth, ranks) = (Four(f64x4::splat(simd, 0.0)), KeepRanks(u32x8::splat(simd, 0)));
        let keeps = [Turn::new(ranks), Turn::new(ranks)];
        Self { simd, worths: Turn::new(worth), rows: [[0; _]; _], keeps }
    }

    /// Works out the turn for each of up to [`CASES`] shortfalls.
    #[inline(always)]
    pub(super) fn plan(&mut self, choices: &Choices, best_play: &BestPlay<'_>, cases: &[usize]) {
        let shortfalls = std::array::from_fn(|case| cases[case.min(cases.len() - 1)]);
        let points = Points { simd: self.simd, best_play, shortfalls };

        let floor = choices.floor(&RowRanks(points));
        choices.score_rolls(&RowRanks(points), floor, &mut self.worths);
        for (ranks, roll) in self.rows.iter_mut().zip(PARTIAL_KEEPS..KEEPS) {
            *ranks = floor.plus(self.worths[roll]).whole();
        }

        let floor = choices.floor(&points);
        choices.score_rolls(&points, floor, &mut self.worths);
        for (reroll, ranks) in self.keeps.iter_mut().enumerate().rev() {
            self.worths.average_rolls();
            for keep in 0..PARTIAL_KEEPS {
                ranks[keep] = KeepRanks::new(floor.plus(self.worths[keep]), keep as u32);
            }
            ranks.fill_rolls(KeepRanks(u32x8::splat(self.simd, 0)));
            ranks.choose_keeps();
            if reroll > 0 {
                self.worths.choose_keeps();
            }
        }
    }

    /// Makes the later rolls. All hands take one step before any takes the next, so that no lookup
    /// waits for the one before it.
    #[inline(always)]
    pub(super) fn roll(&self, case: usize, throws: &Throws, hands: &mut [Hand]) {
        for (reroll, ranks) in self.keeps.iter().enumerate() {
            for hand in &mut *hands {
                let holds = throws.holds(hand.dice);
                let (best, is_unique) = ranks[holds.roll()].best(case);
                // To stand is to hold all five to the end, which spares a branch.
                hand.stands |= self.rows[holds.roll() - PARTIAL_KEEPS][case] | NAME >= best;
                let hold = if is_unique | hand.stands {
                    holds.first_that_leaves(self.simd, best as u8)
                } else {
                    let ties = |&keep: &u8| ranks[keep.into()].best(case).0 | NAME == best | NAME;
                    holds.keeps().iter().position(ties).expect("the best keep is there") as u32
                };
                let hold =
                    std::hint::select_unpredictable(hand.stands, Hold::ALL.index() as u32, hold);
                hand.dice = throws.roll(hand.dice, hold, hand.later[reroll]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn entry(
        &self,
        case: usize,
        choices: &Choices,
        throws: &Throws,
        hand: &Hand,
    ) -> Entry {
        let roll = throws.holds(hand.dice).roll();
        choices.entry(roll, (!self.rows[roll - PARTIAL_KEEPS][case] & NAME) as usize)
    }
}

/// Each case twice: named by the keep's number, and by its complement. The two maxima name the
/// same keep unless there is a tie.
#[derive(Clone, Copy)]
struct KeepRanks<S: Simd>(u32x8<S>);

impl<S: Simd> KeepRanks<S> {
    #[inline(always)]
    fn new(worth: Four<S>, keep: u32) -> Self {
        let (simd, ranks) = (worth.0.simd, worth.rank().whole());
        let complements = u32x8::from_slice(simd, [[0; CASES], [NAME; CASES]].as_flattened());
        Self(u32x8::from_slice(simd, [ranks, ranks].as_flattened()) | (complements ^ keep))
    }

    /// The best rank, and whether no other keep has its value.
    #[inline(always)]
    fn best(&self, case: usize) -> (u32, bool) {
        let (best, mirrored) = (self.0[case % CASES], self.0[CASES + case % CASES]);
        (best, best ^ mirrored == NAME)
    }
}

impl<S: Simd> Ordered for KeepRanks<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

/// [`BestPlay`] with one shortfall in each lane.
#[derive(Clone, Copy)]
struct Points<'a, S> {
    simd: S,
    best_play: &'a BestPlay<'a>,
    shortfalls: [usize; CASES],
}

impl<S: Simd> Outlook for Points<'_, S> {
    type Worth = Four<S>;

    #[inline(always)]
    fn after(&self, entry: Entry) -> Four<S> {
        let mut lanes = [0.0; CASES];
        for (lane, shortfall) in lanes.iter_mut().zip(self.shortfalls) {
            *lane = self.best_play.after_from(shortfall, entry);
        }
        Four(f64x4::from_slice(self.simd, &lanes))
    }
}

/// Takes the rank of an entry for its worth.
struct RowRanks<'a, S>(Points<'a, S>);

impl<S: Simd> Outlook for RowRanks<'_, S> {
    type Worth = Four<S>;

    #[inline(always)]
    fn after(&self, entry: Entry) -> Four<S> {
        self.0
            .after(entry)
            .plus_scalar(self.0.earned(entry))
            .rank()
            .plus_scalar((NAME - entry.slot as u32) as f32)
    }

    #[inline(always)]
    fn earned(&self, _: Entry) -> f32 {
        0.0
    }
}

/// The arithmetic of a hint's `f64`, four at a time.
#[derive(Clone, Copy)]
struct Four<S: Simd>(f64x4<S>);

impl<S: Simd> Four<S> {
    #[inline(always)]
    fn rank(self) -> Self {
        Self((self.0 * TICKS_A_POINT + 0.5).floor() * f64::from(NAME + 1))
    }

    /// Added to 2⁵², a whole number lies in the low bits. A cast would not vectorise.
    #[inline(always)]
    fn whole(self) -> [u32; CASES] {
        let mut lanes = [0.0; CASES];
        (self.0 + (1_u64 << 52) as f64).store_slice(&mut lanes);
        lanes.map(|lane| lane.to_bits() as u32)
    }
}

impl<S: Simd> Worth for Four<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn plus_scalar(self, scalar: f32) -> Self {
        Self(self.0 + f64::from(scalar))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(self.0 * f64::from(factor))
    }

    #[inline(always)]
    fn over(self, divisor: u16) -> Self {
        Self(self.0 * reciprocal(divisor))
    }
}

impl<S: Simd> Ordered for Four<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
