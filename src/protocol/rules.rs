//! The `rules` event.

use schemars::JsonSchema;
use serde::Serialize;

use super::error::{Code, Failure};
use super::values::{GameKind, Named};
use super::wire::AnyTable;
use super::{dice, words};
use crate::words::Shelf;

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
        game: Option<GameKind>,
        name: Option<&str>,
        table: Option<&AnyTable>,
        shelf: &Shelf,
    ) -> Result<Self, Failure> {
        let unknown = |why| Failure::new(Code::UnknownRules, why).in_field("rules");
        Ok(match (game, name, table) {
            (None | Some(GameKind::Dice), None, Some(AnyTable::Dice(table))) => {
                Self::Dice(dice::RulesInfo::of(table.game().setup().rules))
            }
            (None | Some(GameKind::Words), None, Some(AnyTable::Words(table))) => {
                Self::Words(Box::new(table.game().config().into()))
            }
            (Some(GameKind::Words), ..) | (None, _, Some(AnyTable::Words(_))) => {
                Self::Words(Box::new((&*shelf.config(name).map_err(unknown)?).into()))
            }
            _ => Self::Dice(dice::RulesInfo::of(Named::or_default(name).map_err(unknown)?)),
        })
    }
}
