//! The moves of best play through one turn, as lookup tables.
//!
//! The tables hold *tagged* values: a move's value in ticks, shifted left by a byte, and in that
//! byte a tag that says which move it is. So an integer maximum finds the best value and its move
//! at once. Ties are settled as in a hint: rows from the top, then the lowest hold.

use fearless_simd::{f64x4, prelude::*, u32x8};

use super::packed_dice::{DiceTables, PackedDice};
use super::{DICE, KEEPS, ORDERED_ROLLS, PARTIAL_KEEPS, REROLLS};
use crate::chance::Origin;
use crate::dice::cup;
use crate::dice::general::Hold;
use crate::dice::keeps::Keeps;
use crate::dice::solver::BestPlay;
use crate::dice::solver::choices::{Choices, Evaluator};
use crate::dice::solver::turn::{FIVE_DICE, Ordered, TurnValues, Value, reciprocal};
use crate::dice::stage::RowEntry;
use crate::game::TICKS_A_POINT;

/// This many shortfalls are solved side by side, one in each vector lane.
pub(super) const LANES: usize = 4;
/// The mask of the tag in a tagged value.
const TAG: u32 = 0xff;
/// The most points that a tagged value holds.
pub(super) const MOST_POINTS: u32 = u32::MAX / (TAG + 1) / TICKS_A_POINT as u32;

/// The dice of one game's turn.
pub(super) struct TurnDice {
    dice: PackedDice,
    /// What each later roll gives the dice that are not held.
    later: [PackedDice; REROLLS],
    stands: bool,
}

impl TurnDice {
    #[inline(always)]
    pub(super) fn deal(tables: &DiceTables, turn: Origin) -> Self {
        let mut rolls = cup::seeded_numbers(turn, ORDERED_ROLLS);
        let mut next = || tables.numbered(rolls());
        Self { dice: next(), later: [next(), next()], stands: false }
    }
}

pub(super) struct Policy<S: Simd> {
    simd: S,
    values: TurnValues<FourLanes<S>, FIVE_DICE>,
    /// For each roll and lane, the tagged value of the best row. Its tag is [`TAG`] less its slot,
    /// so that the top row wins a tie.
    rows: [[u32; LANES]; KEEPS - PARTIAL_KEEPS],
    /// For each reroll, the tagged value of the best keep within each set of dice.
    keeps: [TurnValues<TaggedKeeps<S>, FIVE_DICE>; REROLLS],
}

impl<S: Simd> Policy<S> {
    #[inline(always)]
    pub(super) fn blank(simd: S) -> Self {
        let (value, tagged) =
            (FourLanes(f64x4::splat(simd, 0.0)), TaggedKeeps(u32x8::splat(simd, 0)));
        let all = Keeps::of(DICE);
        let keeps = [TurnValues::new(all, tagged), TurnValues::new(all, tagged)];
        Self { simd, values: TurnValues::new(all, value), rows: [[0; _]; _], keeps }
    }

    /// Works out the turn for each of up to [`LANES`] shortfalls.
    #[inline(always)]
    pub(super) fn plan(
        &mut self,
        choices: &Choices<'_>,
        best_play: &BestPlay<'_>,
        planned: &[usize],
    ) {
        let shortfalls = std::array::from_fn(|lane| planned[lane.min(planned.len() - 1)]);
        let points = BestPlayLanes { simd: self.simd, best_play, shortfalls };

        let floor = choices.floor(&TaggedRows(points), 0);
        choices.score_rolls(&TaggedRows(points), floor, 0, &mut self.values);
        for (tagged, roll) in self.rows.iter_mut().zip(PARTIAL_KEEPS..KEEPS) {
            *tagged = floor.plus(self.values[roll]).whole();
        }

        let floor = choices.floor(&points, 0);
        choices.score_rolls(&points, floor, 0, &mut self.values);
        for (reroll, tagged) in self.keeps.iter_mut().enumerate().rev() {
            self.values.average_rolls();
            for keep in 0..PARTIAL_KEEPS {
                tagged[keep] = TaggedKeeps::new(floor.plus(self.values[keep]), keep as u32);
            }
            tagged.fill_rolls(TaggedKeeps(u32x8::splat(self.simd, 0)));
            tagged.choose_keeps();
            if reroll > 0 {
                self.values.choose_keeps();
            }
        }
    }

    /// Makes the rerolls. Every game makes its first before any makes its second, so that the
    /// processor can overlap their table lookups.
    #[inline(always)]
    pub(super) fn roll(&self, lane: usize, tables: &DiceTables, turns: &mut [TurnDice]) {
        for (reroll, tagged) in self.keeps.iter().enumerate() {
            for turn in &mut *turns {
                let holds = tables.holds(turn.dice);
                let (best, is_unique) = tagged[holds.roll()].best(lane);
                // A game that scores early holds all five dice from then on, which avoids a branch.
                turn.stands |= self.rows[holds.roll() - PARTIAL_KEEPS][lane] | TAG >= best;
                let hold = if is_unique | turn.stands {
                    holds.first_that_leaves(self.simd, best as u8)
                } else {
                    let ties = |&keep: &u8| tagged[keep.into()].best(lane).0 | TAG == best | TAG;
                    holds.keeps().iter().position(ties).expect("the best keep is there") as u32
                };
                let hold = std::hint::select_unpredictable(
                    turn.stands,
                    Hold::all(DICE).index() as u32,
                    hold,
                );
                turn.dice = tables.roll(turn.dice, hold, turn.later[reroll]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn entry(
        &self,
        lane: usize,
        choices: &Choices<'_>,
        tables: &DiceTables,
        turn: &TurnDice,
    ) -> RowEntry {
        let roll = tables.holds(turn.dice).roll();
        choices.entry(roll, (!self.rows[roll - PARTIAL_KEEPS][lane] & TAG) as usize)
    }
}

/// Each lane's value twice: tagged with the keep's number, and with the complement of that. One
/// maximum then picks the highest of the best keeps, and the other the lowest. If they differ,
/// there is a tie.
#[derive(Clone, Copy)]
struct TaggedKeeps<S: Simd>(u32x8<S>);

impl<S: Simd> TaggedKeeps<S> {
    #[inline(always)]
    fn new(value: FourLanes<S>, keep: u32) -> Self {
        let (simd, tagged) = (value.0.simd, value.ticks_above_tag().whole());
        let complements = u32x8::from_slice(simd, [[0; LANES], [TAG; LANES]].as_flattened());
        Self(u32x8::from_slice(simd, [tagged, tagged].as_flattened()) | (complements ^ keep))
    }

    /// The best tagged value, and whether no other keep ties with it.
    #[inline(always)]
    fn best(&self, lane: usize) -> (u32, bool) {
        let (best, mirrored) = (self.0[lane % LANES], self.0[LANES + lane % LANES]);
        (best, best ^ mirrored == TAG)
    }
}

impl<S: Simd> Ordered for TaggedKeeps<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

/// [`BestPlay`] with one shortfall in each lane.
#[derive(Clone, Copy)]
struct BestPlayLanes<'a, S> {
    simd: S,
    best_play: &'a BestPlay<'a>,
    shortfalls: [usize; LANES],
}

impl<S: Simd> Evaluator for BestPlayLanes<'_, S> {
    type Value = FourLanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry, rolls_left: u8) -> FourLanes<S> {
        let mut lanes = [0.0; LANES];
        for (lane, shortfall) in lanes.iter_mut().zip(self.shortfalls) {
            *lane = self.best_play.after_from(shortfall, entry, rolls_left);
        }
        FourLanes(f64x4::from_slice(self.simd, &lanes))
    }
}

/// Evaluates an entry as its tagged value, so that scoring the rolls also finds their best rows.
struct TaggedRows<'a, S>(BestPlayLanes<'a, S>);

impl<S: Simd> Evaluator for TaggedRows<'_, S> {
    type Value = FourLanes<S>;

    #[inline(always)]
    fn after(&self, entry: RowEntry, rolls_left: u8) -> FourLanes<S> {
        self.0
            .after(entry, rolls_left)
            .plus_scalar(self.0.earned(entry))
            .ticks_above_tag()
            .plus_scalar((TAG - entry.slot as u32) as f32)
    }

    #[inline(always)]
    fn earned(&self, _: RowEntry) -> f32 {
        0.0
    }
}

/// The arithmetic of a hint's `f64`, four at a time.
#[derive(Clone, Copy)]
struct FourLanes<S: Simd>(f64x4<S>);

impl<S: Simd> FourLanes<S> {
    #[inline(always)]
    fn ticks_above_tag(self) -> Self {
        Self((self.0 * TICKS_A_POINT + 0.5).floor() * f64::from(TAG + 1))
    }

    /// Converts whole numbers to integers. Adding 2⁵² moves them into the low bits of the float,
    /// where a cast would not vectorise.
    #[inline(always)]
    fn whole(self) -> [u32; LANES] {
        let mut lanes = [0.0; LANES];
        (self.0 + (1_u64 << 52) as f64).store_slice(&mut lanes);
        lanes.map(|lane| lane.to_bits() as u32)
    }
}

impl<S: Simd> Value for FourLanes<S> {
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

    #[inline(always)]
    fn exceeds(self, other: Self) -> bool {
        self.0.simd_gt(other.0).any_true()
    }
}

impl<S: Simd> Ordered for FourLanes<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
