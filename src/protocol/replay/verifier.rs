//! Plays a log again, line by line, and holds each line against the seed and the rules.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::Seat;
use crate::chance::GENERATOR;
use crate::host::{Question, Resources, Table};
use crate::json::{Object, Raw};
use crate::need::Need;
use crate::protocol::error::{Code, Failure, invalid, mismatch, unreadable};
use crate::protocol::limits::{LATEST_LOG_FORMAT, LOG_FORMAT};
use crate::protocol::log::{End, FirstHint, Reseed, Undo};
use crate::protocol::logged_step::LoggedStep;
use crate::protocol::step::{Outcome, ResignOutcome};
use crate::protocol::values::Whole;
use crate::protocol::wire::{wire, wire_mut};
use crate::protocol::{dice, words};
use crate::table;
use crate::text::excerpt;

/// What a line of a record has just done to its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Happening {
    Start,
    Move,
    Undo(table::Undo),
    /// A hint or a new seed, which leaves the position as it was.
    Note,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Resignation {
    Resign,
}

/// A [`Line`](crate::protocol::log::Line) as it is read.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LoggedLine<'a> {
    Header(Header),
    Move(#[serde(borrow)] LoggedStep<'a>),
    Hint(FirstHint),
    Undo(Undo),
    Seed(Reseed),
    End(End),
}

#[derive(Deserialize)]
#[serde(rename = "game", rename_all = "snake_case")]
pub(crate) enum Header {
    Dice(Box<dice::Header>),
    Words(Box<words::Header>),
}

impl<'a> LoggedLine<'a> {
    pub(super) fn read(mut object: Object<'a>) -> Result<Self, Failure> {
        let has = |field| object.peek(field).is_some();
        if !has("type") && (has("cmd") || has("event")) {
            return Err(match has("cmd") {
                true => invalid("this is a command, not a line of a log").needing(Need::Script),
                false => invalid("this is an event, not a line of a log").needing(Need::Log),
            });
        }
        // A later format may have other fields, so its number is the first thing to check.
        let generator = object.peek("generator").and_then(|name| name.text().ok());
        match (object.peek("format").map(Raw::read::<Whole>), generator) {
            (Some(Ok(Whole(format))), _) if !(LOG_FORMAT..=LATEST_LOG_FORMAT).contains(&format) => {
                Err(invalid(format!(
                    "the log has format {format}, and this version of Croupier reads up to format {LATEST_LOG_FORMAT}"
                )))
            }
            (_, Some(generator)) if generator != GENERATOR => Err(invalid(format!(
                "unknown generator \"{}\"; expected \"{GENERATOR}\"",
                excerpt(&generator)
            ))),
            _ => object.read_tagged("type", "kind of line").map_err(unreadable),
        }
    }
}

pub(crate) struct Verifier {
    pub(super) table: Table,
    /// The game is over and its `end` line was read.
    end_was_read: bool,
}

impl Verifier {
    pub(super) fn start(first: LoggedLine<'_>, resources: &Resources) -> Result<Self, Failure> {
        let new_game = match first {
            LoggedLine::Header(Header::Dice(header)) => header.translate(resources),
            LoggedLine::Header(Header::Words(header)) => header.translate(&resources.shelf),
            _ => return Err(invalid("a log begins with its header")),
        };
        let table = new_game.and_then(|new_game| Ok(Table::new(new_game, resources)?));
        let table = table.map_err(|failure| match failure.code {
            // The log may be sound; it is the engine that lacks something.
            Code::UnknownLexicon | Code::InvalidLexicon => failure,
            _ => invalid(failure.message),
        })?;
        Ok(Self { table, end_was_read: false })
    }

    pub(super) fn verify(&mut self, line: LoggedLine<'_>) -> Result<Option<Happening>, Failure> {
        let table = &mut self.table;
        match line {
            LoggedLine::Header(_) => Err(invalid("a second header; a log holds one game")),
            LoggedLine::Move(step) => verify_move(table, &step).map(|()| Some(Happening::Move)),
            LoggedLine::Hint(hint) => verify_hint(table, &hint).map(|()| Some(Happening::Note)),
            LoggedLine::Seed(seed) => verify_seed(table, &seed).map(|()| Some(Happening::Note)),
            LoggedLine::Undo(undo) => {
                self.end_was_read &= undo.moves.0 == 0;
                verify_undo(table, &undo).map(|undo| Some(Happening::Undo(undo)))
            }
            LoggedLine::End(end) => {
                verify_end(table, &end, std::mem::replace(&mut self.end_was_read, true))
                    .map(|()| None)
            }
        }
    }
}

fn verify_move(table: &mut Table, step: &LoggedStep<'_>) -> Result<(), Failure> {
    let claimed = if step.is_resignation() && !step.is_recorded() {
        let (Resignation::Resign, claimed) = (step.action()?, step.outcome::<ResignOutcome>()?);
        let forfeit = claimed.forfeit.clone();
        let forfeit = forfeit.map(|own| table::Forfeit { cause: own.cause, message: own.message });
        let resigned =
            table.seat_at(step.seat.count()).and_then(|seat| table.game.resign(seat, forfeit));
        resigned.map_err(|why| step.refused(why)).map(|()| Outcome::Resign(claimed))?
    } else {
        let turn = verify_turn(table, step.seat, "a move");
        wire_mut(table).apply(step, turn)?
    };
    compare(&wire(table).step(table.game.moves_made() - 1, &|_| true).outcome, &claimed)
}

fn verify_hint(table: &mut Table, hint: &FirstHint) -> Result<(), Failure> {
    verify_turn(table, hint.seat, "a hint")?;
    callers_seat(table, hint.seat)?;
    // Asking marks the seat. The work need not be done.
    table.game.hint_work(Question::default(), Default::default())?;
    Ok(())
}

fn verify_seed(table: &mut Table, &Reseed { seed, after }: &Reseed) -> Result<(), Failure> {
    let moves = table.game.moves_made();
    if after.count() < moves {
        return Err(mismatch("after", format!("{moves} or more"), after.0));
    }
    table.game.reseed(table::Reseed { after: after.count(), seed: seed.0 });
    Ok(())
}

fn verify_undo(table: &mut Table, found: &Undo) -> Result<table::Undo, Failure> {
    let undo = if found.moves.0 == 0 {
        let mark = table::Undo { seat: callers_seat(table, found.seat)?, moves: 0 };
        table.game.note_undo(mark);
        mark
    } else {
        table.undo().map_err(|_| mismatch("type", "a move", "an undo with nothing to undo"))?
    };
    compare(&Undo::from(undo), found).map(|()| undo)
}

fn verify_end(table: &Table, found: &End, was_read: bool) -> Result<(), Failure> {
    match table.seat() {
        Some(seat) => Err(mismatch("type", format!("a move of {seat}"), "the end")),
        None if was_read => Err(mismatch("type", "an undo or nothing", "a second end")),
        None => compare(&End::new(&table.totals(), &table.winners()), found),
    }
}

fn verify_turn(table: &Table, found: Whole, what: &str) -> Result<(), Failure> {
    match table.seat() {
        None => Err(mismatch("type", "the end of the game", what)),
        Some(seat) if found != seat.into() => Err(mismatch("seat", seat.index(), found.0)),
        Some(_) => Ok(()),
    }
}

fn callers_seat(table: &Table, found: Whole) -> Result<Seat, Failure> {
    table
        .callers()
        .find(|&seat| found == seat.into())
        .ok_or_else(|| mismatch("seat", "a caller's seat", found.0))
}

/// Names the first field in which two objects of one type differ.
fn compare<T: PartialEq + Serialize>(expected: &T, found: &T) -> Result<(), Failure> {
    if expected == found {
        return Ok(());
    }
    let (expected, found) = (json(expected), json(found));
    let mut names = [&expected, &found]
        .into_iter()
        .filter_map(|value| value.as_object())
        .flat_map(|fields| fields.keys());
    // An editor may have parted the letters from their accents.
    let differs =
        |&name: &&String| expected[name].to_string().nfd().ne(found[name].to_string().nfd());
    names.find(differs).map_or(Ok(()), |name| {
        Err(mismatch(name, &expected[name], excerpt(&found[name].to_string())))
    })
}

fn json(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("wire types are JSON")
}
