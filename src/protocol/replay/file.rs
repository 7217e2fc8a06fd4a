//! Replays a file: a log of any length, or a GCG record.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::unreadable;
use super::verifier::{Recorded, Verifier};
use crate::encoding;
use crate::json::{Fault, LineReader, Object, ReadError};
use crate::protocol::error::Failure;
use crate::protocol::event::{Context, Event};
use crate::protocol::request::Envelope;
use crate::protocol::viewpoint::Viewpoint;
use crate::protocol::wire::{AnyTable, either};
use crate::protocol::{MAX_NAME_CHARS, handle};
use crate::table::{Player, Table};
use crate::text::advised;
use crate::words::gcg::{self, MAX_GCG_BYTES, Record, Transcript};
use crate::words::{FileError, Kit, Shelf, WordList};

/// How to read recorded games.
pub(crate) struct Replayer<'a> {
    pub(crate) shelf: &'a Shelf,
    /// The config of a GCG record.
    pub(crate) rules: Option<&'a str>,
    /// The word list of a GCG record, if it needs one.
    pub(crate) lexicon: Option<&'a WordList>,
    /// Whether that record's words must be in it.
    pub(crate) check_words: bool,
    pub(crate) view: Viewpoint,
}

/// A sound game.
pub(crate) struct Replayed {
    pub(crate) table: AnyTable,
    pub(crate) was_gcg: bool,
    /// The last line, if it stops in the middle.
    pub(crate) cut_off: Option<usize>,
}

pub(crate) enum ReplayError {
    Unsound(FileError),
    Read(io::Error),
    Write(io::Error),
}

impl From<FileError> for ReplayError {
    fn from(error: FileError) -> Self {
        Self::Unsound(error)
    }
}

impl Replayer<'_> {
    /// Verifies the game in `input`, and writes each event with the full state to any `output`.
    pub(crate) fn replay(
        &self,
        input: impl Read,
        mut output: Option<&mut dyn Write>,
    ) -> Result<Replayed, ReplayError> {
        let envelope = Envelope::new(None, self.view);
        let report = &mut |event: Event, table: &AnyTable| {
            table.check_view(self.view).map_err(|failure| FileError::whole(failure.message))?;
            let Some(output) = &mut output else { return Ok(()) };
            let mut line = Vec::new();
            event.append_to(Context::new(&envelope, Some(table)), &mut line);
            output.write_all(&line).map_err(ReplayError::Write)
        };
        let mut input = BufReader::new(input);
        let start = input.fill_buf().map_err(ReplayError::Read)?;
        if !start.starts_with(b"{") && !gcg::is_likely(start) && encoding::is_binary(start) {
            return Err(FileError::whole(encoding::NOT_TEXT).into());
        }
        if gcg::is_likely(start) {
            self.replay_gcg(input, report)
        } else {
            self.replay_log(input, report)
        }
    }

    fn replay_log(
        &self,
        input: impl Read,
        report: &mut Report<'_>,
    ) -> Result<Replayed, ReplayError> {
        let mut lines = LineReader::new(input).map_err(ReplayError::Read)?;
        let mut verifier: Option<Verifier> = None;
        let (mut cut_off, mut number) = (None, 0);
        while let Some(line) = lines.next_line().map_err(ReplayError::Read)? {
            number += 1;
            if matches!(line, Ok("")) {
                continue;
            }
            if let Some(line) = cut_off {
                return Err(FileError::at(
                    line,
                    "the line stops in the middle, and more lines follow",
                )
                .into());
            }
            let object = line.and_then(Object::parse);
            let fault = object.as_ref().err().map(|error| error.fault);
            if verifier.is_some() && matches!(fault, Some(Fault::CutShort | Fault::CutInCharacter))
            {
                cut_off = Some(number);
                continue;
            }
            let event = self
                .advance(&mut verifier, object)
                .map_err(|failure| FileError::at(number, failure.message))?;
            if let Some((event, verifier)) = event.zip(verifier.as_ref()) {
                report(event, &verifier.table)?;
            }
        }
        let verifier = verifier
            .ok_or_else(|| FileError::whole("the file is empty; a log begins with its header"))?;
        Ok(Replayed { table: verifier.table, was_gcg: false, cut_off })
    }

    fn advance(
        &self,
        verifier: &mut Option<Verifier>,
        object: Result<Object<'_>, ReadError>,
    ) -> Result<Option<Event>, Failure> {
        let object = object.map_err(unreadable)?;
        object.check_depth().map_err(unreadable)?;
        let line = Recorded::read(object)?;
        if let Some(verifier) = verifier {
            return verifier.verify(line, self.view);
        }
        let started = verifier.insert(Verifier::start(line, self.shelf)?);
        Ok(Some(either!(&started.table, table => handle::started(table, self.view))))
    }

    fn replay_gcg(
        &self,
        input: impl Read,
        report: &mut Report<'_>,
    ) -> Result<Replayed, ReplayError> {
        let mut bytes = Vec::new();
        if input
            .take(MAX_GCG_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(ReplayError::Read)?
            > MAX_GCG_BYTES
        {
            return Err(FileError::whole(format!(
                "a GCG record has at most {MAX_GCG_BYTES} bytes"
            ))
            .into());
        }
        let record = Record::read(&bytes)?;
        let kit = self.kit_for(&record).map_err(FileError::whole)?;
        let Transcript { opening, names, turns } = Transcript::of(&record, &kit, self.check_words)?;
        let player = |name: &String| Player::new(name.chars().take(MAX_NAME_CHARS).collect(), None);
        let table = Table::new(opening, names.iter().map(player).collect());
        let started = handle::started(&table, self.view);
        let mut table = AnyTable::Words(Box::new(table));
        report(started, &table)?;
        for turn in turns {
            let played = table.words().and_then(|table| {
                table.apply(turn)?;
                Ok(handle::last_move(table, self.view))
            });
            report(played.map_err(|failure| FileError::whole(failure.message))?, &table)?;
        }
        Ok(Replayed { table, was_gcg: true, cut_off: None })
    }

    /// A record's own tile set counts only if no flag names a config.
    fn kit_for(&self, record: &Record) -> Result<Kit, String> {
        let is_chosen = self.rules.is_some() || !self.shelf.configs.is_empty();
        let config = match record.tile_set.as_deref().map(str::to_lowercase) {
            Some(name) if !is_chosen && name != "english" => {
                self.shelf.config(Some(&name)).map_err(|why| {
                    advised(
                        &format!("#tile-distribution: {why}"),
                        "give its tiles with --config-file",
                    )
                })?
            }
            _ => self.shelf.config(self.rules)?,
        };
        match self.lexicon {
            Some(list) => self.shelf.kit(config, list),
            None => Ok(Kit::without_words(config)),
        }
    }
}

type Report<'a> = dyn FnMut(Event, &AnyTable) -> Result<(), ReplayError> + 'a;

impl Replayed {
    pub(crate) fn to_gcg(&self) -> Result<String, String> {
        let AnyTable::Words(table) = &self.table else {
            return Err("this is a dice game, and GCG records word games".into());
        };
        let names: Vec<_> = table.players().iter().map(|player| player.name.as_str()).collect();
        gcg::write(table.opening(), &names, table.steps().iter().map(|step| &step.action))
    }
}
