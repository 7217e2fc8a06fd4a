//! Turns a record into the moves of a game.

use super::entry::{Entry, Reader};
use super::{Cause, Record, Warning, ending, explain, write};
use crate::Seat;
use crate::game::Game;
use crate::need::Adviser;
use crate::text::excerpt;
use crate::words::notation::read_rack;
use crate::words::{FileError, Heading, Kit, MAX_SEATS, Move, Outcome, Position};
use crate::words::{Recorded, SIZE, Setup, Tiles, Turn, WordGame};

/// A record as the moves of a game.
pub(crate) struct Transcript {
    pub(crate) opening: WordGame,
    pub(crate) names: Vec<String>,
    pub(crate) turns: Vec<Turn>,
    /// The seats that resigned after those.
    pub(crate) resigned: Vec<Seat>,
}

type LastRacks = [Option<Tiles>; MAX_SEATS];

impl Transcript {
    /// Returns the game after the last turn too. With `check_words`, each play that stays on the
    /// board must be in the kit's list.
    pub(super) fn of(
        record: &Record,
        kit: &Kit,
        check_words: bool,
        adviser: Adviser,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Self, WordGame), FileError> {
        let mut racks = vec![Tiles::default(); record.names.len()];
        let mut reader = Reader::new(open(record, kit, &racks)?, adviser, warnings);
        for (seat, line) in &record.lines {
            reader.read(Seat(*seat as u8), line)?;
        }
        let Reader { entries, count, .. } = reader;
        let given = given_racks(record, kit, adviser)?;
        let last_racks = std::array::from_fn(|seat| count.racks[seat].or(given[seat]));
        for seat in Seat::first(racks.len()) {
            racks[seat.index()] = next_rack(&entries, seat, &last_racks).unwrap_or_default();
        }

        let opening = open(record, kit, &racks)?;
        let (mut game, mut turns) = (opening.clone(), Vec::new());
        for (index, entry) in entries.iter().enumerate() {
            let later = &entries[index + 1..];
            let is_withdrawn = later.first().is_some_and(|next| next.action == Move::Challenge);
            let next = next_rack(later, entry.seat, &last_racks).filter(|_| !is_withdrawn);
            racks[entry.seat.index()] = next.unwrap_or(entry.after);
            let mut recorded = Recorded { racks: racks.clone(), ..entry.recorded.clone() };
            if recorded.ends_game {
                let mut ended = game.clone();
                play(&mut ended, entry, recorded.clone())?;
                warnings.extend(ending::complete(&ended, &mut recorded));
            }
            let (turn, outcome) = play(&mut game, entry, recorded)?;
            if let (Outcome::Placed { score, .. }, true) = (outcome, check_words && !is_withdrawn) {
                kit.check_words(&score).map_err(|why| entry.refused(why))?;
            }
            turns.push(turn);
        }

        for (seat, (pragma, rack)) in
            Seat::first(racks.len()).zip(record.last_racks.iter().zip(given))
        {
            if let Some((line, text)) = pragma.as_ref().filter(|_| rack != Some(game.rack(seat))) {
                let why =
                    format!("this player cannot hold {}; only what fits is used", excerpt(text));
                warnings.push(Warning::at(*line, Cause::Unused(why)));
            }
        }
        Ok((
            Self { opening, names: record.names.clone(), turns, resigned: record.resigned.clone() },
            game,
        ))
    }
}

fn open(record: &Record, kit: &Kit, racks: &[Tiles]) -> Result<WordGame, FileError> {
    let (board, seat) =
        (vec![".".repeat(SIZE); SIZE], record.lines.first().map_or(0, |line| line.0));
    let setup = Setup {
        seats: racks.len(),
        position: (seat > 0).then(|| Position { board, seat, ..Position::default() }),
        recorded: Some(racks.into()),
        ..Setup::new(kit.clone(), 0)
    };
    WordGame::new(setup.headed(heading(record, kit))).map_err(FileError::whole)
}

/// Leaves out what [`write()`] would write anyway, so that a plain record makes a plain log.
fn heading(record: &Record, kit: &Kit) -> Heading {
    let mut heading = record.heading.clone();
    let names: Vec<_> = record.names.iter().map(String::as_str).collect();
    if heading.nicknames == write::nicknames(&names, &[]) {
        heading.nicknames.clear();
    }
    let usual = write::tile_distribution(kit.config());
    heading.pragmas.retain(|pragma| Some(pragma) != usual.as_ref());
    heading
}

fn play(
    game: &mut WordGame,
    entry: &Entry,
    recorded: Recorded,
) -> Result<(Turn, Outcome), FileError> {
    let turn = Turn::following(entry.action, recorded);
    let outcome = Game::play(game, &turn).map_err(|why| entry.refused(why))?;
    Ok((turn, outcome))
}

/// The racks of `#rack1` and so on. Quackle may give that of the next player in `#incomplete`.
fn given_racks(record: &Record, kit: &Kit, adviser: Adviser) -> Result<LastRacks, FileError> {
    let (alphabet, mut racks) = (&kit.config().alphabet, LastRacks::default());
    if let Some((seat, last)) = record.lines.last() {
        let rack = Heading::value_in(&last.pragmas, "incomplete");
        racks[(seat + 1) % record.names.len()] =
            rack.and_then(|rack| read_rack(alphabet, rack).ok());
    }
    for (own, given) in racks.iter_mut().zip(&record.last_racks).take(record.names.len()) {
        if let Some((line, rack)) = given {
            *own = Some(
                read_rack(alphabet, rack)
                    .map_err(|why| FileError::at(*line, explain(why, adviser)))?,
            );
        }
    }
    Ok(racks)
}

fn next_rack(entries: &[Entry], seat: Seat, last_racks: &LastRacks) -> Option<Tiles> {
    let next = entries.iter().find(|entry| entry.seat == seat);
    next.map(|entry| entry.before).or(last_racks[seat.index()])
}
