//! Sums over many score cards.

use super::rules::MAX_ROWS;
use super::stage::RowEntry;
use super::{Card, Rules};

#[derive(Clone, Copy)]
pub(crate) struct CardSums {
    pub(crate) rules: Rules,
    /// The points in each slot.
    pub(crate) rows: [i64; MAX_ROWS],
    /// The cards with a bonus.
    pub(crate) bonuses: i64,
    /// The cards with points in the row for five alike.
    pub(crate) five_alikes: i64,
    pub(crate) extra: i64,
}

impl CardSums {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, rows: [0; _], bonuses: 0, five_alikes: 0, extra: 0 }
    }

    pub(crate) fn add_card(&mut self, card: &Card) {
        for (sum, (_, points)) in self.rows.iter_mut().zip(card.rows()) {
            *sum += i64::from(points.unwrap_or(0));
        }
        self.bonuses += i64::from(card.bonus() > 0);
        self.five_alikes += i64::from(card.five_alike_points() > 0);
        self.extra += i64::from(card.extra());
    }

    /// Adds one turn of a card. The caller must count the card's bonus.
    #[inline(always)]
    pub(super) fn add_entry(&mut self, entry: RowEntry) {
        self.rows[entry.slot] += i64::from(entry.points);
        let is_five_alike = entry.scores_in(self.rules.five_alike_slot());
        self.five_alikes += i64::from(is_five_alike & !entry.repeat);
        self.extra += i64::from(entry.extra);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.rows.iter_mut().zip(other.rows).for_each(|(sum, more)| *sum += more);
        self.bonuses += other.bonuses;
        self.five_alikes += other.five_alikes;
        self.extra += other.extra;
    }
}
