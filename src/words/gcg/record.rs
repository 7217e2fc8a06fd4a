//! A GCG file, read as far as is possible without knowing its config.

use encoding_rs::WINDOWS_1252;

use super::line::{Line, What};
use super::roster::Roster;
use super::{Cause, Warning};
use crate::text::excerpt;
use crate::words::{FileError, Heading, MAX_SEATS, Reason};
use crate::{Seat, encoding};

/// A longer one would hardly fit in a log, and is written anew from the name.
const MAX_NICKNAME_BYTES: usize = 256;
/// Even with every character escaped, this many fit in one line of a log.
const MAX_PRAGMA_BYTES: usize = 128 << 10;

#[derive(Default)]
pub(super) struct Record {
    pub(super) names: Vec<String>,
    pub(super) heading: Heading,
    /// Each line of play, with its seat.
    pub(super) lines: Vec<(usize, Line)>,
    /// The racks after the last line, from `#rack1` and so on, each with its line.
    pub(super) last_racks: [Option<(usize, String)>; MAX_SEATS],
    pub(super) resigned: Vec<Seat>,
}

/// What a pragma is to the reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pragma {
    Encoding,
    Player(usize),
    Rack(usize),
    /// Says what is played, wherever it stands.
    Setting,
    /// May go on over the next lines.
    Prose,
    Other,
}

impl Pragma {
    /// The kind of the pragma whose text follows the `#`.
    pub(super) fn of(text: &str) -> Self {
        let name = Heading::split(text).0.to_ascii_lowercase();
        let seat_in = |prefix| name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1);
        match (name.as_str(), seat_in("player"), seat_in("rack")) {
            (_, Some(seat), _) => Self::Player(seat),
            (.., Some(seat)) if seat < MAX_SEATS => Self::Rack(seat),
            ("character-encoding", ..) => Self::Encoding,
            (
                "lexicon" | "tile-distribution" | "game-type" | "board-layout" | "challenge-rule",
                ..,
            ) => Self::Setting,
            _ if name.starts_with("note") || name.starts_with("description") => Self::Prose,
            _ => Self::Other,
        }
    }
}

struct Reader<'a> {
    record: Record,
    roster: Roster,
    in_prose: bool,
    pragma_bytes: usize,
    warnings: &'a mut Vec<Warning>,
}

impl Record {
    pub(super) fn read(bytes: &[u8], warnings: &mut Vec<Warning>) -> Result<Self, FileError> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
        let label = start
            .split_once("#character-encoding")
            .and_then(|(_, rest)| rest.split_whitespace().next());
        let declared =
            label.map(encoding::named).transpose().map_err(|why| FileError::at(1, why))?;
        // The format's own default is Latin-1.
        let text = encoding::decode(bytes, declared.or(Some(WINDOWS_1252)))
            .map_err(|error| FileError::at(error.line, error))?;

        let (record, roster) = Default::default();
        let mut reader = Reader { record, roster, in_prose: false, pragma_bytes: 0, warnings };
        for (number, line) in encoding::numbered_lines(&text) {
            reader.read(number, line.trim()).map_err(|why| FileError::at(number, why))?;
        }
        let Reader { mut record, roster, .. } = reader;
        (record.heading.nicknames, record.names) =
            roster.finish()?.into_iter().map(|player| (player.nickname, player.name)).unzip();
        record.take_resignations();
        if record.heading.nicknames.iter().any(|nickname| nickname.len() > MAX_NICKNAME_BYTES) {
            record.heading.nicknames.clear();
        }
        Ok(record)
    }

    /// GCG has no line for a resignation, so the last notes of a game that has not ended say it.
    fn take_resignations(&mut self) {
        if self
            .lines
            .iter()
            .any(|(_, line)| matches!(line.what, What::Adjustment(Reason::Racks, _)))
        {
            return;
        }
        let notes: Vec<_> = self.heading.nicknames.iter().map(|own| resignation(own)).collect();
        while self.resigned.len() + 1 < notes.len()
            && let Some(seat) =
                self.pragmas().last().and_then(|last| notes.iter().position(|own| own == last))
            && !self.resigned.contains(&Seat(seat as u8))
        {
            self.pragmas().pop();
            self.resigned.insert(0, Seat(seat as u8));
        }
    }

    /// Those of the last line of play, or of the heading before there is one.
    fn pragmas(&mut self) -> &mut Vec<String> {
        match self.lines.last_mut() {
            Some((_, line)) => &mut line.pragmas,
            None => &mut self.heading.pragmas,
        }
    }
}

/// GCG has no pragma for the challenge rule, and MAGPIE refuses any that it does not know. So the
/// rule is written after this.
pub(super) const DESCRIPTION: &str = "description ";

pub(super) fn resignation(nickname: &str) -> String {
    format!("note {nickname} resigned")
}

/// Tells a line of play from a quotation in a note. `text` is what follows the `>`.
pub(super) fn is_play(text: &str, is_nickname: impl Fn(&str) -> bool) -> bool {
    is_nickname(text.split(':').next().unwrap_or_default().trim())
        || Line::read(0, text).is_ok_and(|line| line.total.is_some())
}

impl Reader<'_> {
    fn read(&mut self, number: usize, line: &str) -> Result<(), String> {
        let play = line.strip_prefix('>');
        if let Some(pragma) = line.strip_prefix('#') {
            self.read_pragma(number, pragma)
        } else if let Some(play) =
            play.filter(|play| !self.in_prose || is_play(play, |name| self.roster.has(name)))
        {
            self.add(Line::read(number, play)?)
        } else if line.is_empty() {
            Ok(())
        } else if !self.in_prose {
            self.read_stray(number, line)
        } else {
            if self.has_room(number, line)
                && let Some(prose) = self.record.pragmas().last_mut()
            {
                prose.extend(["\n", line]);
            }
            Ok(())
        }
    }

    fn read_stray(&mut self, number: usize, text: &str) -> Result<(), String> {
        let fault = format!("a line of GCG starts with # or >, not \"{}\"", excerpt(text));
        if let Ok(line) = Line::read(number, text) {
            self.warnings.push(Warning::slip(number, fault, "read as a move"));
            return self.add(line);
        }
        // Above the moves it is a title. Among them it may be a move that is lost.
        self.warnings.push(if self.record.lines.is_empty() {
            Warning::at(number, Cause::Unused(format!("{fault}; left out")))
        } else {
            Warning::slip(number, fault, "left out")
        });
        Ok(())
    }

    fn read_pragma(&mut self, number: usize, text: &str) -> Result<(), String> {
        let rule = text.strip_prefix(DESCRIPTION).filter(|own| own.starts_with("challenge-rule "));
        let text = rule.unwrap_or(text);
        let (kind, value) = (Pragma::of(text), Heading::split(text).1);
        self.in_prose = kind == Pragma::Prose;
        match kind {
            Pragma::Encoding => {}
            Pragma::Player(seat) => {
                let (nickname, name) = Heading::split(value);
                self.roster.declare(seat, nickname, name)?;
            }
            Pragma::Rack(seat) => {
                self.record.last_racks[seat] = (!value.is_empty()).then(|| (number, value.into()));
            }
            _ if !self.has_room(number, text) => {}
            Pragma::Setting => self.record.heading.pragmas.push(text.into()),
            Pragma::Prose | Pragma::Other => self.record.pragmas().push(text.into()),
        }
        Ok(())
    }

    fn add(&mut self, line: Line) -> Result<(), String> {
        let seat = self.roster.seat_of(&line, self.warnings)?;
        (self.in_prose, self.record.last_racks) = Default::default();
        self.record.lines.push((seat, line));
        Ok(())
    }

    fn has_room(&mut self, number: usize, text: &str) -> bool {
        let had_room = self.pragma_bytes <= MAX_PRAGMA_BYTES;
        self.pragma_bytes += text.len() + 1;
        let has_room = self.pragma_bytes <= MAX_PRAGMA_BYTES;
        if had_room && !has_room {
            let why = format!("notes and pragmas past {MAX_PRAGMA_BYTES} bytes are left out");
            self.warnings.push(Warning::at(number, Cause::Unused(why)));
        }
        has_room
    }
}
