//! The `rules` event.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::AnyRules;
use super::error::Failure;
use super::values::Named;
use super::{dice, words};
use crate::host::{GameKind, Resources, Table};

#[derive(Serialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum RulesInfo {
    /// How to draw a card.
    #[schemars(title = "DiceRulesEvent")]
    Dice(Box<dice::RulesInfo>),
    /// How to draw a board and its tiles.
    #[schemars(title = "WordsRulesEvent")]
    Words(Box<words::RulesInfo>),
}

impl RulesInfo {
    #[cfg(feature = "cli")]
    pub(super) fn of(table: &Table) -> Self {
        use crate::host::GameTable;
        match &table.game {
            GameTable::Dice(own) => Self::Dice(Box::new(dice::RulesInfo::of(own.game().rules()))),
            GameTable::Words(own, _) => Self::Words(Box::new(own.game().config().into())),
        }
    }

    /// What the command leaves out comes from the table's game, or else is the default.
    pub(super) fn find(
        game: Option<Named<GameKind>>,
        rules: Option<&AnyRules>,
        table: Option<&Table>,
        resources: &Resources,
    ) -> Result<Self, Failure> {
        let game = game.map(|named| named.0).or(table.map(Table::kind)).unwrap_or(GameKind::Dice);
        Ok(match game {
            GameKind::Dice => Self::Dice(Box::new(dice::RulesInfo::of(&*AnyRules::find_at(
                rules, table, resources,
            )?))),
            GameKind::Words => Self::Words(Box::new(
                match table.and_then(Table::words).filter(|_| rules.is_none()) {
                    Some(own) => own.config().into(),
                    None => (&*resources.config(rules.map(AnyRules::name).transpose()?)?).into(),
                },
            )),
        })
    }
}
