//! Plays a log again, line by line, and holds each line against the seed and the rules.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{invalid, mismatch, unreadable};
use crate::Seat;
use crate::chance::GENERATOR;
use crate::json::{Object, Raw};
use crate::protocol::error::{Code, Failure};
use crate::protocol::event::Event;
use crate::protocol::log::{End, FirstHint, LATEST_LOG_FORMAT, LOG_FORMAT, Undo};
use crate::protocol::step::RecordedStep;
use crate::protocol::values::Whole;
use crate::protocol::viewpoint::Viewpoint;
use crate::protocol::wire::{AnyTable, Wire, either};
use crate::protocol::{dice, handle, words};
use crate::table::{self, Declined, Entry, Table};
use crate::text::excerpt;
use crate::words::Shelf;

/// A [`Line`](crate::protocol::log::Line) as it is read.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Recorded<'a> {
    Header(Header),
    Move(#[serde(borrow)] RecordedStep<'a>),
    Hint(FirstHint),
    Undo(Undo),
    End(End),
}

#[derive(Deserialize)]
#[serde(rename = "game", rename_all = "snake_case")]
pub(crate) enum Header {
    Dice(dice::Header),
    Words(Box<words::Header>),
}

impl<'a> Recorded<'a> {
    pub(super) fn read(object: Object<'a>) -> Result<Self, Failure> {
        let has = |field| object.peek(field).is_some();
        if !has("type") && (has("cmd") || has("event")) {
            return Err(invalid(if has("cmd") {
                "this is a command, not a line of a log; run a script as croupier < FILE"
            } else {
                "this is an event, not a line of a log; croupier --log-dir DIR writes logs"
            }));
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
    pub(super) table: AnyTable,
    /// The game is over and its `end` line was read.
    end_was_read: bool,
}

impl Verifier {
    pub(super) fn start(first: Recorded<'_>, shelf: &Shelf) -> Result<Self, Failure> {
        let table = match first {
            Recorded::Header(Header::Dice(header)) => header.into_table().map(AnyTable::Dice),
            Recorded::Header(Header::Words(header)) => {
                header.into_table(shelf).map(AnyTable::Words)
            }
            _ => return Err(invalid("a log begins with its header")),
        };
        let table = table.map_err(|failure| match failure.code {
            // The log may be sound; it is the engine that lacks something.
            Code::UnknownLexicon | Code::InvalidLexicon => failure,
            _ => invalid(failure.message),
        })?;
        Ok(Self { table, end_was_read: false })
    }

    /// Returns the event of the line, if it has one.
    pub(super) fn verify(
        &mut self,
        line: Recorded<'_>,
        view: Viewpoint,
    ) -> Result<Option<Event>, Failure> {
        let end_was_read = &mut self.end_was_read;
        either!(&mut self.table, table => match line {
            Recorded::Header(_) => Err(invalid("a second header; a log holds one game")),
            Recorded::Move(step) => {
                verify_move(table, &step).map(|()| Some(handle::last_move(table, view)))
            }
            Recorded::Hint(hint) => verify_hint(table, &hint).map(|()| Some(Event::State)),
            Recorded::Undo(undo) => {
                *end_was_read &= undo.moves.0 == 0;
                verify_undo(table, &undo).map(Some)
            }
            Recorded::End(end) => {
                verify_end(table, &end, std::mem::replace(end_was_read, true)).map(|()| None)
            }
        })
    }
}

fn verify_move<G: Wire>(table: &mut Table<G>, recorded: &RecordedStep<'_>) -> Result<(), Failure> {
    let (action, found) = table.game().read_step(recorded)?;
    verify_turn(table, recorded.seat, "a move")?;
    let step =
        table.apply(action).cloned().map_err(|declined| recorded.refused(declined.into()))?;
    compare(&table.game().step(&step, true).outcome, &found)
}

fn verify_hint<G: Wire>(table: &mut Table<G>, hint: &FirstHint) -> Result<(), Failure> {
    verify_turn(table, hint.seat, "a hint")?;
    callers_seat(table, hint.seat)?;
    table.take_hint()?;
    Ok(())
}

fn verify_undo<G: Wire>(table: &mut Table<G>, found: &Undo) -> Result<Event, Failure> {
    let undo = if found.moves.0 == 0 {
        let mark = table::Undo { seat: callers_seat(table, found.seat)?, moves: 0 };
        table.note_undo(mark);
        mark
    } else {
        table
            .undo()
            .map_err(|_: Declined<_>| mismatch("type", "a move", "an undo with nothing to undo"))?
    };
    compare(&Undo::from(undo), found)?;
    Ok(handle::undone(undo))
}

fn verify_end<G: Wire>(table: &Table<G>, found: &End, was_read: bool) -> Result<(), Failure> {
    if let Some(seat) = table.game().seat() {
        return Err(mismatch("type", format!("a move of {seat}"), "the end"));
    }
    match table.record().entries().last() {
        Some(Entry::End { totals, winners }) if !was_read => {
            compare(&End::new(totals, winners), found)
        }
        _ => Err(mismatch("type", "an undo or nothing", "a second end")),
    }
}

fn verify_turn<G: Wire>(table: &Table<G>, found: Whole, what: &str) -> Result<(), Failure> {
    match table.game().seat() {
        None => Err(mismatch("type", "the end of the game", what)),
        Some(seat) if found != seat.into() => Err(mismatch("seat", seat.index(), found.0)),
        Some(_) => Ok(()),
    }
}

fn callers_seat<G: Wire>(table: &Table<G>, found: Whole) -> Result<Seat, Failure> {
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
