//! The `rules` event.

use schemars::JsonSchema;
use serde::Serialize;

use crate::dice::card::{
    BONUS_LABEL, EXTRA_LABEL, LOWER_TOTAL_LABEL, TOTAL_LABEL, UPPER_TOTAL_LABEL,
};
use crate::dice::rules::{BONUS_THRESHOLD, UPPER_ROWS};
use crate::dice::{Row, Rules};
use crate::protocol::values::Named;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct RulesInfo {
    /// The rule set.
    rules: Named<Rules>,
    /// The rows of a card, from the top.
    rows: Vec<RowInfo>,
    /// The points of the upper bonus.
    bonus: u32,
    /// The upper sum that earns the bonus.
    bonus_threshold: u32,
    /// The headings of the lines that sum up a card.
    labels: Labels,
}

/// A row of the card.
#[derive(Serialize, JsonSchema)]
struct RowInfo {
    /// The row's name in commands and state.
    name: Named<Row>,
    /// The row's heading for people.
    label: &'static str,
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
    bonus: &'static str,
    /// The heading of `upper_total`.
    upper_total: &'static str,
    /// The heading of `lower_total`.
    lower_total: &'static str,
    /// The heading of `extra`, under rules that have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<&'static str>,
    /// The heading of `total`.
    total: &'static str,
}

impl RulesInfo {
    pub(crate) fn of(rules: Rules) -> Self {
        let rows = rules.rows().enumerate().map(|(slot, row)| RowInfo {
            name: Named(row),
            label: row.label(),
            description: rules.describe(slot),
            section: if slot < UPPER_ROWS { Section::Upper } else { Section::Lower },
        });
        Self {
            rules: Named(rules),
            rows: rows.collect(),
            bonus: rules.bonus(),
            bonus_threshold: BONUS_THRESHOLD,
            labels: Labels {
                bonus: BONUS_LABEL,
                upper_total: UPPER_TOTAL_LABEL,
                lower_total: LOWER_TOTAL_LABEL,
                extra: rules.has_joker().then_some(EXTRA_LABEL),
                total: TOTAL_LABEL,
            },
        }
    }
}
