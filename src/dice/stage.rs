//! Where dice may be written and what they earn. The game, the bots and the solver all ask here.

use super::bits::Bits;
use super::face_counts::FaceCounts;
use super::pay_table::BySlot;
use super::rules::{JOKER_EXTRA, LaterFiveAlike, Slot, UPPER_ROWS};
use super::{Face, Rules};

/// The state of a card as far as the rules care: which rows are open, and whether another five
/// alike is rewarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) rules: Rules,
    /// One bit for each filled slot.
    pub(crate) filled: u16,
    /// The five-alike row holds points, under rules that then reward another five alike.
    pub(crate) rewards_five_alike: bool,
}

/// One way to score a roll: the row, and what it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowEntry {
    pub(crate) slot: Slot,
    pub(crate) points: u32,
    /// A joker's 100, which no row holds.
    pub(crate) extra: u32,
    /// A repeat Kiriki: the points add to a row that is already filled.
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
}

impl Stage {
    pub(crate) fn opening(rules: Rules) -> Self {
        Self { rules, filled: 0, rewards_five_alike: false }
    }

    /// Every stage's [`number`](Self::number) is below this.
    pub(crate) fn count(rules: Rules) -> usize {
        1 << (rules.slots().len() + usize::from(rules.may_reward_five_alike()))
    }

    /// Tells the stages of one rule set apart.
    #[inline]
    pub(crate) fn number(self) -> usize {
        usize::from(self.filled) << usize::from(self.rules.may_reward_five_alike())
            | usize::from(self.rewards_five_alike)
    }

    pub(crate) fn is_open(self, slot: Slot) -> bool {
        self.filled >> slot & 1 == 0
    }

    #[inline]
    pub(crate) fn open_slots(self) -> Bits {
        Bits(!u32::from(self.filled) & !(u32::MAX << self.rules.slots().len()))
    }

    pub(crate) fn open_count(self) -> usize {
        self.rules.slots().len() - self.filled.count_ones() as usize
    }

    pub(crate) fn is_finished(self) -> bool {
        self.open_count() == 0
    }

    pub(crate) fn allows_repeat(self) -> bool {
        self.rewards_five_alike && self.rules.later_five_alike() == LaterFiveAlike::Repeat
    }

    /// Every way to write `dice`, in card order.
    #[inline]
    pub(crate) fn entries(self, dice: FaceCounts) -> RowEntries {
        let (pay_table, five_alike_slot) = (self.rules.pay_table(), self.rules.five_alike_slot());
        let mut entries = RowEntries {
            slots: self.open_slots(),
            filled: self.filled,
            points: pay_table.points(dice),
            extra: 0,
        };
        match dice.five_alike().filter(|_| !self.is_open(five_alike_slot)) {
            Some(face) if self.rules.has_joker() => {
                entries.slots = self.joker_slots(face);
                entries.extra = if self.rewards_five_alike { JOKER_EXTRA } else { 0 };
                if !self.is_open(face.index()) {
                    entries.points = pay_table.joker_points(face);
                }
            }
            Some(_) if self.allows_repeat() && !self.is_finished() => {
                entries.slots.0 |= 1 << five_alike_slot
            }
            _ => {}
        }
        entries
    }

    fn joker_slots(self, face: Face) -> Bits {
        let Bits(open) = self.open_slots();
        if self.rules.later_five_alike() == LaterFiveAlike::FreeJoker {
            return Bits(open);
        }
        let (own_row, lower_rows) = (1 << face.index(), u32::MAX << UPPER_ROWS);
        let first_open = [open & own_row, open & lower_rows].into_iter().find(|&slots| slots != 0);
        Bits(first_open.unwrap_or(open))
    }

    #[inline]
    pub(crate) fn after(self, entry: RowEntry) -> Self {
        let earns_reward =
            entry.scores_in(self.rules.five_alike_slot()) && self.rules.may_reward_five_alike();
        Self {
            filled: self.filled | 1 << entry.slot,
            rewards_five_alike: self.rewards_five_alike || earns_reward,
            ..self
        }
    }
}

/// The ways to write one roll.
#[derive(Clone)]
pub(crate) struct RowEntries {
    slots: Bits,
    filled: u16,
    points: &'static BySlot,
    extra: u32,
}

impl Iterator for RowEntries {
    type Item = RowEntry;

    #[inline(always)]
    fn next(&mut self) -> Option<RowEntry> {
        let slot = self.slots.next()?;
        let (points, repeat) = (self.points[slot].into(), self.filled >> slot & 1 == 1);
        Some(RowEntry { slot, points, extra: self.extra, repeat })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.slots.size_hint()
    }
}
