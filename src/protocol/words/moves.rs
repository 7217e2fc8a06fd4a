//! The `place` and `exchange` commands.

use schemars::JsonSchema;
use serde::Deserialize;

use super::step::Spelled;
use super::values::{Coordinate, square};
use crate::host::Error;
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::{Named, Whole};
use crate::table::Table;
use crate::text::excerpt;
use crate::words::{Direction, Laid, Move, Placement, Score, WordGame};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
#[schemars(extend(
    "if" = { "patternProperties": { "^tiles$": { "type": "null" } } },
    "then" = {
        "required": ["x", "y", "dir", "word"],
        "patternProperties": { "^(x|y|dir|word)$": { "not": { "type": "null" } } },
    },
    "else" = { "patternProperties": { "^(x|y|dir|word|blanks)$": { "type": "null" } } },
))]
pub(crate) struct Place {
    /// The column of the word's first letter, from 0.
    x: Option<Coordinate>,
    /// Its row, from 0.
    y: Option<Coordinate>,
    /// The way that the word reads.
    dir: Option<Named<Direction>>,
    /// The whole word, with the letters already on the board.
    word: Option<String>,
    /// The offsets in `word`, from 0, of the letters to lay as blanks. By default none.
    blanks: Option<Vec<Whole>>,
    /// The tiles to lay, in any order, instead of all the fields above.
    tiles: Option<Vec<TileAt>>,
    /// Whether to check and score the play without making it. By default false.
    preview: Option<bool>,
}

/// A tile to lay.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Tile")]
struct TileAt {
    /// The column, from 0.
    x: Coordinate,
    /// The row, from 0.
    y: Coordinate,
    /// The letter, which for a blank is the one that it stands for.
    letter: String,
    /// Whether the tile is a blank. By default false.
    blank: Option<bool>,
}

impl Place {
    pub(crate) fn is_preview(&self) -> bool {
        self.preview == Some(true)
    }

    /// The play, and what it would earn.
    pub(crate) fn judge(self, table: &Table<WordGame>) -> Result<(Move, Score), Failure> {
        let field = if self.tiles.is_some() { "tiles" } else { "word" };
        let form = self.form()?;
        table.check_callers_turn().map_err(Error::from)?;
        let game = table.game();
        let placement = match form {
            Form::Word(spelled) => spelled.read(game).map_err(Failure::from),
            Form::Tiles(tiles) => lay(&tiles, game),
        };
        let judged =
            placement.and_then(|placement| Ok((Move::Place(placement), game.preview(&placement)?)));
        judged.map_err(|failure| match failure.code {
            Code::ChallengeOrPass => failure,
            Code::NoSuchOffset => failure.in_field("blanks"),
            Code::MissingTile | Code::UnknownLetter if field == "word" => failure
                .advising(
                    "spell the whole word in letters, and list any to lay as blanks in blanks",
                )
                .in_field(field),
            _ => failure.in_field(field),
        })
    }

    fn form(self) -> Result<Form, Failure> {
        let Self { x, y, dir, word, blanks, tiles, .. } = self;
        let given = [
            ("word", word.is_some()),
            ("x", x.is_some()),
            ("y", y.is_some()),
            ("dir", dir.is_some()),
        ];
        let first =
            |wanted| given.iter().find(|field| field.1 == wanted).map_or("blanks", |field| field.0);
        match (x, y, dir, word, blanks, tiles) {
            (None, None, None, None, None, Some(tiles)) => Ok(Form::Tiles(tiles)),
            (Some(x), Some(y), Some(dir), Some(word), blanks, None) => {
                Ok(Form::Word(Spelled { x, y, dir, word, blanks: blanks.unwrap_or_default() }))
            }
            (.., Some(_)) => {
                let message = format!("give tiles or {}, not both", first(true));
                Err(Failure::new(Code::InvalidValue, message).in_field(first(true)))
            }
            (.., None) => {
                let message = format!(
                    "missing field \"{}\"; give x, y, dir and word, or else tiles",
                    first(false)
                );
                Err(Failure::new(Code::MissingField, message).in_field(first(false)))
            }
        }
    }
}

enum Form {
    Word(Spelled),
    Tiles(Vec<TileAt>),
}

fn lay(tiles: &[TileAt], game: &WordGame) -> Result<Placement, Failure> {
    let alphabet = &game.config().alphabet;
    let read = |tile: &TileAt| match alphabet.read_letters(&tile.letter)?[..] {
        [letter] => {
            Ok((square(tile.x, tile.y), Laid { letter, is_blank: tile.blank == Some(true) }))
        }
        _ => Err(Failure::new(
            Code::UnknownLetter,
            format!("a tile has one letter, not \"{}\"", excerpt(&tile.letter)),
        )),
    };
    let tiles = tiles.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Placement::laying(alphabet, game.board(), &tiles, Direction::Across)?)
}

pub(crate) fn exchange(table: &Table<WordGame>, letters: &str) -> Result<Move, Failure> {
    let tiles = table.callers_view().map_err(Error::from)?.tiles(letters);
    tiles.map(Move::Exchange).map_err(|refusal| Failure::from(refusal).in_field("letters"))
}
