//! The moves of a record, what each shows of its player's rack, and whether its figures add up.

use std::fmt::Display;

use super::ending::RackCount;
use super::line::{Line, What};
use super::{Warning, explain};
use crate::Seat;
use crate::game::Game;
use crate::need::Adviser;
use crate::text::excerpt;
use crate::words::notation::{read_rack, read_word, write_rack};
use crate::words::setup::{MAX_GIVEN_POINTS, remainder};
use crate::words::{Adjustment, Direction, FileError, Move, Outcome, Reason, Recorded, Refusal};
use crate::words::{Square, Tiles, Turn, WordGame, referee};

/// A line that is a move, with the lines that follow it.
pub(super) struct Entry {
    pub(super) seat: Seat,
    pub(super) line: usize,
    pub(super) action: Move,
    /// All that the line shows of the rack before the move, and what stays of that.
    pub(super) before: Tiles,
    pub(super) after: Tiles,
    /// Without its racks: a seat's rack shows only on its next turn.
    pub(super) recorded: Recorded,
}

/// Plays the lines in a game where a seat holds just what its move needs.
pub(super) struct Reader<'a> {
    game: WordGame,
    /// As the record has them.
    totals: Vec<i64>,
    pub(super) entries: Vec<Entry>,
    pub(super) count: RackCount,
    adviser: Adviser,
    warnings: &'a mut Vec<Warning>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(game: WordGame, adviser: Adviser, warnings: &'a mut Vec<Warning>) -> Self {
        let (totals, count) = (game.totals(), RackCount::default());
        Self { game, totals, entries: Vec::new(), count, adviser, warnings }
    }

    pub(super) fn read(&mut self, seat: Seat, line: &Line) -> Result<(), FileError> {
        let read = |reader: &mut Self| {
            let rack = reader.tiles(&line.rack)?;
            let points = match &line.what {
                What::Adjustment(reason, tiles) => reader.adjust(seat, line, *reason, tiles)?,
                _ => reader.make_move(seat, line, rack)?,
            };
            reader.check_total(seat, line, points)
        };
        check_size(line.points)
            .and_then(|()| read(self))
            .map_err(|why| FileError::at(line.number, why))
    }

    fn tiles(&self, text: &str) -> Result<Tiles, String> {
        read_rack(&self.game.config().alphabet, text).map_err(|why| explain(why, self.adviser))
    }

    /// Returns the points that the game gives for it.
    fn make_move(&mut self, seat: Seat, line: &Line, rack: Tiles) -> Result<i64, String> {
        if self.entries.last().is_some_and(|last| last.recorded.ends_game) {
            return Err(Refusal::GameOver.to_string());
        }
        let mut entry = match line.what {
            What::Withdrawn => self.withdrawal(seat, line)?,
            _ => self.turn(seat, line, rack)?,
        };
        entry.recorded.pragmas = line.pragmas.clone();
        let before = self.game.totals()[seat.index()];
        let is_play = matches!(self.play(entry)?, Outcome::Placed { .. });
        let points = self.game.totals()[seat.index()] - before;
        // Some programs write a withdrawn play as 0 points, and only its total tells.
        if !is_play && line.points != points && line.points != 0 {
            self.warnings.push(Warning::misscored(line.number, "points", points, line.points));
        }
        Ok(points)
    }

    fn withdrawal(&self, seat: Seat, line: &Line) -> Result<Entry, String> {
        let is_own_play =
            |last: &&Entry| last.seat == seat && matches!(last.action, Move::Place(_));
        let play = self.entries.last().filter(is_own_play);
        let rack = play.ok_or("this player made no play to withdraw")?.before;
        Ok(Entry { before: rack, after: rack, ..Entry::new(seat, line, Move::Challenge) })
    }

    fn turn(&mut self, seat: Seat, line: &Line, rack: Tiles) -> Result<Entry, String> {
        // A turn that is lost to a challenge often has no line.
        while let Some(skipped) = self.game.seat().filter(|&due| due != seat) {
            let fault = format!("it is not the turn of {}", excerpt(&line.nickname));
            let reading = format!("player {} is taken to have passed", skipped.index() + 1);
            self.warnings.push(Warning::slip(line.number, fault, reading));
            self.play(Entry::new(skipped, line, Move::Pass))?;
        }
        let mut entry = Entry::new(seat, line, Move::Pass);
        let used = match &line.what {
            What::Place(start, word) => self.place(&mut entry, line, rack, *start, word)?,
            What::Exchange(tiles) => self.exchange(&mut entry, rack, tiles)?,
            _ => Tiles::default(),
        };
        let rack = match self.misfit(seat, rack, used) {
            None => rack,
            Some(fault) if self.misfit(seat, used, used).is_some() => return Err(fault),
            Some(fault) => {
                let reading = "the rack is taken as not known";
                self.warnings.push(Warning::slip(line.number, fault, reading));
                used
            }
        };
        let kept = rack.without(used);
        entry.before = kept.iter().chain(used.iter()).collect();
        entry.after = if entry.recorded.unnamed > 0 { Tiles::default() } else { kept };
        Ok(entry)
    }

    /// Returns the tiles that are laid.
    fn place(
        &mut self,
        entry: &mut Entry,
        line: &Line,
        rack: Tiles,
        start: (Square, Direction),
        word: &str,
    ) -> Result<Tiles, String> {
        let (config, board) = (self.game.config(), self.game.board());
        let read = |word: &str| {
            let placement = read_word(&config.alphabet, board, start, word)
                .map_err(|why| explain(why, self.adviser))?;
            let score = referee::judge(config, board, &placement).map_err(|why| why.to_string())?;
            Ok::<_, String>((placement, placement.tiles_for(board), score.points))
        };
        let mut play = read(word)?;
        if let Some(fault) = self.misfit(entry.seat, rack, play.1) {
            // The rack and the points tell which letters should have been small.
            let fits = |word: String| {
                let fit = read(&word).ok()?;
                (fit.1.without(rack).is_empty() && fit.2 == line.points).then_some((word, fit))
            };
            if let Some((word, fit)) = recasings(word).find_map(fits).filter(|fit| fit.1 != play) {
                let reading = format!("read as {}", excerpt(&word));
                self.warnings.push(Warning::slip(line.number, fault, reading));
                play = fit;
            }
        }
        let (placement, laid, points) = play;
        if points != line.points {
            self.warnings.push(Warning::misscored(line.number, "points", points, line.points));
            entry.recorded.points = line.points.try_into().ok();
        }
        entry.action = Move::Place(placement);
        Ok(laid)
    }

    /// Returns the tiles that are known to be given up.
    fn exchange(&self, entry: &mut Entry, rack: Tiles, text: &str) -> Result<Tiles, String> {
        let size = self.game.rack_size(entry.seat);
        let tiles = match (self.tiles(text), text.parse()) {
            (Ok(tiles), _) => {
                let unnamed = text.matches('_').count();
                let is_partial = unnamed > 0 && self.game.config().alphabet.letter('_').is_none();
                entry.recorded.unnamed = if is_partial { unnamed } else { 0 };
                tiles
            }
            (_, Ok(0)) => return Ok(Tiles::default()),
            (_, Ok(count)) if count == size && rack.len() == size => rack,
            (_, Ok(count)) => {
                entry.recorded.unnamed = count;
                Tiles::default()
            }
            (Err(why), _) => return Err(why),
        };
        if entry.recorded.unnamed.saturating_add(tiles.len()) > size {
            return Err(format!("the rack holds only {size} tiles"));
        }
        entry.action = Move::Exchange(tiles);
        Ok(tiles)
    }

    /// Why `seat` cannot hold both `rack`, which may be partial, and the `used` tiles.
    fn misfit(&self, seat: Seat, rack: Tiles, used: Tiles) -> Option<String> {
        let (alphabet, size) = (&self.game.config().alphabet, self.game.rack_size(seat));
        let lacking = used.without(rack);
        if rack.len().max(used.len()) > size {
            Some(format!("the rack holds only {size} tiles"))
        } else if rack.len() + lacking.len() > size {
            Some(format!(
                "the rack is missing \"{}\"; a capital is a letter's own tile, and a small letter a blank",
                write_rack(alphabet, lacking.iter())
            ))
        } else {
            let seen = self.game.board().tiles().chain(rack.iter()).chain(lacking.iter());
            remainder(alphabet, seen).err()
        }
    }

    fn play(&mut self, entry: Entry) -> Result<Outcome, String> {
        if entry.action != Move::Challenge {
            let mut racks = vec![Tiles::default(); self.totals.len()];
            racks[entry.seat.index()] = entry.before;
            self.game.show_racks(&racks);
        }
        let turn = Turn::following(entry.action, entry.recorded.clone());
        self.entries.push(entry);
        Game::play(&mut self.game, &turn).map_err(|why| why.to_string())
    }

    fn adjust(
        &mut self,
        seat: Seat,
        line: &Line,
        reason: Reason,
        tiles: &str,
    ) -> Result<i64, String> {
        let tiles = self.tiles(tiles)?;
        let pragmas = line.pragmas.clone();
        self.add(Adjustment { pragmas, ..Adjustment::new(seat, line.points, reason) })?;
        if reason == Reason::Racks {
            self.warnings.extend(self.count.add(&self.game, seat, line, tiles));
        }
        Ok(line.points)
    }

    /// The record's total stands, since that is what the players went on with.
    fn check_total(&mut self, seat: Seat, line: &Line, points: i64) -> Result<(), String> {
        let before = self.totals[seat.index()];
        let expected = before + if line.points == 0 { points } else { line.points };
        let total = line.total.unwrap_or(expected);
        if line.total.is_none() {
            let reading = format!("going on with {total}");
            self.warnings.push(Warning::slip(line.number, "the total is missing", reading));
        } else if total != expected {
            self.warnings.push(Warning::misscored(line.number, "total", expected, total));
        }
        self.totals[seat.index()] = total;
        match total.saturating_sub(before + points) {
            0 => Ok(()),
            slip => {
                check_size(slip).and_then(|()| self.add(Adjustment::new(seat, slip, Reason::Slip)))
            }
        }
    }

    fn add(&mut self, adjustment: Adjustment) -> Result<(), String> {
        let last = self.entries.last_mut().ok_or("points come before the first move")?;
        last.recorded.ends_game |= adjustment.reason == Reason::Racks;
        last.recorded.adjustments.push(adjustment);
        Ok(())
    }
}

impl Entry {
    fn new(seat: Seat, line: &Line, action: Move) -> Self {
        let (before, after, recorded) = Default::default();
        Self { seat, line: line.number, action, before, after, recorded }
    }

    pub(super) fn refused(&self, why: impl Display) -> FileError {
        FileError::at(self.line, why)
    }
}

fn check_size(points: i64) -> Result<(), String> {
    match points.unsigned_abs() {
        ..=MAX_GIVEN_POINTS => Ok(()),
        _ => Err(format!("points are within {MAX_GIVEN_POINTS} of 0")),
    }
}

/// The word in capitals, with each choice of up to two small letters.
fn recasings(word: &str) -> impl Iterator<Item = String> {
    let capitals: Vec<char> = word.to_uppercase().replace(['(', ')'], "").chars().collect();
    let length = capitals.len().min(Tiles::CAPACITY);
    let choices =
        (0..=length).rev().flat_map(move |one| (one..=length).rev().map(move |two| [one, two]));
    choices.map(move |small| {
        let case = |(place, letter): (usize, &char)| match small.contains(&place) {
            true => letter.to_lowercase().to_string(),
            false => letter.to_string(),
        };
        capitals.iter().enumerate().map(case).collect()
    })
}
