//! The `place` command, in its three forms.

use schemars::JsonSchema;
use serde::Deserialize;

use super::step::Spelled;
use super::values::{Coordinate, Points, square};
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::{Named, Whole};
use crate::text::excerpt;
use crate::words::{Details, Direction, Laid, Placement, Score, View, WordGame};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
#[schemars(extend(
    "if" = { "patternProperties": { "^(tiles|notation)$": { "type": "null" } } },
    "then" = {
        "required": ["x", "y", "dir", "word"],
        "patternProperties": { "^(x|y|dir|word)$": { "not": { "type": "null" } } },
    },
    "else" = {
        "patternProperties": { "^(x|y|dir|word|blanks)$": { "type": "null" } },
        "anyOf": [
            { "patternProperties": { "^tiles$": { "type": "null" } } },
            { "patternProperties": { "^notation$": { "type": "null" } } },
        ],
    },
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
    /// The play as players write it, such as `8D RETAINs`, instead of all the fields above.
    notation: Option<String>,
    /// Whether to check and score the play without making it. By default false.
    preview: Option<bool>,
    /// With real tiles: the points on the score sheet. By default those that the rules give.
    points: Option<Points>,
    /// With a clock: the time that the move took. By default 0.
    elapsed_ms: Option<Whole>,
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

enum Form {
    Word(Spelled),
    Tiles(Vec<TileAt>),
    Notation(String),
}

impl Place {
    pub(crate) fn is_preview(&self) -> bool {
        self.preview == Some(true)
    }

    pub(crate) fn details(&self) -> Details {
        let (points, elapsed_ms) =
            (self.points.map(|own| own.0 as i32), self.elapsed_ms.map(|own| own.0));
        Details { points, elapsed_ms, ..Details::default() }
    }

    /// The play, and what it would earn.
    pub(crate) fn judge(self, game: &WordGame, view: &View) -> Result<(Placement, Score), Failure> {
        let form = self.form()?;
        let (field, placement) = match form {
            Form::Word(spelled) => ("word", spelled.read(game).map_err(Failure::from)),
            Form::Tiles(tiles) => ("tiles", lay(&tiles, game)),
            Form::Notation(text) => ("notation", view.read_notation(&text).map_err(Failure::from)),
        };
        let judged = placement.and_then(|placement| Ok((placement, game.preview(&placement)?)));
        judged.map_err(|failure| match (failure.code, field) {
            (Code::ChallengeOrPass, _) => failure,
            (Code::NoSuchOffset, _) => failure.in_field("blanks"),
            (Code::MissingTile | Code::UnknownLetter, "word") => failure
                .advising(
                    "spell the whole word in letters, and list any to lay as blanks in blanks",
                )
                .in_field(field),
            (Code::MissingTile, "notation") => failure
                .advising("a capital is a letter's own tile, and a small letter a blank")
                .in_field(field),
            _ => failure.in_field(field),
        })
    }

    fn form(self) -> Result<Form, Failure> {
        let Self { x, y, dir, word, blanks, tiles, notation, .. } = self;
        let given = [
            ("word", word.is_some()),
            ("x", x.is_some()),
            ("y", y.is_some()),
            ("dir", dir.is_some()),
            ("blanks", blanks.is_some()),
            ("tiles", tiles.is_some()),
        ];
        let first =
            |wanted| given.iter().find(|field| field.1 == wanted).map_or("word", |field| field.0);
        let both = |own| {
            let message = format!("give {own} or {}, not both", first(true));
            Err(Failure::new(Code::InvalidValue, message).in_field(first(true)))
        };
        match (x, y, dir, word, blanks, tiles, notation) {
            (None, None, None, None, None, None, Some(text)) => Ok(Form::Notation(text)),
            (None, None, None, None, None, Some(tiles), None) => Ok(Form::Tiles(tiles)),
            (Some(x), Some(y), Some(dir), Some(word), blanks, None, None) => {
                let blanks = blanks.unwrap_or_default();
                Ok(Form::Word(Spelled { x, y, dir, word, blanks, points: None, elapsed_ms: None }))
            }
            (.., Some(_)) => both("notation"),
            (.., Some(_), None) => both("tiles"),
            (.., None, None) => {
                let message = format!(
                    "missing field \"{}\"; give x, y, dir and word, or else tiles or notation",
                    first(false)
                );
                Err(Failure::new(Code::MissingField, message).in_field(first(false)))
            }
        }
    }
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
