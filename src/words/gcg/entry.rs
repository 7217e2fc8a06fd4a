//! The moves of a record, and what each shows of its player's rack.

use super::Record;
use super::line::{Line, What};
use super::notation::{read_rack, read_word};
use crate::Seat;
use crate::words::setup::MAX_GIVEN_POINTS;
use crate::words::{Adjustment, Alphabet, Board, FileError, Move, Tiles};

/// A line that is a move, with the adjustments that follow it.
pub(super) struct Entry<'a> {
    pub(super) seat: Seat,
    pub(super) line: &'a Line,
    pub(super) action: Move,
    /// The tiles of an exchange that the record only counts.
    pub(super) unnamed: usize,
    /// All that the line shows of the rack before the move, and what stays of that.
    pub(super) before: Tiles,
    pub(super) after: Tiles,
    pub(super) adjustments: Vec<(Adjustment, &'a Line, Tiles)>,
}

/// A seat's rack shows only on its next turn, so the moves are read before any is played.
pub(super) fn read_entries<'a>(
    record: &'a Record,
    alphabet: &Alphabet,
) -> Result<Vec<Entry<'a>>, FileError> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let (mut board, mut board_before) = (Board::EMPTY, Board::EMPTY);
    for (seat, line) in &record.lines {
        let (seat, at_line) = (Seat(*seat as u8), |why| FileError::at(line.number, why));
        let rack = read_rack(alphabet, &line.rack).map_err(at_line)?;
        let (action, used, unnamed) = match &line.what {
            What::Place(start, word) => {
                let placement = read_word(alphabet, &board, *start, word).map_err(at_line)?;
                board_before = board.clone();
                placement.lay_on(&mut board);
                (Move::Place(placement), placement.tiles_for(&board_before), 0)
            }
            What::Exchange(tiles) => {
                match tiles.parse().ok().filter(|_| read_rack(alphabet, tiles).is_err()) {
                    Some(count) => (Move::Exchange(Tiles::default()), rack, count),
                    None => read_rack(alphabet, tiles)
                        .map(|tiles| (Move::Exchange(tiles), tiles, 0))
                        .map_err(at_line)?,
                }
            }
            What::Pass => (Move::Pass, Tiles::default(), 0),
            What::Withdrawn => {
                let play = entries
                    .last()
                    .filter(|last| last.seat == seat && matches!(last.action, Move::Place(_)));
                let play =
                    play.ok_or_else(|| at_line("this player made no play to withdraw".into()))?;
                board = board_before.clone();
                entries.push(Entry {
                    line,
                    action: Move::Challenge,
                    after: play.before,
                    adjustments: Vec::new(),
                    ..*play
                });
                continue;
            }
            What::Adjustment(..) if line.points.unsigned_abs() > MAX_GIVEN_POINTS => {
                return Err(at_line(format!("points are within {MAX_GIVEN_POINTS} of 0")));
            }
            What::Adjustment(reason, tiles) => {
                let adjustment = Adjustment { seat, points: line.points, reason: *reason };
                let tiles = read_rack(alphabet, tiles).map_err(at_line)?;
                let last = entries
                    .last_mut()
                    .ok_or_else(|| at_line("points come before the first move".into()))?;
                last.adjustments.push((adjustment, line, tiles));
                continue;
            }
        };
        let after = rack.without(used);
        let before = after.iter().chain(used.iter()).take(Tiles::CAPACITY).collect();
        entries.push(Entry { seat, line, action, unnamed, before, after, adjustments: Vec::new() });
    }
    Ok(entries)
}

/// What the record shows of each rack after its last move.
pub(super) fn read_last_racks(
    record: &Record,
    entries: &[Entry<'_>],
    alphabet: &Alphabet,
) -> Result<Vec<Option<Tiles>>, FileError> {
    let given = record.last_racks.iter().take(record.players.len()).map(|rack| {
        let read = |(line, rack): &(usize, String)| {
            read_rack(alphabet, rack).map_err(|why| FileError::at(*line, why))
        };
        rack.as_ref().map(read).transpose()
    });
    let mut racks = given.collect::<Result<Vec<_>, _>>()?;
    let counted = entries.iter().flat_map(|entry| &entry.adjustments);
    for &(Adjustment { seat, points, .. }, line, tiles) in
        counted.filter(|(.., tiles)| !tiles.is_empty())
    {
        if points < 0 || (points == 0 && !line.rack.is_empty()) {
            racks[seat.index()] = Some(tiles);
        } else if racks.len() == 2 {
            racks[1 - seat.index()] = Some(tiles);
        }
    }
    Ok(racks)
}

pub(super) fn next_rack(
    entries: &[Entry<'_>],
    seat: Seat,
    last_racks: &[Option<Tiles>],
) -> Option<Tiles> {
    let next = entries.iter().find(|entry| entry.seat == seat);
    next.map(|entry| entry.before).or(last_racks[seat.index()])
}
