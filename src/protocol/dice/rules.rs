//! The `rules` event.

use schemars::JsonSchema;
use serde::Serialize;

use super::rows::RowName;
use super::rule_set::RulesName;
use crate::dice::general::RuleSet;
use crate::dice::rules::file::Order;
use crate::dice::rules::{LOWER_TOTAL_LABEL, TOTAL_LABEL, UPPER_TOTAL_LABEL};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct RulesInfo {
    /// The rule set.
    rules: RulesName<'static>,
    /// The rows of a card, from the top.
    rows: Vec<RowInfo>,
    /// The points of the upper bonus, or 0 if there is none.
    bonus: u32,
    /// The upper sum that earns the bonus, or 0 if there is none.
    bonus_threshold: u32,
    /// The headings of the lines that sum up a card.
    labels: Labels,
    /// The dice of a roll.
    dice: usize,
    /// The rolls of a turn, without any saved ones.
    rolls: u8,
    /// Whether rolls that a turn leaves unused are kept for later turns.
    saved_rolls: bool,
    /// Which open rows may be written.
    order: Order,
}

/// A row of the card.
#[derive(Serialize, JsonSchema)]
struct RowInfo {
    /// The row's name in commands and state.
    name: RowName,
    /// The row's heading for people.
    label: String,
    /// What the row asks and pays, in one sentence for people.
    description: String,
    /// The half of the card that the row is in.
    section: Section,
}

/// A half of the card. The upper rows count towards the bonus.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Section {
    Upper,
    Lower,
}

/// Headings, by the player's field that each one goes with.
#[derive(Serialize, JsonSchema)]
struct Labels {
    /// The heading of `bonus`.
    bonus: String,
    /// The heading of `upper_total`.
    upper_total: &'static str,
    /// The heading of `lower_total`.
    lower_total: &'static str,
    /// The heading of `extra`, under rules that have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<String>,
    /// The heading of `total`.
    total: &'static str,
}

impl RulesInfo {
    pub(crate) fn of(rules: &RuleSet) -> Self {
        let rows = rules.rows().iter().enumerate().map(|(slot, row)| RowInfo {
            name: row.into(),
            label: row.label().into(),
            description: rules.describe(slot),
            section: if row.face().is_some() { Section::Upper } else { Section::Lower },
        });
        Self {
            rules: RulesName(rules.name().to_owned().into()),
            rows: rows.collect(),
            bonus: rules.bonus.points,
            bonus_threshold: rules.bonus.threshold,
            labels: Labels {
                bonus: rules.bonus_label(),
                upper_total: UPPER_TOTAL_LABEL,
                lower_total: LOWER_TOTAL_LABEL,
                extra: rules.extra_label(),
                total: TOTAL_LABEL,
            },
            dice: rules.dice(),
            rolls: rules.rolls,
            saved_rolls: rules.saves_rolls,
            order: if rules.is_forced { Order::Forced } else { Order::Free },
        }
    }
}
