//! The `load` command.

use super::file::{ReplayError, Replayer};
use super::verifier::{Happening, LoggedLine, Verifier};
use crate::host::{self, Entrant, GameKind, Resources, Table};
use crate::json::Raw;
use crate::protocol::command::Load;
use crate::protocol::error::{Code, Failure, invalid, unreadable};
use crate::protocol::values::Whole;
use crate::protocol::{dice, words};
use crate::words::gcg::{Options, Warning, Words};

/// Keeps the table as it stood right after so many moves.
struct Stop {
    upto: Option<usize>,
    moves: usize,
    table: Option<Table>,
}

/// Verifies the whole record, and returns the table that the command asks for.
pub(crate) fn table(load: Load<'_>, resources: &Resources) -> Result<Table, Failure> {
    let mut stop = Stop { upto: load.upto.map(Whole::count), moves: 0, table: None };
    let gcg = Options {
        rules: load.rules.as_deref(),
        lexicon: load.lexicon.as_deref(),
        fallback: None,
        words: Words::Needed,
    };
    let (whole, was_gcg) = match (&load.lines, &load.text) {
        (Some(lines), None) => (of_lines(lines, &mut stop, resources)?, false),
        (None, Some(text)) => of_text(text, &mut stop, &Replayer::new(resources, gcg))?,
        (Some(_), Some(_)) => {
            return Err(
                Failure::new(Code::InvalidValue, "give lines or text, not both").in_field("text")
            );
        }
        (None, None) => {
            let message = "missing field \"lines\"; give lines, or else text";
            return Err(Failure::new(Code::MissingField, message).in_field("lines"));
        }
    };
    if let Some(field) =
        gcg.rules.and(Some("rules")).or(gcg.lexicon.and(Some("lexicon"))).filter(|_| !was_gcg)
    {
        let message = format!("{field} is for a GCG record; a log names its own");
        return Err(Failure::new(Code::InvalidValue, message).in_field(field));
    }
    let mut table = stop.table_within(whole)?;
    load.seed.map(|seed| table.reseed(seed.0)).transpose()?;
    if let Some(players) = load.players {
        table.reseat(entrants(players, table.kind())?)?;
    }
    table.game.options_mut().autoplay = load.autoplay.unwrap_or(true);
    Ok(table)
}

fn of_lines(lines: &[Raw<'_>], stop: &mut Stop, resources: &Resources) -> Result<Table, Failure> {
    let Some((&header, rest)) = lines.split_first() else {
        return Err(invalid("lines is empty; a log begins with its header").in_field("lines"));
    };
    let started = read(header).and_then(|header| Verifier::start(header, resources));
    let mut verifier = started.map_err(|failure| failure.in_item("lines", 0))?;
    stop.see(Happening::Start, &verifier.table);
    for (index, &line) in (1..).zip(rest) {
        let verified = read(line).and_then(|line| verifier.verify(line));
        if let Some(happening) = verified.map_err(|failure| failure.in_item("lines", index))? {
            stop.see(happening, &verifier.table);
        }
    }
    Ok(verifier.table)
}

fn read(line: Raw<'_>) -> Result<LoggedLine<'_>, Failure> {
    LoggedLine::read(line.object().map_err(unreadable)?)
}

/// Also returns whether the text is a GCG record.
fn of_text(text: &str, stop: &mut Stop, replayer: &Replayer<'_>) -> Result<(Table, bool), Failure> {
    let shelf = &replayer.resources.shelf;
    replayer.gcg.rules.map(|name| replayer.resources.config(Some(name))).transpose()?;
    shelf.list(replayer.gcg.lexicon).map_err(host::Error::UnknownLexicon)?;
    let mut warnings = Vec::new();
    let see = &mut |happening, table: &Table| {
        stop.see(happening, table);
        Ok(())
    };
    let mut game = replayer.follow(text.as_bytes(), see, &mut warnings).map_err(|error| {
        let (code, why) = error.cause();
        Failure::new(code, format!("text: {why}")).in_field("text")
    })?;
    // The reader's warnings include the one that the table has about its word list.
    game.table.warnings =
        warnings.iter().map(Warning::to_string).chain(game.cut_off_warning()).collect();
    Ok((game.table, game.was_gcg))
}

fn entrants(players: Raw<'_>, game: GameKind) -> Result<Vec<Entrant>, Failure> {
    let in_players = |error: crate::json::ReadError| error.in_field("players");
    match game {
        GameKind::Dice => Ok(dice::entrants(players.read().map_err(in_players)?)),
        GameKind::Words => words::entrants(players.read().map_err(in_players)?),
    }
}

impl Stop {
    fn see(&mut self, happening: Happening, table: &Table) {
        self.moves += usize::from(happening == Happening::Move);
        if matches!(happening, Happening::Start | Happening::Move) && self.upto == Some(self.moves)
        {
            self.table = Some(table.clone());
        }
    }

    fn table_within(self, whole: Table) -> Result<Table, Failure> {
        let Some(upto) = self.upto else { return Ok(whole) };
        let mut table = self.table.ok_or_else(|| {
            let message = format!("upto is {upto}, and the log has only {} moves", self.moves);
            Failure::new(Code::InvalidValue, message).in_field("upto")
        })?;
        table.warnings = whole.warnings;
        Ok(table)
    }
}

impl Table {
    /// The game in a log, after every move has been verified. No computer moves until it is told to.
    ///
    /// A log that is cut off in its last line is read up to there, with a
    /// [warning](Self::warnings).
    ///
    /// # Errors
    ///
    /// If it is no log, or records anything that its seed and rules do not give.
    pub fn from_log(log: &[u8], resources: &Resources) -> Result<Self, host::Error> {
        let replayed =
            Replayer::new(resources, Options::default()).follow_log(log, &mut |_, _| Ok(()));
        let mut game =
            replayed.map_err(|error: ReplayError| host::Error::InvalidRecord(error.cause().1))?;
        game.table.warnings.extend(game.cut_off_warning());
        game.table.game.options_mut().autoplay = true;
        Ok(game.table)
    }
}
