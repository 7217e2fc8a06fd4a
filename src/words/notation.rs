//! How players write squares, plays and racks, as in `8D RETAINs`. GCG and CGP do the same.

use super::alphabet::{BLANK_NAME, Joining, NO_TILE_NAME, Sign};
use super::{
    Alphabet, Board, Config, Direction, Laid, Move, Placement, Refusal, Square, Tile, Tiles, View,
};
use crate::text::excerpt;

/// Some programs write this for a tile of the rack that nobody saw.
const UNKNOWN_TILE: char = '_';
/// These stand around the tiles that a word plays through.
const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

impl Config {
    /// A play as players write it, such as `8D RETAINs`. A small letter is a blank that it lays.
    pub fn notation(&self, placement: &Placement) -> String {
        format!(
            "{} {}",
            write_start(placement),
            write_word(&self.alphabet, &Board::EMPTY, placement)
        )
    }
}

impl View {
    /// Reads a play, `-QV` or `exchange QV`, `-` or `pass`, or `challenge`.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        let text = text.trim();
        match text.strip_prefix('-').or(text.strip_prefix("exchange ")).map(str::trim) {
            _ if text.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
            _ if text.eq_ignore_ascii_case("challenge") => Ok(Move::Challenge),
            Some("") => Ok(Move::Pass),
            Some(tiles) => self.tiles(tiles).map(Move::Exchange),
            None => self.read_notation(text).map(Move::Place),
        }
    }

    /// Reads a play such as `8D RETAINs`, which goes across, or `D8 RE(TAIN)`, which goes down. A
    /// small letter is a blank, and a tile on the board may be a `.`.
    ///
    /// # Errors
    ///
    /// If it is no such text, or the word is not whole. Playing it checks the rest.
    pub fn read_notation(&self, text: &str) -> Result<Placement, Refusal> {
        let (alphabet, (start, word)) = (&self.config().alphabet, split(text)?);
        let mut squares = read_squares(alphabet, word)?;
        let letters = || squares.iter().flatten();
        // Those who type no capitals mean no blanks, unless they could have that many.
        if letters().all(|laid| laid.is_blank) && letters().count() > self.most_blanks() {
            squares.iter_mut().flatten().for_each(|laid| laid.is_blank = false);
        }
        let placement = place(alphabet, &self.board, start, &squares)?;
        match placement.word.len() > squares.len() {
            true => Err(Refusal::NotWhole {
                word: self.config().word(&placement),
                start: placement.start,
            }),
            false => Ok(placement),
        }
    }
}

/// The start may also follow the word, or be joined to it by a dot, as in MAGPIE.
fn split(text: &str) -> Result<((Square, Direction), &str), Refusal> {
    let parts = match text.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [first, second] => {
            read_start(first).zip(Some(second)).or(read_start(second).zip(Some(first)))
        }
        [joined] => {
            joined.split_once('.').and_then(|(start, word)| Some((read_start(start)?, word)))
        }
        _ => None,
    };
    parts.ok_or_else(|| {
        Refusal::Notation(format!(
            "expected a row from 1 to 15, a column from A to O and a word, such as \"8D CAT\" across \
             or \"D8 CAT\" down, found \"{}\"",
            excerpt(text)
        ))
    })
}

/// Reads `8D`, which goes across, or `D8`, which goes down.
pub(super) fn read_start(text: &str) -> Option<(Square, Direction)> {
    let row = text.trim_matches(|c: char| c.is_ascii_alphabetic());
    let (column, direction) = match text.strip_prefix(row) {
        Some(column) => (column, Direction::Across),
        None => (text.strip_suffix(row)?, Direction::Down),
    };
    let &[column] = column.as_bytes() else { return None };
    let x = column.to_ascii_uppercase().checked_sub(b'A')?;
    let y = row.parse::<usize>().ok()?.checked_sub(1)?;
    Some((Square::new(x.into(), y)?, direction))
}

pub(super) fn write_start(placement: &Placement) -> String {
    write_square(placement.start, placement.direction)
}

fn write_square(square: Square, direction: Direction) -> String {
    let (column, row) = (char::from(b'A' + square.x() as u8), square.y() + 1);
    match direction {
        Direction::Across => format!("{row}{column}"),
        Direction::Down => format!("{column}{row}"),
    }
}

/// A tile on the board is a `.`, or is spelled out, perhaps in brackets.
pub(super) fn read_word(
    alphabet: &Alphabet,
    board: &Board,
    start: (Square, Direction),
    word: &str,
) -> Result<Placement, Refusal> {
    place(alphabet, board, start, &read_squares(alphabet, word)?)
}

/// The tile that a word gives each square, or `None` for a `.`.
fn read_squares(alphabet: &Alphabet, word: &str) -> Result<Vec<Option<Laid>>, Refusal> {
    let (word, mut squares, mut is_marked) = (alphabet.normalise(word), Vec::new(), false);
    for sign in alphabet.signs(&word, Joining::Always) {
        match (sign.letter, sign.first) {
            (None, BLANK_NAME) => {}
            (None, NO_TILE_NAME) => squares.push(None),
            (None, other) if BRACKETS.contains(&other) => continue,
            _ => squares.push(Some(read_laid(alphabet, sign, is_marked)?)),
        }
        is_marked = sign.first == BLANK_NAME;
    }
    Ok(squares)
}

/// A small letter is a blank. So is one that `is_marked` by a `?` before it.
pub(super) fn read_laid(alphabet: &Alphabet, sign: Sign, is_marked: bool) -> Result<Laid, Refusal> {
    let letter = alphabet.read_letter(sign)?;
    let is_small = sign.first.is_lowercase() && alphabet.cases(letter).is_some();
    Ok(Laid { letter, is_blank: is_marked || is_small })
}

fn place(
    alphabet: &Alphabet,
    board: &Board,
    (start, direction): (Square, Direction),
    squares: &[Option<Laid>],
) -> Result<Placement, Refusal> {
    let (length, room) = (squares.len(), start.onwards(direction).count());
    if length > room {
        return Err(Refusal::OffBoard { length, room });
    }
    let mut tiles = Vec::new();
    for (square, &given) in start.onwards(direction).zip(squares) {
        match (given, board.at(square)) {
            (None, None) => {
                let square = write_square(square, Direction::Down);
                return Err(Refusal::Notation(format!(
                    "the word plays through {square}, where no tile lies"
                )));
            }
            (Some(laid), there) if there.is_none_or(|there| there.letter != laid.letter) => {
                tiles.push((square, laid));
            }
            _ => {}
        }
    }
    Placement::laying(alphabet, board, &tiles, direction)
}

/// A tile that is on `board` is a `.`.
pub(super) fn write_word(alphabet: &Alphabet, board: &Board, placement: &Placement) -> String {
    let write = |(square, laid)| {
        board.at(square).map_or_else(|| alphabet.cased(laid), |_| NO_TILE_NAME.into())
    };
    alphabet.join_word(placement.letters().map(write).collect())
}

pub(crate) fn read_rack(alphabet: &Alphabet, rack: &str) -> Result<Tiles, Refusal> {
    alphabet.read_tiles(&rack.replace(|c| c == UNKNOWN_TILE && alphabet.letter(c).is_none(), ""))
}

pub(crate) fn write_rack(alphabet: &Alphabet, tiles: impl Iterator<Item = Tile>) -> String {
    tiles.map(|tile| alphabet.capital(tile)).collect()
}
