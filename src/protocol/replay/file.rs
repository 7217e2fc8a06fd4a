//! Replays a file: a log of any length, or a GCG record.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::verifier::{Happening, LoggedLine, Verifier};
use crate::encoding;
use crate::host::{Resources, Table, Viewpoint, word_game};
use crate::json::{Fault, LineReader, Object, ReadError};
use crate::protocol::error::{Code, Failure, unreadable};
use crate::protocol::event::{Context, Event};
use crate::protocol::request::Envelope;
use crate::protocol::wire;
use crate::words::FileError;
use crate::words::gcg::{self, MAX_GCG_BYTES, Warning};

/// How to read recorded games.
pub(crate) struct Replayer<'a> {
    pub(crate) resources: &'a Resources,
    pub(crate) gcg: gcg::Options<'a>,
    /// Whether a slip makes a GCG record unsound.
    pub(crate) is_strict: bool,
    /// Whether the table must number its moves as the file does, however many were undone.
    pub(crate) keeps_undone: bool,
    pub(crate) view: Viewpoint,
}

/// A sound game.
pub(crate) struct Replayed {
    pub(crate) table: Table,
    pub(crate) was_gcg: bool,
    /// The last line, if it stops in the middle.
    pub(crate) cut_off: Option<usize>,
}

pub(crate) enum ReplayError {
    Unsound(FileError, Code),
    /// Only a strict replay stops at this.
    Slip(FileError),
    /// The file is empty or stops within its first line, as when its writer was killed.
    NotBegun(FileError),
    Read(io::Error),
    Write(io::Error),
}

impl From<FileError> for ReplayError {
    fn from(error: FileError) -> Self {
        Self::Unsound(error, Code::InvalidLog)
    }
}

impl ReplayError {
    pub(super) fn cause(self) -> (Code, FileError) {
        match self {
            Self::Unsound(error, code) => (code, error),
            Self::Slip(error) | Self::NotBegun(error) => (Code::InvalidLog, error),
            Self::Read(error) | Self::Write(error) => (Code::InvalidLog, FileError::whole(error)),
        }
    }
}

impl<'a> Replayer<'a> {
    pub(crate) fn new(resources: &'a Resources, gcg: gcg::Options<'a>) -> Self {
        Self { resources, gcg, is_strict: false, keeps_undone: false, view: Viewpoint::default() }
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
        let report = &mut |happening, table: &Table| {
            envelope.check(table).map_err(|failure| FileError::whole(failure.message))?;
            let Some(output) = &mut output else { return Ok(()) };
            let event = match happening {
                Happening::Start => Event::started(table, self.view),
                Happening::Move => Event::of_move(wire::steps(
                    table.steps_since(table.game.moves_made() - 1),
                    self.view,
                )),
                Happening::Undo(undo) => Event::undone(undo),
                Happening::Note => Event::State,
            };
            let mut line = Vec::new();
            event.append_to(Context::new(&envelope, Some(table)), &mut line);
            output.write_all(&line).map_err(ReplayError::Write)
        };
        self.follow(input, report, warnings)
    }

    /// As [`replay`](Self::replay), but `report` hears what each line does.
    pub(super) fn follow(
        &self,
        input: impl Read,
        report: &mut Report<'_>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Replayed, ReplayError> {
        let mut input = BufReader::new(input);
        let start = input.fill_buf().map_err(ReplayError::Read)?;
        if gcg::is_likely(start) {
            return self.follow_gcg(input, report, warnings);
        }
        if !start.starts_with(b"{") && encoding::is_binary(start) {
            return Err(FileError::whole(encoding::NOT_TEXT).into());
        }
        let replayed = self.follow_log(input, report)?;
        if let Some(game) = replayed.table.words() {
            warnings.extend(self.gcg.list_warning(&game.setup().kit, &self.resources.shelf));
            warnings.extend(gcg::doubts(game, &self.resources.shelf));
        }
        Ok(replayed)
    }

    pub(super) fn follow_log(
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
            let fault = object.as_ref().err().map(ReadError::fault);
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
            let happening = self.advance(&mut verifier, object).map_err(|failure| {
                let failure = failure.advised_by(self.resources.shelf.adviser);
                ReplayError::Unsound(FileError::at(number, failure.message), failure.code)
            })?;
            if let Some((happening, verifier)) = happening.zip(verifier.as_ref()) {
                report(happening, &verifier.table)?;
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
    ) -> Result<Option<Happening>, Failure> {
        let object = object.map_err(unreadable)?;
        object.check_depth().map_err(unreadable)?;
        let line = LoggedLine::read(object)?;
        if let Some(verifier) = verifier {
            return verifier.verify(line);
        }
        let started = verifier.insert(Verifier::start(line, self.resources)?);
        started.table.game.options_mut().keeps_undone = self.keeps_undone;
        Ok(Some(Happening::Start))
    }

    fn follow_gcg(
        &self,
        input: impl Read,
        report: &mut Report<'_>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Replayed, ReplayError> {
        word_game().map_err(FileError::whole)?;
        let mut bytes = Vec::new();
        input.take(MAX_GCG_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReplayError::Read)?;
        let transcript = gcg::read(&bytes, &self.resources.shelf, self.gcg, warnings);
        if let Some(slip) = warnings.iter().find_map(Warning::as_error).filter(|_| self.is_strict) {
            warnings.retain(|warning| warning.line.is_none());
            return Err(if transcript.is_ok() { ReplayError::Slip(slip) } else { slip.into() });
        }
        let table = Table::following(transcript?, self.resources, |table| {
            report(if table.steps().len() == 0 { Happening::Start } else { Happening::Move }, table)
        })?;
        Ok(Replayed { table, was_gcg: true, cut_off: None })
    }
}

type Report<'a> = dyn FnMut(Happening, &Table) -> Result<(), ReplayError> + 'a;

impl Replayed {
    pub(crate) const CUT_OFF: &str =
        "the log is cut off in this line; replayed up to its last whole move";

    pub(super) fn cut_off_warning(&self) -> Option<String> {
        Some(FileError::at(self.cut_off?, Self::CUT_OFF).to_string())
    }
}
