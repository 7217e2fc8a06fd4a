//! Plays a log again, line by line, and holds each line against the seed and the rules.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::chance::GENERATOR;
use crate::json::{Object, Raw, ReadError};
use crate::protocol::dice::{DiceTable, RecordedStep, Seating, Step};
use crate::protocol::error::{Code, Failure};
use crate::protocol::event::Event;
use crate::protocol::handle;
use crate::protocol::log::{End, FirstHint, Header, LOG_FORMAT, Undo};
use crate::protocol::values::Whole;
use crate::table::{self, Declined, Entry};
use crate::text::excerpt;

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

impl<'a> Recorded<'a> {
    pub(super) fn read(object: Object<'a>) -> Result<Self, Failure> {
        if object.peek("type").is_none() && (object.peek("cmd").or(object.peek("event"))).is_some()
        {
            return Err(invalid("this is a command or an event, not a line of a log"));
        }
        // A later format may have other fields, so its number is the first thing to check.
        match object.peek("format").map(Raw::read::<Whole>) {
            Some(Ok(Whole(format))) if format != LOG_FORMAT => Err(invalid(format!(
                "the log has format {format}, and this version of Croupier reads format {LOG_FORMAT}"
            ))),
            _ => object.read_tagged("type", "kind of line").map_err(unreadable),
        }
    }
}

pub(crate) struct Verifier {
    pub(super) table: DiceTable,
    /// The game is over and its `end` line was read.
    end_was_read: bool,
}

impl Verifier {
    pub(super) fn start(first: Recorded<'_>) -> Result<(Self, Event), Failure> {
        let Recorded::Header(header) = first else {
            return Err(invalid("a log begins with its header"));
        };
        let Header { generator, rules, seed, players, position, script, .. } = header;
        if generator != GENERATOR {
            let generator = excerpt(&generator);
            return Err(invalid(format!(
                "unknown generator \"{generator}\"; expected \"{GENERATOR}\""
            )));
        }
        let seating =
            Seating { rules: rules.0, seed: seed.0, players: Some(players), position, script };
        let table = seating.into_table().map_err(|failure| invalid(failure.message))?;
        let event = handle::started(&table);
        Ok((Self { table, end_was_read: false }, event))
    }

    /// Returns the event of the line, if it has one.
    pub(super) fn verify(&mut self, line: Recorded<'_>) -> Result<Option<Event>, Failure> {
        match line {
            Recorded::Header(_) => Err(invalid("a second header; a log holds one game")),
            Recorded::Move(step) => self.verify_move(&step).map(Some),
            Recorded::Hint(hint) => self.verify_hint(&hint).map(|()| Some(Event::State)),
            Recorded::Undo(undo) => self.verify_undo(&undo).map(Some),
            Recorded::End(end) => self.verify_end(&end).map(|()| None),
        }
    }

    fn verify_move(&mut self, recorded: &RecordedStep<'_>) -> Result<Event, Failure> {
        let (action, found) = recorded.read().map_err(unreadable)?;
        self.verify_turn(found.seat, "a move")?;
        let expected = match self.table.apply(action) {
            Ok(step) => Step::from(step),
            Err(declined) => {
                let found =
                    format!("{} ({})", json(&found.action), Failure::from(declined).message);
                return Err(mismatch("move", "a legal move", found));
            }
        };
        compare(&expected.outcome, &found.outcome)?;
        Ok(Event::of_move(vec![expected]))
    }

    fn verify_hint(&mut self, hint: &FirstHint) -> Result<(), Failure> {
        self.verify_turn(hint.seat, "a hint")?;
        self.callers_seat(hint.seat)?;
        self.table.take_hint()?;
        Ok(())
    }

    fn verify_undo(&mut self, found: &Undo) -> Result<Event, Failure> {
        let undo = if found.moves.0 == 0 {
            let mark = table::Undo { seat: self.callers_seat(found.seat)?, moves: 0 };
            self.table.note_undo(mark);
            mark
        } else {
            self.end_was_read = false;
            self.table.undo().map_err(|_: Declined<_>| {
                mismatch("type", "a move", "an undo with nothing to undo")
            })?
        };
        compare(&Undo::from(undo), found)?;
        Ok(handle::undone(undo))
    }

    fn verify_end(&mut self, found: &End) -> Result<(), Failure> {
        if let Some(seat) = self.table.game().seat() {
            return Err(mismatch("type", format!("a move of {seat}"), "the end"));
        }
        match self.table.record().entries().last() {
            Some(Entry::End { totals, winners })
                if !std::mem::replace(&mut self.end_was_read, true) =>
            {
                compare(&End::new(totals, winners), found)
            }
            _ => Err(mismatch("type", "an undo or nothing", "a second end")),
        }
    }

    fn verify_turn(&self, found: Whole, what: &str) -> Result<(), Failure> {
        match self.table.game().seat() {
            None => Err(mismatch("type", "the end of the game", what)),
            Some(seat) if found != seat.into() => Err(mismatch("seat", seat.index(), found.0)),
            Some(_) => Ok(()),
        }
    }

    fn callers_seat(&self, found: Whole) -> Result<Seat, Failure> {
        let players = self.table.players();
        Seat::first(players.len())
            .find(|&seat| found == seat.into() && players[seat.index()].bot.is_none())
            .ok_or_else(|| mismatch("seat", "a caller's seat", found.0))
    }
}

/// Names the first field in which two objects of one type differ.
fn compare<T: PartialEq + Serialize>(expected: &T, found: &T) -> Result<(), Failure> {
    if expected == found {
        return Ok(());
    }
    let (expected, found) = (json(expected), json(found));
    let mut fields = expected.as_object().into_iter().flatten();
    let (name, value) = fields
        .find(|&(name, value)| found[name] != *value)
        .expect("unequal values of one shape differ in a field");
    Err(mismatch(name, value, excerpt(&found[name].to_string())))
}

fn json(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("wire types are JSON")
}

fn mismatch(field: &str, expected: impl Display, found: impl Display) -> Failure {
    Failure::new(Code::LogMismatch, format!("{field}: expected {expected}, found {found}"))
}

pub(super) fn invalid(message: impl Into<String>) -> Failure {
    Failure::new(Code::InvalidLog, message)
}

pub(super) fn unreadable(error: ReadError) -> Failure {
    invalid(error.to_string())
}
