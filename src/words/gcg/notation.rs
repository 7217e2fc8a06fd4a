//! How GCG writes squares, words and racks.

use crate::need::{Adviser, Need};
use crate::words::alphabet::{BLANK_NAME, NO_TILE_NAME};
use crate::words::{Alphabet, Board, Direction, Laid, Placement, Refusal, Square, Tile, Tiles};

/// Some programs write this for a tile of the rack that nobody saw.
const UNKNOWN_TILE: char = '_';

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

pub(crate) fn write_start(placement: &Placement) -> String {
    write_square(placement.start, placement.direction)
}

fn write_square(square: Square, direction: Direction) -> String {
    let (column, row) = (char::from(b'A' + square.x() as u8), square.y() + 1);
    match direction {
        Direction::Across => format!("{row}{column}"),
        Direction::Down => format!("{column}{row}"),
    }
}

/// A capital is a letter's own tile, and a small letter is a blank. A letter with no cases is a
/// blank after `?`. A tile on the board is a `.`, or is spelled out, perhaps in brackets.
pub(super) fn read_word(
    alphabet: &Alphabet,
    board: &Board,
    (start, direction): (Square, Direction),
    word: &str,
    adviser: Adviser,
) -> Result<Placement, String> {
    let (mut tiles, mut squares, mut is_marked) = (Vec::new(), start.onwards(direction), false);
    for character in alphabet.normalise(word).chars() {
        if matches!(character, '(' | ')' | BLANK_NAME) && alphabet.letter(character).is_none() {
            is_marked |= character == BLANK_NAME;
            continue;
        }
        let square = squares.next().ok_or("the word runs off the board")?;
        let (there, is_marked) = (board.at(square), std::mem::take(&mut is_marked));
        if character == NO_TILE_NAME {
            there.ok_or_else(|| {
                format!(
                    "the word plays through {}, where no tile lies",
                    write_square(square, Direction::Down)
                )
            })?;
            continue;
        }
        let letter = alphabet.read_letter(character).map_err(|why| explain(why, adviser))?;
        let is_small = alphabet.cases(letter).is_some() && character.is_lowercase();
        if there.is_none_or(|there| there.letter != letter) {
            tiles.push((square, Laid { letter, is_blank: is_marked || is_small }));
        }
    }
    Placement::laying(alphabet, board, &tiles, direction).map_err(|why| why.to_string())
}

pub(crate) fn write_word(alphabet: &Alphabet, board: &Board, placement: &Placement) -> String {
    let write = |(square, laid): (Square, Laid)| match alphabet.cases(laid.letter) {
        _ if board.at(square).is_some() => NO_TILE_NAME.into(),
        Some((_, small)) if laid.is_blank => small.into(),
        None if laid.is_blank => format!("{BLANK_NAME}{}", alphabet.name(laid.letter)),
        _ => capital(alphabet, laid.letter.into()).into(),
    };
    placement.letters().map(write).collect::<Vec<String>>().concat()
}

pub(super) fn read_rack(
    alphabet: &Alphabet,
    rack: &str,
    adviser: Adviser,
) -> Result<Tiles, String> {
    let known = rack.replace(|c| c == UNKNOWN_TILE && alphabet.letter(c).is_none(), "");
    alphabet.read_tiles(&known).map_err(|why| explain(why, adviser))
}

pub(crate) fn write_rack(alphabet: &Alphabet, tiles: impl Iterator<Item = Tile>) -> String {
    tiles.map(|tile| capital(alphabet, tile)).collect()
}

fn capital(alphabet: &Alphabet, tile: Tile) -> char {
    let cases = tile.letter().and_then(|letter| alphabet.cases(letter));
    cases.map_or_else(|| alphabet.name(tile), |(capital, _)| capital)
}

fn explain(refusal: Refusal, adviser: Adviser) -> String {
    match refusal {
        Refusal::UnknownLetter { .. } => adviser.advise(refusal, Need::OtherTiles),
        _ => refusal.to_string(),
    }
}
