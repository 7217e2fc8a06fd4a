//! Writes a game as GCG.

use std::fmt::Write;

use super::notation::{write_rack, write_start, write_word};
use crate::Seat;
use crate::game::Game;
use crate::text::printable;
use crate::words::{Adjustment, Move, Outcome, Reason, Tiles, Turn, WordGame};

/// The record of `turns`, which must be legal from `opening`.
pub(crate) fn write<'a>(
    opening: &WordGame,
    names: &[&str],
    turns: impl Iterator<Item = &'a Turn>,
) -> Result<String, String> {
    if !opening.board().is_empty() || opening.totals().iter().any(|&total| total != 0) {
        return Err("this game starts from a position, and GCG starts from an empty board".into());
    }
    let mut writer = Writer {
        game: opening.clone(),
        nicknames: nicknames(names),
        totals: opening.totals(),
        text: String::new(),
    };
    writer.pragma("character-encoding", "UTF-8");
    for (number, (nickname, name)) in (1..).zip(writer.nicknames.clone().iter().zip(names)) {
        writer.pragma(&format!("player{number}"), &format!("{nickname} {name}"));
    }
    if opening.config().name() != "standard" {
        writer.pragma("tile-distribution", opening.config().name());
    }
    for turn in turns {
        writer.turn(turn)?;
    }
    writer.ending();
    Ok(writer.text)
}

/// One word for each name. They are numbered if they would be empty or alike.
fn nicknames(names: &[&str]) -> Vec<String> {
    let word = |name: &&str| name.replace(|c: char| !c.is_alphanumeric(), "_");
    let words: Vec<String> = names.iter().map(word).collect();
    let is_fit = |word: &String| {
        !word.is_empty() && words.iter().filter(|&other| other == word).count() == 1
    };
    if words.iter().all(is_fit) {
        words
    } else {
        (1..=names.len()).map(|number| format!("player{number}")).collect()
    }
}

struct Writer {
    game: WordGame,
    nicknames: Vec<String>,
    totals: Vec<i64>,
    text: String,
}

impl Writer {
    fn turn(&mut self, turn: &Turn) -> Result<(), String> {
        let before = self.game.clone();
        let seat = before.seat().ok_or("a move follows the end")?;
        let (alphabet, rack) = (&before.config().alphabet, before.rack(seat));
        match (turn.action, Game::play(&mut self.game, turn).map_err(|why| why.to_string())?) {
            (Move::Place(placement), Outcome::Placed { score, .. }) => {
                let word = write_word(alphabet, before.board(), &placement);
                self.line(seat, rack, &format!("{} {word}", write_start(&placement)), score.points);
            }
            (Move::Exchange(tiles), _) if !tiles.without(rack).is_empty() => {
                self.line(seat, rack, &format!("-{}", tiles.len()), 0);
            }
            (Move::Exchange(tiles), _) => {
                self.line(seat, rack, &format!("-{}", write_rack(alphabet, tiles.iter())), 0);
            }
            (_, Outcome::Challenged { against, upheld, total, .. }) => {
                let what = if upheld { "--" } else { "(challenge)" };
                self.line(
                    against,
                    self.game.rack(against),
                    what,
                    total - self.totals[against.index()],
                );
            }
            // This pass only accepts the last play.
            _ if before.is_closing() => {}
            _ => self.line(seat, rack, "-", 0),
        }
        for &Adjustment { seat, points, reason } in
            turn.recorded.iter().flat_map(|recorded| &recorded.adjustments)
        {
            match reason {
                Reason::Challenge => self.line(seat, self.game.rack(seat), "(challenge)", points),
                Reason::Time => self.line(seat, self.game.rack(seat), "(time)", points),
                Reason::Racks => {}
            }
        }
        Ok(())
    }

    /// The points for the racks if the game is over, and else the racks as they stand.
    fn ending(&mut self) {
        let game = self.game.clone();
        let (alphabet, seats) = (&game.config().alphabet, Seat::first(self.totals.len()));
        for seat in seats.clone() {
            let (rack, points) = (game.rack(seat), game.rack_points(seat));
            let own = write_rack(alphabet, rack.iter());
            if game.end().is_none() {
                self.pragma(&format!("rack{}", seat.index() + 1), &own);
            } else if game.rack_size(seat) == 0 {
                self.gains(seat, seats.clone().map(|other| game.dealt_rack(other)).collect());
            } else if points == -alphabet.worth(rack.iter()) && !rack.is_empty() {
                self.line(seat, rack, &format!("({own})"), points);
            }
        }
    }

    /// One line for each rack that the player who went out gains.
    fn gains(&mut self, seat: Seat, racks: Vec<Tiles>) {
        let config = self.game.config().clone();
        let worth = |rack: &Tiles| config.alphabet.worth(rack.iter());
        let times =
            self.game.rack_points(seat).checked_div(racks.iter().map(worth).sum()).unwrap_or(1);
        for rack in racks.iter().filter(|rack| !rack.is_empty() && times > 0) {
            let tiles = write_rack(&config.alphabet, rack.iter());
            self.line(seat, Tiles::default(), &format!("({tiles})"), times * worth(rack));
        }
    }

    fn line(&mut self, seat: Seat, rack: Tiles, what: &str, points: i64) {
        self.totals[seat.index()] += points;
        let (nickname, total) = (&self.nicknames[seat.index()], self.totals[seat.index()]);
        let rack = write_rack(&self.game.config().alphabet, rack.iter());
        let _ = writeln!(self.text, ">{nickname}: {rack} {what} {points:+} {total}");
    }

    fn pragma(&mut self, name: &str, value: &str) {
        let _ = writeln!(self.text, "#{name} {}", printable(value));
    }
}
