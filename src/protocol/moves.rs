//! The commands that make a move.

use super::command::Command;
use super::error::{Code, Failure};
use super::event::{Event, Preview};
use super::hint::MoveCommand;
use super::request::Envelope;
use super::{wire, words};
use crate::dice::general::Move as DiceMove;
use crate::host::{Error, GameTable, Move, Table};
use crate::words::Move as WordMove;

/// Carries out a caller's move.
pub(super) fn play(
    table: &mut Table,
    command: Command<'_>,
    envelope: &Envelope<'_>,
) -> Result<Event, Failure> {
    // Where the rules refuse a move, this field of the command is at fault.
    let (action, field): (Move, _) = match (command, &table.game) {
        (Command::Roll(roll), GameTable::Dice(own)) => {
            let field = roll.field();
            (roll.translate(own)?.into(), field)
        }
        (Command::Score(score), GameTable::Dice(own)) => {
            (score.translate(own.game().rules())?.into(), "row")
        }
        (Command::Place(place), GameTable::Words(own)) => {
            let is_preview = place.is_preview();
            let (action, score) = place.judge(own)?;
            if is_preview {
                let action = MoveCommand::new(action.into(), table, envelope.table.as_deref());
                return Ok(Event::Preview(Preview::new(action, &score)));
            }
            (action.into(), "word")
        }
        (Command::Exchange { letters }, GameTable::Words(own)) => {
            (words::exchange(own, &letters)?.into(), "letters")
        }
        (Command::Pass, GameTable::Words(_)) => (WordMove::Pass.into(), ""),
        (Command::Challenge, GameTable::Words(_)) => (WordMove::Challenge.into(), ""),
        (command, _) if command.is_move() => return Err(Error::WrongGame(table.kind()).into()),
        _ => {
            return Err(
                Failure::new(Code::UnknownCommand, "this command is no move").in_field("cmd")
            );
        }
    };
    let steps =
        table.play(action).map_err(Failure::from).map_err(|failure| match failure.code {
            Code::AllHeld | Code::NotShowing | Code::MissingTile | Code::NoTiles => {
                failure.in_field(field)
            }
            Code::InvalidValue if matches!(action, Move::Dice(DiceMove::Write { .. })) => {
                failure.or_in_field("points")
            }
            Code::InvalidValue => failure.or_in_field("dice"),
            _ => failure,
        })?;
    Ok(Event::of_move(wire::steps(steps, envelope.view)))
}
