//! A rule set: its dice, rows and bonus, and what a second roll of all alike does.

mod built_in;
mod check;
mod describe;
pub(crate) mod file;
mod pattern;
mod pay_table;
mod row;
mod shortfall;

use std::fmt;

pub(crate) use describe::{LOWER_TOTAL_LABEL, TOTAL_LABEL, UPPER_TOTAL_LABEL, spelled};
pub(super) use pay_table::{BySlot, PayTable};
pub use row::Row;
pub(super) use row::USUAL_ROWS;
pub(super) use shortfall::Bonus;

use super::keeps::Keeps;
use file::{Again, RuleFile};

pub(crate) const MAX_ROWS: usize = 20;
pub(crate) const MIN_DICE: usize = 5;
pub(crate) const MAX_DICE: usize = 6;
/// Far above twenty rows with a pattern for every roll.
pub(crate) const MAX_RULE_FILE_BYTES: usize = 1 << 20;
pub(crate) const MAX_ROLLS: u8 = 5;

/// A row's place on the card, from 0 at the top.
pub type Slot = usize;

/// The rules of one dice game: a built-in set, or what a rule file says.
pub struct RuleSet {
    /// With nothing left to `extends`.
    file: RuleFile,
    rows: Vec<Row>,
    /// The rows' names, if all are among the usual ones.
    pub(crate) usual_names: Option<Vec<&'static str>>,
    dice: u8,
    pub(crate) rolls: u8,
    pub(crate) saves_rolls: bool,
    /// Only the top open row may be written.
    pub(crate) is_forced: bool,
    pub(crate) bonus: Bonus,
    pub(super) all_alike: Option<AllAlike>,
    pub(super) keeps: &'static Keeps,
    pub(super) pay_table: PayTable,
    /// A hash of all that decides a game, so not of its name or labels.
    pub(crate) fingerprint: blake3::Hash,
}

/// What a roll of all alike does once its row is filled.
#[derive(Clone, Copy, Debug)]
pub(super) struct AllAlike {
    pub(super) slot: Slot,
    pub(super) again: Again,
    /// What it earns beside its row's points, as long as the first was not written for 0.
    pub(super) extra: u32,
}

impl RuleSet {
    /// The name in the protocol, such as `maxi_yatzy`.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The dice of a roll: five or six.
    #[inline]
    pub fn dice(&self) -> usize {
        self.dice.into()
    }

    /// The rows of a card, from the top.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The place of the row that has this name.
    pub fn slot(&self, name: &str) -> Option<Slot> {
        self.rows.iter().position(|row| row.name() == name)
    }

    pub(crate) fn file(&self) -> &RuleFile {
        &self.file
    }

    pub(crate) fn row_names(&self) -> Vec<&str> {
        self.rows.iter().map(Row::name).collect()
    }

    pub(crate) fn slots(&self) -> std::ops::Range<Slot> {
        0..self.rows.len()
    }

    /// The row that rewards later rolls of all alike, or else a slot that no row has.
    #[inline]
    pub(super) fn rewarding_slot(&self) -> Slot {
        self.all_alike.map_or(MAX_ROWS, |rule| rule.slot)
    }

    /// That row, or else the first that pays for nothing but all alike.
    pub(super) fn all_alike_slot(&self) -> Option<Slot> {
        let only_alike = || self.slots().find(|&slot| self.pay_table.payouts(slot).is_empty());
        self.all_alike.map(|rule| rule.slot).or_else(only_alike)
    }

    #[inline]
    pub(super) fn has_repeat(&self) -> bool {
        self.all_alike.is_some_and(|rule| rule.again == Again::Repeat)
    }

    #[inline]
    pub(super) fn has_forced_joker(&self) -> bool {
        self.all_alike.is_some_and(|rule| rule.again == Again::ForcedJoker)
    }

    pub(crate) fn extra(&self) -> u32 {
        self.all_alike.map_or(0, |rule| rule.extra)
    }

    /// The most that each later roll of all alike earns, on top of any row that it fills.
    pub(super) fn reward(&self) -> u32 {
        let repeated = self.has_repeat().then(|| self.pay_table.most(self.rewarding_slot()));
        self.extra() + repeated.unwrap_or(0)
    }

    /// The total of a card with the most in each row, and no later roll of all alike.
    pub(super) fn perfect_total(&self) -> u32 {
        self.slots().map(|slot| self.pay_table.most(slot)).sum::<u32>() + self.bonus.points
    }

    /// Whether it has a built-in set's name, and plays like it.
    pub(crate) fn is_built_in(&self) -> bool {
        Self::built_in(self.name()).is_some_and(|own| own.fingerprint == self.fingerprint)
    }

    /// Tells apart rule sets of one name that play differently. A built-in set needs only its name.
    pub(crate) fn full_name(&self) -> String {
        match self.is_built_in() {
            true => self.name().into(),
            false => format!("{}#{}", self.name(), &self.fingerprint.to_hex()[..8]),
        }
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        (self.fingerprint, self.name(), &self.rows)
            == (other.fingerprint, other.name(), &other.rows)
    }
}

impl Eq for RuleSet {}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RuleSet").field("name", &self.name()).finish_non_exhaustive()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
