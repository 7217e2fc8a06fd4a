//! A config as JSON, in the `rules` event and in a log's header.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{At, Coordinate, square};
use crate::protocol::values::Whole;
use crate::words::alphabet::{Kind, MAX_AMOUNT, MAX_FOLDS, MAX_LETTERS};
use crate::words::config::{Field, MAX_RULE_VALUE, MAX_SCORELESS_TURNS, Start, WordRules};
use crate::words::{Alphabet, Config, SIZE, Tiles};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct RulesInfo {
    /// The name of the config.
    rules: String,
    #[serde(flatten)]
    config: ConfigInfo,
}

/// The tiles, the board and the rules of a word game.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Config")]
pub(super) struct ConfigInfo {
    /// The alphabet, in order.
    #[schemars(length(min = 1, max = MAX_LETTERS))]
    letters: Vec<LetterInfo>,
    /// The marked characters that are read as letters. Left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = MAX_FOLDS))]
    folds: Option<Vec<Fold>>,
    /// The blanks in the set.
    blank_count: Whole<0, MAX_AMOUNT>,
    /// The rows from the top, with a character for each field: `.` plain, `#` disabled, `d` and `t`
    /// double and triple letter, `D` and `T` double and triple word.
    fields: [String; SIZE],
    /// The start field, or `null` if the opening may lie anywhere.
    start: Option<StartField>,
    /// The tiles of a full rack. An exchange needs as many in the bag.
    rack_size: Whole<2, { Tiles::CAPACITY as u32 }>,
    /// The bonus for laying a full rack in one play.
    all_tiles_bonus: Whole<0, MAX_RULE_VALUE>,
    /// Whether the game ends when every enabled field is filled.
    full_gameboard: bool,
    /// The pauses in a row that end the game, or 0 if none do.
    continuous_pauses: Whole<0, MAX_RULE_VALUE>,
    /// The scoreless turns in a row that end the game.
    scoreless_turns: Whole<1, MAX_SCORELESS_TURNS>,
}

/// A letter and its tiles.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Letter")]
struct LetterInfo {
    /// What stands for it in commands and state. Several characters are in brackets there.
    name: String,
    /// Its points.
    value: Whole<0, MAX_AMOUNT>,
    /// Its tiles in the set. With 0 only a blank can be this letter.
    count: Whole<0, MAX_AMOUNT>,
    /// What to draw on its tile.
    show: String,
}

/// A marked character, and the letters that it is read as.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Fold {
    /// The character, such as `ß`.
    from: String,
    /// Its letters, such as `ss`.
    to: String,
}

/// The field that the opening must cover.
#[derive(Serialize, Deserialize, JsonSchema)]
struct StartField {
    /// The column, from 0.
    x: Coordinate,
    /// The row, from 0.
    y: Coordinate,
    /// If false, the opening must begin on the field.
    flexible: bool,
}

impl From<&Config> for RulesInfo {
    fn from(config: &Config) -> Self {
        Self { rules: config.name().into(), config: config.into() }
    }
}

impl From<&Config> for ConfigInfo {
    fn from(config: &Config) -> Self {
        let letter = |kind: &Kind| LetterInfo {
            name: kind.name.clone(),
            value: Whole(kind.value),
            count: Whole(kind.count),
            show: kind.show.clone(),
        };
        let start = |Start { square, flexible }| {
            let At { x, y } = square.into();
            StartField { x, y, flexible }
        };
        let (rules, folds) = (config.rules, config.alphabet.folds());
        let fold = |(&from, to): (&char, &String)| Fold { from: from.into(), to: to.clone() };
        Self {
            letters: config.alphabet.kinds().iter().map(letter).collect(),
            folds: (!folds.is_empty()).then(|| folds.iter().map(fold).collect()),
            blank_count: Whole(config.alphabet.blanks()),
            fields: config.field_rows(),
            start: rules.start.map(start),
            rack_size: Whole(rules.rack_size as u32),
            all_tiles_bonus: Whole(rules.all_tiles_bonus),
            full_gameboard: rules.ends_on_full_board,
            continuous_pauses: Whole(rules.pauses),
            scoreless_turns: Whole(rules.scoreless_turns),
        }
    }
}

impl ConfigInfo {
    pub(super) fn read(&self, name: &str) -> Result<Config, String> {
        let kind = |letter: &LetterInfo| {
            Kind::new(&letter.name, letter.count.0, letter.value.0, Some(&letter.show))
        };
        let kinds = self.letters.iter().map(kind).collect::<Result<_, _>>()?;
        let mut alphabet = Alphabet::new(kinds, self.blank_count.0).map_err(|(_, why)| why)?;
        self.folds.iter().flatten().try_for_each(|fold| alphabet.add_fold(&fold.from, &fold.to))?;
        let rules = WordRules {
            start: self
                .start
                .as_ref()
                .map(|start| Start { square: square(start.x, start.y), flexible: start.flexible }),
            rack_size: self.rack_size.count(),
            all_tiles_bonus: self.all_tiles_bonus.0,
            ends_on_full_board: self.full_gameboard,
            pauses: self.continuous_pauses.0,
            scoreless_turns: self.scoreless_turns.0,
        };
        let fields = self.read_fields().ok_or_else(|| {
            let symbols: String = Field::ALL.map(Field::symbol).iter().collect();
            format!("each row of fields has {SIZE} of the characters {symbols}")
        })?;
        Config::new(name, alphabet, fields, rules).map_err(|conflict| conflict.to_string())
    }

    fn read_fields(&self) -> Option<[Field; SIZE * SIZE]> {
        let field = |symbol| Field::ALL.into_iter().find(|field| field.symbol() == symbol);
        let rows = self.fields.iter().filter(|row| row.len() == SIZE);
        rows.flat_map(|row| row.chars()).map(field).collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}
