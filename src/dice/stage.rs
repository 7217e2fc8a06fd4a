//! Where dice may be written and what they earn. The game, the bots and the solver all ask here.

use super::Face;
use super::bits::Bits;
use super::face_counts::FaceCounts;
use super::rules::file::Again;
use super::rules::{BySlot, MAX_ROWS, RuleSet, Slot};

/// Repeats could save rolls without end. They may save those of this many turns.
const SAVING_REPEATS: usize = 4;

/// The state of a card as far as the rules care: which rows are open, and whether another roll of
/// all alike is rewarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// One bit for each open slot.
    pub(crate) open: u32,
    /// The row for all alike holds points, under rules that then reward another.
    pub(crate) is_rewarded: bool,
}

/// One way to score a roll: the row, and what it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowEntry {
    pub(crate) slot: Slot,
    pub(crate) points: u32,
    /// Such as a joker's 100, which no row holds.
    pub(crate) extra: u32,
    /// As a repeat Kiriki: the points add to a row that is already filled.
    pub(crate) repeat: bool,
}

impl RowEntry {
    #[inline]
    pub(crate) fn plain(slot: Slot, points: u32) -> Self {
        Self { slot, points, extra: 0, repeat: false }
    }

    #[inline]
    pub(crate) fn earnings(self) -> u32 {
        self.points + self.extra
    }

    /// Whether it scores more than 0 in `slot`. `&` avoids a branch.
    #[inline(always)]
    pub(crate) fn scores_in(self, slot: Slot) -> bool {
        (self.slot == slot) & (self.points > 0)
    }

    /// Its index among a stage's [`exits`](Stage::exits).
    #[inline(always)]
    pub(crate) fn exit(self, rewarding_slot: Slot) -> usize {
        if self.scores_in(rewarding_slot) { MAX_ROWS } else { self.slot }
    }
}

impl Stage {
    /// Every stage's [`number`](Self::number) is below this.
    pub(crate) const COUNT: usize = 2 << MAX_ROWS;
    /// Every index of [`exits`](Self::exits) is below this.
    pub(crate) const EXITS: usize = MAX_ROWS + 1;

    pub(crate) fn opening(rules: &RuleSet) -> Self {
        Self { open: (1 << rules.rows().len()) - 1, is_rewarded: false }
    }

    #[inline]
    pub(crate) fn number(self) -> usize {
        usize::from(self.is_rewarded) << MAX_ROWS | self.open as usize
    }

    pub(crate) fn numbered(number: usize) -> Self {
        Self { open: (number % (1 << MAX_ROWS)) as u32, is_rewarded: number >> MAX_ROWS == 1 }
    }

    pub(crate) fn is_open(self, slot: Slot) -> bool {
        self.open >> slot & 1 == 1
    }

    #[inline]
    pub(crate) fn open_slots(self) -> Bits {
        Bits(self.open.into())
    }

    /// The rows that an ordinary roll may fill.
    #[inline]
    pub(crate) fn writable(self, rules: &RuleSet) -> Bits {
        Bits(
            (if rules.is_forced { self.open & self.open.wrapping_neg() } else { self.open }).into(),
        )
    }

    pub(crate) fn open_count(self) -> usize {
        self.open.count_ones() as usize
    }

    pub(crate) fn is_finished(self) -> bool {
        self.open == 0
    }

    pub(crate) fn allows_repeat(self, rules: &RuleSet) -> bool {
        self.is_rewarded && rules.has_repeat() && !self.is_finished()
    }

    /// The most saved rolls that a card at this stage can hold.
    #[inline]
    pub(crate) fn most_saved(self, rules: &RuleSet) -> u8 {
        if !rules.saves_rolls || self.is_finished() {
            return 0;
        }
        let repeats = if self.allows_repeat(rules) { SAVING_REPEATS } else { 0 };
        (rules.rolls - 1) * (rules.rows().len() - self.open_count() + repeats) as u8
    }

    /// Every way to write a whole roll, in card order.
    #[inline]
    pub(crate) fn entries(self, rules: &RuleSet, dice: FaceCounts) -> RowEntries<'_> {
        let points = rules.pay_table.of_roll(dice);
        let mut entries = RowEntries {
            slots: self.writable(rules),
            open: self.open,
            points,
            extra: 0,
            repeat_extra: 0,
        };
        let rule = rules.all_alike.filter(|rule| !self.is_open(rule.slot));
        let Some((rule, face)) = rule.zip(dice.alike(rules.dice() as u8)) else { return entries };
        if rule.again != Again::Repeat {
            let own_rows = self.open_rows_of(rules, Some(face));
            if rule.again == Again::ForcedJoker && !rules.is_forced {
                let wanted = [own_rows, self.open_rows_of(rules, None)];
                entries.slots =
                    wanted.into_iter().find(|&slots| slots != 0).map_or(entries.slots, Bits);
            }
            entries.extra = if self.is_rewarded { rule.extra } else { 0 };
            entries.points = if own_rows == 0 { rules.pay_table.of_joker(face) } else { points };
        } else if self.allows_repeat(rules) && points[rule.slot] > 0 {
            entries.slots.0 |= 1 << rule.slot;
            entries.repeat_extra = rule.extra;
        }
        entries
    }

    /// As a bit set. The rows of no face are the lower ones.
    fn open_rows_of(self, rules: &RuleSet, face: Option<Face>) -> u64 {
        self.open_slots()
            .filter(|&slot| rules.rows()[slot].face() == face)
            .map(|slot| 1 << slot)
            .sum()
    }

    #[inline]
    pub(crate) fn after(self, rules: &RuleSet, entry: RowEntry) -> Self {
        let is_rewarded = self.is_rewarded || entry.scores_in(rules.rewarding_slot());
        Self { open: self.open & !(1 << entry.slot), is_rewarded }
    }

    /// The stages that filling a row leads to, each with its index. That is the row's slot, or one
    /// past all slots for points in the row that rewards all alike.
    #[inline]
    pub(crate) fn exits(self, rules: &RuleSet) -> impl Iterator<Item = (usize, Self)> {
        let rewarding_slot = rules.rewarding_slot();
        let reward = (self.writable(rules).0 >> rewarding_slot & 1 == 1)
            .then_some(RowEntry::plain(rewarding_slot, 1));
        let entries = self.writable(rules).map(|slot| RowEntry::plain(slot, 0)).chain(reward);
        entries.map(move |entry| (entry.exit(rewarding_slot), self.after(rules, entry)))
    }
}

/// The ways to write one roll.
#[derive(Clone)]
pub(crate) struct RowEntries<'a> {
    slots: Bits,
    open: u32,
    points: &'a BySlot,
    extra: u32,
    repeat_extra: u32,
}

impl RowEntries<'_> {
    pub(super) const NONE: Self =
        Self { slots: Bits(0), open: 0, points: &[0; _], extra: 0, repeat_extra: 0 };
}

impl Iterator for RowEntries<'_> {
    type Item = RowEntry;

    #[inline(always)]
    fn next(&mut self) -> Option<RowEntry> {
        let slot = self.slots.next()?;
        let (points, repeat) = (self.points[slot].into(), self.open >> slot & 1 == 0);
        let extra = if repeat { self.repeat_extra } else { self.extra };
        Some(RowEntry { slot, points, extra, repeat })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.slots.size_hint()
    }
}
