//! A GCG file, read as far as is possible without knowing its config.

use encoding_rs::WINDOWS_1252;

use super::line::Line;
use crate::encoding;
use crate::text::excerpt;
use crate::words::{FileError, MAX_SEATS, MIN_SEATS};

pub(crate) struct Record {
    /// The nickname and the full name of each seat.
    pub(super) players: Vec<(String, String)>,
    /// Each line of play, with its seat.
    pub(super) lines: Vec<(usize, Line)>,
    /// The racks after the last line, from `#rack1` and so on, each with its line.
    pub(super) last_racks: [Option<(usize, String)>; MAX_SEATS],
    /// The name in `#tile-distribution`.
    pub(crate) tile_set: Option<String>,
}

impl Record {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
        let label = start
            .split_once("#character-encoding")
            .and_then(|(_, rest)| rest.split_whitespace().next());
        let declared =
            label.map(encoding::named).transpose().map_err(|why| FileError::at(1, why))?;
        // The format's own default is Latin-1.
        let text = encoding::decode(bytes, declared.or(Some(WINDOWS_1252)))
            .map_err(|error| FileError::at(error.line, error))?;

        let mut record = Self {
            players: Vec::new(),
            lines: Vec::new(),
            last_racks: Default::default(),
            tile_set: None,
        };
        let mut in_note = false;
        for (number, line) in encoding::numbered_lines(&text) {
            let line = line.trim();
            if let Some(pragma) = line.strip_prefix('#') {
                in_note = pragma.starts_with("note") || pragma.starts_with("description");
                record.read_pragma(number, pragma)
            } else if let Some(play) =
                line.strip_prefix('>').filter(|play| !in_note || record.is_play(play))
            {
                in_note = false;
                record.read_play(number, play)
            } else if in_note || line.is_empty() {
                Ok(())
            } else {
                Err(format!("a line of GCG starts with # or >, not \"{}\"", excerpt(line)))
            }
            .map_err(|why| FileError::at(number, why))?;
        }
        if record.players.len() < MIN_SEATS {
            return Err(FileError::whole(
                "a GCG record names its players in #player1 and #player2",
            ));
        }
        Ok(record)
    }

    fn read_pragma(&mut self, number: usize, pragma: &str) -> Result<(), String> {
        let (name, value) = split_word(pragma);
        let seat_in = |prefix| name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1);
        if let Some(seat) = seat_in("player") {
            let (nickname, full_name) = split_word(value);
            if seat != self.players.len() || seat >= MAX_SEATS || self.seat_of(nickname).is_some() {
                return Err(format!(
                    "up to {MAX_SEATS} players are named in order, each with their own nickname"
                ));
            }
            let full_name = if full_name.is_empty() { nickname } else { full_name };
            self.players.push((nickname.into(), full_name.into()));
        } else if let Some(rack) = seat_in("rack").and_then(|seat| self.last_racks.get_mut(seat)) {
            *rack = Some((number, value.into()));
        } else if name == "tile-distribution" {
            self.tile_set = Some(value.into());
        }
        Ok(())
    }

    fn read_play(&mut self, number: usize, text: &str) -> Result<(), String> {
        let line = Line::read(number, text)?;
        let unknown = || format!("no #player line names \"{}\"", excerpt(&line.nickname));
        let seat = self.seat_of(&line.nickname).ok_or_else(unknown)?;
        self.last_racks = Default::default();
        self.lines.push((seat, line));
        Ok(())
    }

    /// Tells a line of play from a quotation in a note.
    fn is_play(&self, text: &str) -> bool {
        let nickname = text.split(':').next().unwrap_or_default();
        self.seat_of(nickname.trim()).is_some() || Line::read(0, text).is_ok()
    }

    fn seat_of(&self, nickname: &str) -> Option<usize> {
        self.players.iter().position(|(own, _)| own == nickname)
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
