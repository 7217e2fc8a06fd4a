//! Plays a record through, and checks each of its figures.

use std::fmt::Display;

use super::Record;
use super::entry::{Entry, next_rack, read_entries, read_last_racks};
use super::line::Line;
use super::notation::{read_rack, write_rack};
use crate::Seat;
use crate::game::Game;
use crate::text::excerpt;
use crate::words::setup::remainder;
use crate::words::{Adjustment, FileError, Kit, Move, Outcome, Position, Reason};
use crate::words::{Recorded, SIZE, Setup, Tile, Tiles, Turn, WordGame};

/// A record as the moves of a game.
pub(crate) struct Transcript {
    pub(crate) opening: WordGame,
    pub(crate) names: Vec<String>,
    pub(crate) turns: Vec<Turn>,
}

impl Transcript {
    /// With `check_words`, each play that stays on the board must be in the kit's list.
    pub(crate) fn of(record: &Record, kit: &Kit, check_words: bool) -> Result<Self, FileError> {
        let entries = read_entries(record, &kit.config().alphabet)?;
        let last_racks = read_last_racks(record, &entries, &kit.config().alphabet)?;
        let mut racks = vec![Tiles::default(); record.players.len()];
        for seat in Seat::first(racks.len()) {
            racks[seat.index()] = next_rack(&entries, seat, &last_racks).unwrap_or_default();
        }
        let opening = open(kit, entries.first().map_or(0, |entry| entry.seat.index()), &racks)?;
        let (mut game, mut turns) = (opening.clone(), Vec::new());
        for (index, entry) in entries.iter().enumerate() {
            let later = &entries[index + 1..];
            let is_withdrawn = later.first().is_some_and(|next| next.action == Move::Challenge);
            let next = next_rack(later, entry.seat, &last_racks).filter(|_| !is_withdrawn);
            racks[entry.seat.index()] = next.unwrap_or(entry.after);
            let adjustments: Vec<_> =
                entry.adjustments.iter().map(|&(adjustment, ..)| adjustment).collect();
            let ends_game = adjustments.iter().any(|adjustment| adjustment.reason == Reason::Racks);
            let recorded = Recorded { racks: racks.clone(), adjustments, ends_game };
            let turn = entry.play(&mut game, recorded, check_words && !is_withdrawn)?;
            turns.push(turn);
        }
        Ok(Self {
            opening,
            names: record.players.iter().map(|(_, name)| name.clone()).collect(),
            turns,
        })
    }
}

fn open(kit: &Kit, first_seat: usize, racks: &[Tiles]) -> Result<WordGame, FileError> {
    let board = vec![".".repeat(SIZE); SIZE];
    let position =
        (first_seat > 0).then(|| Position { board, seat: first_seat, ..Position::default() });
    let setup = Setup {
        seats: racks.len(),
        position,
        recorded: Some(racks.into()),
        ..Setup::new(kit.clone(), 0)
    };
    WordGame::new(setup).map_err(FileError::whole)
}

impl Entry<'_> {
    fn play(
        &self,
        game: &mut WordGame,
        recorded: Recorded,
        check_words: bool,
    ) -> Result<Turn, FileError> {
        let at_line = |why: &dyn Display| FileError::at(self.line.number, why);
        let mut totals = game.totals();
        let action = match self.action {
            Move::Challenge => Move::Challenge,
            _ => self.check_turn(game).map_err(|why| at_line(&why))?,
        };
        let turn = Turn { action, recorded: Some(Box::new(recorded)) };
        let outcome = Game::play(game, &turn).map_err(|why| at_line(&why))?;
        let points = match &outcome {
            Outcome::Placed { score, .. } if check_words => game
                .setup()
                .kit
                .check_words(score)
                .map(|()| score.points)
                .map_err(|why| at_line(&why))?,
            Outcome::Placed { score, .. } => score.points,
            Outcome::Challenged { total, .. } => total - totals[self.seat.index()],
            _ => 0,
        };
        // Some programs write a withdrawn play as 0 points, and only its total tells.
        if self.action != Move::Challenge || self.line.points != 0 {
            expect(self.line, "points", points, self.line.points)?;
        }
        let mut add = |seat: Seat, points, line: &Line| {
            totals[seat.index()] += points;
            expect(line, "total", totals[seat.index()], line.total)
        };
        add(self.seat, points, self.line)?;
        let mut counted = Default::default();
        for &(Adjustment { seat, points, reason }, line, tiles) in &self.adjustments {
            if reason == Reason::Racks {
                check_rack_points(game, seat, line, tiles, &mut counted)?;
            }
            add(seat, points, line)?;
        }
        Ok(turn)
    }

    /// Returns the move, with tiles in the place of any that the record does not name.
    fn check_turn(&self, game: &WordGame) -> Result<Move, String> {
        let config = game.config();
        if game.seat().is_some_and(|seat| seat != self.seat) {
            return Err(format!("it is not the turn of {}", excerpt(&self.line.nickname)));
        }
        let size = game.rack_size(self.seat);
        if self.before.len().max(self.unnamed) > size {
            let rack = read_rack(&config.alphabet, &self.line.rack)?;
            return Err(match self.before.without(rack) {
                lacking if lacking.is_empty() || rack.len() > size => {
                    format!("the rack holds only {size} tiles")
                }
                lacking => format!(
                    "the rack is missing \"{}\"; a capital is a letter's own tile, and a small letter a blank",
                    write_rack(&config.alphabet, lacking.iter())
                ),
            });
        }
        remainder(&config.alphabet, game.board().tiles().chain(self.before.iter()))?;
        Ok(match self.unnamed {
            0 => self.action,
            count => Move::Exchange(game.dealt_rack(self.seat).iter().take(count).collect()),
        })
    }
}

/// The player who went out gains the tiles' value, once or twice. Any other player loses it.
/// `counted` holds the tiles lost and gained so far, since none counts twice either way.
fn check_rack_points(
    game: &WordGame,
    seat: Seat,
    line: &Line,
    tiles: Tiles,
    counted: &mut [Vec<Tile>; 2],
) -> Result<(), FileError> {
    let (alphabet, went_out) = (&game.config().alphabet, game.rack_size(seat) == 0);
    if line.points > 0 && !went_out {
        return Err(FileError::at(
            line.number,
            "only a player who went out gains points for racks",
        ));
    }
    let counted = &mut counted[usize::from(went_out)];
    counted.extend(tiles.iter());
    remainder(alphabet, game.board().tiles().chain(counted.iter().copied()))
        .map_err(|why| FileError::at(line.number, why))?;
    match alphabet.worth(tiles.iter()) {
        worth if !went_out => expect(line, "points", -worth, line.points),
        worth if [worth, 2 * worth].contains(&line.points) => Ok(()),
        worth => Err(mismatch(line, "points", format!("{worth} or {}", 2 * worth), line.points)),
    }
}

fn expect(line: &Line, what: &str, expected: i64, found: i64) -> Result<(), FileError> {
    if expected == found { Ok(()) } else { Err(mismatch(line, what, expected, found)) }
}

fn mismatch(line: &Line, what: &str, expected: impl Display, found: i64) -> FileError {
    FileError::at(line.number, format!("{what}: expected {expected}, found {found}"))
}
