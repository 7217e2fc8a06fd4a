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
use crate::words::gcg::{self, MAX_GCG_BYTES, Transcript, Warning};
use crate::words::{FileError, Shelf};

/// How to read recorded games.
pub(crate) struct Replayer<'a> {
    pub(crate) shelf: &'a Shelf,
    pub(crate) gcg: gcg::Options<'a>,
    /// Whether a slip makes a GCG record unsound.
    pub(crate) is_strict: bool,
    /// Whether the table must number its moves as the file does, however many were undone.
    pub(crate) keeps_undone: bool,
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
    /// Only a strict replay stops at this.
    Slip(FileError),
    /// The file is empty or stops within its first line, as when its writer was killed.
    NotBegun(FileError),
    Read(io::Error),
    Write(io::Error),
}

impl From<FileError> for ReplayError {
    fn from(error: FileError) -> Self {
        Self::Unsound(error)
    }
}

impl<'a> Replayer<'a> {
    pub(crate) fn new(shelf: &'a Shelf, gcg: gcg::Options<'a>) -> Self {
        Self { shelf, gcg, is_strict: false, keeps_undone: false, view: Viewpoint::default() }
    }

    /// Verifies the game in `input`, and writes each event with the full state to any `output`.
    /// `warnings` may grow even if that fails.
    pub(crate) fn replay(
        &self,
        input: impl Read,
        mut output: Option<&mut dyn Write>,
        warnings: &mut Vec<Warning>,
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
        if gcg::is_likely(start) {
            return self.replay_gcg(input, report, warnings);
        }
        if !start.starts_with(b"{") && encoding::is_binary(start) {
            return Err(FileError::whole(encoding::NOT_TEXT).into());
        }
        let replayed = self.replay_log(input, report)?;
        if let AnyTable::Words(table) = &replayed.table {
            warnings.extend(self.gcg.list_warning(&table.game().setup().kit, self.shelf));
            warnings.extend(gcg::doubts(table.game(), self.shelf));
        }
        Ok(replayed)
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
            if matches!(fault, Some(Fault::CutShort | Fault::CutInCharacter)) {
                if verifier.is_some() {
                    cut_off = Some(number);
                    continue;
                }
                let why = object.err().map(|error| error.to_string()).unwrap_or_default();
                let error = FileError::at(number, why);
                return Err(match lines.next_line().map_err(ReplayError::Read)? {
                    None => ReplayError::NotBegun(error),
                    Some(_) => error.into(),
                });
            }
            let event = self
                .advance(&mut verifier, object)
                .map_err(|failure| FileError::at(number, failure.message))?;
            if let Some((event, verifier)) = event.zip(verifier.as_ref()) {
                report(event, &verifier.table)?;
            }
        }
        let verifier = verifier.ok_or_else(|| {
            ReplayError::NotBegun(FileError::whole(
                "the file is empty; a log begins with its header",
            ))
        })?;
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
        either!(&mut started.table, table => table.keeps_undone = self.keeps_undone);
        Ok(Some(either!(&started.table, table => handle::started(table, self.view))))
    }

    fn replay_gcg(
        &self,
        input: impl Read,
        report: &mut Report<'_>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Replayed, ReplayError> {
        let mut bytes = Vec::new();
        input.take(MAX_GCG_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReplayError::Read)?;
        let transcript = gcg::read(&bytes, self.shelf, self.gcg, warnings);
        if let Some(slip) = warnings.iter().find_map(Warning::as_error).filter(|_| self.is_strict) {
            warnings.retain(|warning| warning.line.is_none());
            return Err(if transcript.is_ok() { ReplayError::Slip(slip) } else { slip.into() });
        }
        let Transcript { opening, names, turns } = transcript?;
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
