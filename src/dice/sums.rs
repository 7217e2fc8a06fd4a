//! Sums over many score cards.

use super::general::{Card, RuleSet, Slot};
use super::rules::MAX_ROWS;
use super::stage::RowEntry;

#[derive(Clone, Copy)]
pub(crate) struct CardSums {
    /// The row for all alike, if the card has one.
    pub(crate) all_alike_slot: Option<Slot>,
    /// The points in each slot.
    pub(crate) rows: [i64; MAX_ROWS],
    /// The cards with a bonus.
    pub(crate) bonuses: i64,
    /// The cards with points in the row for all alike.
    pub(crate) all_alikes: i64,
    pub(crate) extra: i64,
}

impl CardSums {
    pub(crate) fn new(rules: &RuleSet) -> Self {
        let all_alike_slot = rules.all_alike_slot();
        Self { all_alike_slot, rows: [0; _], bonuses: 0, all_alikes: 0, extra: 0 }
    }

    pub(crate) fn add_card(&mut self, card: &Card) {
        for (slot, sum) in self.rows.iter_mut().enumerate() {
            *sum += i64::from(card.get(slot).unwrap_or(0));
        }
        self.bonuses += i64::from(card.bonus() > 0);
        self.all_alikes += i64::from(self.all_alike_slot.and_then(|slot| card.get(slot)) > Some(0));
        self.extra += i64::from(card.extra());
    }

    /// Adds one turn of a card. The caller must count the card's bonus.
    #[inline(always)]
    pub(super) fn add_entry(&mut self, entry: RowEntry) {
        self.rows[entry.slot] += i64::from(entry.points);
        let is_all_alike = entry.scores_in(self.all_alike_slot.unwrap_or(MAX_ROWS));
        self.all_alikes += i64::from(is_all_alike & !entry.repeat);
        self.extra += i64::from(entry.extra);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.rows.iter_mut().zip(other.rows).for_each(|(sum, more)| *sum += more);
        self.bonuses += other.bonuses;
        self.all_alikes += other.all_alikes;
        self.extra += other.extra;
    }
}
