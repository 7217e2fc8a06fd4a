//! The rule sets that have five dice and three rolls.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Row;
use crate::dice::general::{RuleSet, Slot};
use crate::dice::solver::{Solutions, Solvers};

/// A member of the Kiriki and Yahtzee family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// KDE's Kiriki: five alike may be written again for 50 more and an extra turn.
    #[default]
    Kiriki,
    /// Yahtzee with neither a joker nor extra points.
    YahtzeePlain,
    /// Yahtzee whose joker may go in any open row.
    YahtzeeFreeJoker,
    /// Yahtzee whose joker must go in its upper row if it can.
    Yahtzee,
    /// Scandinavian Yatzy, with 15 rows.
    Yatzy,
}

/// What the general code has for one of the rules.
pub(super) struct Backing {
    pub(super) rules: Arc<RuleSet>,
    pub(super) rows: Vec<Row>,
    pub(super) solvers: Arc<Solvers>,
}

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] =
        &[Self::Kiriki, Self::YahtzeePlain, Self::YahtzeeFreeJoker, Self::Yahtzee, Self::Yatzy];

    /// The rule set's name in the protocol, such as `yahtzee_plain`.
    pub fn name(self) -> &'static str {
        RuleSet::built_in_names()[self as usize]
    }

    /// The rows of a card, from the top.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.backing().rows.iter().copied()
    }

    pub(super) fn slot(self, row: Row) -> Option<Slot> {
        self.rows().position(|own| own == row)
    }

    #[inline]
    pub(super) fn backing(self) -> &'static Backing {
        static ALL: [OnceLock<Backing>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[self as usize].get_or_init(|| {
            let rules = Arc::<RuleSet>::from(self);
            let rows = rules.row_names().into_iter().map(Row::named).collect();
            Backing { solvers: Solutions::of_process().of(&rules), rules, rows }
        })
    }
}

impl From<Rules> for Arc<RuleSet> {
    fn from(rules: Rules) -> Self {
        RuleSet::built_in(rules.name()).expect("it is built in")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
