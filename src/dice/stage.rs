//! Where dice may be written and what they earn. The game, the bots and the solver all ask here.

use super::pattern::{FIVE_ALIKE_POINTS, Pattern};
use super::rules::{JOKER_EXTRA, LaterFiveAlike, Slot, UPPER_ROWS};
use super::tally::Tally;
use super::{Face, Rules};

/// All that scoring needs to know of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) rules: Rules,
    /// One bit for each filled slot.
    pub(crate) filled: u16,
    /// The five-alike row holds points, under rules that then reward another five alike.
    pub(crate) rewards_five_alike: bool,
}

/// One way to write the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) slot: Slot,
    pub(crate) points: u32,
    /// A joker's 100, which no row holds.
    pub(crate) extra: u32,
    /// The points add to a filled row.
    pub(crate) repeat: bool,
}

impl Entry {
    #[inline]
    pub(crate) fn plain(slot: Slot, points: u32) -> Self {
        Self { slot, points, extra: 0, repeat: false }
    }

    #[inline]
    pub(crate) fn earnings(self) -> u32 {
        self.points + self.extra
    }
}

impl Stage {
    pub(crate) fn opening(rules: Rules) -> Self {
        Self { rules, filled: 0, rewards_five_alike: false }
    }

    /// Every stage's [`number`](Self::number) is below this.
    pub(crate) fn count(rules: Rules) -> usize {
        2 << rules.slots().len()
    }

    /// Tells the stages of one rule set apart.
    pub(crate) fn number(self) -> usize {
        usize::from(self.filled) << 1 | usize::from(self.rewards_five_alike)
    }

    pub(crate) fn is_open(self, slot: Slot) -> bool {
        self.filled >> slot & 1 == 0
    }

    pub(crate) fn open_slots(self) -> impl Iterator<Item = Slot> {
        self.rules.slots().filter(move |&slot| self.is_open(slot))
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
    pub(crate) fn entries(self, dice: Tally) -> impl Iterator<Item = Entry> {
        let later_five_alike =
            dice.five_alike().filter(|_| !self.is_open(self.rules.five_alike_slot()));
        self.rules.slots().filter_map(move |slot| match (later_five_alike, self.is_open(slot)) {
            (Some(face), true) if self.rules.has_joker() => self.joker(slot, face, dice),
            (Some(_), false) => self.repeat(slot),
            (_, true) => Some(Entry::plain(slot, self.rules.pattern(slot).points(dice))),
            (None, false) => None,
        })
    }

    fn repeat(self, slot: Slot) -> Option<Entry> {
        (self.allows_repeat() && self.rules.pattern(slot) == Pattern::FiveAlike)
            .then(|| Entry { repeat: true, ..Entry::plain(slot, FIVE_ALIKE_POINTS) })
    }

    fn joker(self, slot: Slot, face: Face, dice: Tally) -> Option<Entry> {
        let own_row_is_open = self.is_open(face.index());
        if self.rules.later_five_alike() == LaterFiveAlike::ForcedJoker {
            let allowed = if own_row_is_open {
                slot == face.index()
            } else {
                slot >= UPPER_ROWS || self.open_slots().all(|open| open < UPPER_ROWS)
            };
            if !allowed {
                return None;
            }
        }
        let pattern = self.rules.pattern(slot);
        let points =
            if own_row_is_open { pattern.points(dice) } else { pattern.joker_points(dice) };
        let extra = if self.rewards_five_alike { JOKER_EXTRA } else { 0 };
        Some(Entry { extra, ..Entry::plain(slot, points) })
    }

    pub(crate) fn after(self, entry: Entry) -> Self {
        let earns_reward = entry.points > 0
            && self.rules.pattern(entry.slot) == Pattern::FiveAlike
            && self.rules.later_five_alike() != LaterFiveAlike::Ordinary;
        Self {
            filled: self.filled | 1 << entry.slot,
            rewards_five_alike: self.rewards_five_alike || earns_reward,
            ..self
        }
    }
}
