//! The `rules` event.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Named;
use super::{dice, words};
use crate::host::{Error, GameKind, Resources, Table};

#[derive(Serialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum RulesInfo {
    /// How to draw a card.
    #[schemars(title = "DiceRulesEvent")]
    Dice(dice::RulesInfo),
    /// How to draw a board and its tiles.
    #[schemars(title = "WordsRulesEvent")]
    Words(Box<words::RulesInfo>),
}

impl RulesInfo {
    /// What the command leaves out comes from the table's game, or else is the default.
    pub(super) fn find(
        game: Option<Named<GameKind>>,
        name: Option<&str>,
        table: Option<&Table>,
        resources: &Resources,
    ) -> Result<Self, Error> {
        let game = game.map(|named| named.0).or(table.map(Table::kind)).unwrap_or(GameKind::Dice);
        let table = table.filter(|_| name.is_none());
        Ok(match game {
            GameKind::Dice => Self::Dice(dice::RulesInfo::of(match table.and_then(Table::dice) {
                Some(own) => own.setup().rules,
                None => resources.dice_rules(name)?,
            })),
            GameKind::Words => Self::Words(Box::new(match table.and_then(Table::words) {
                Some(own) => own.config().into(),
                None => (&*resources.config(name)?).into(),
            })),
        })
    }
}
