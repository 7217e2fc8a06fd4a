//! The commands that make a move.

use super::command::Command;
use super::error::{Code, Failure};
use super::event::{Event, Preview};
use super::hint::MoveCommand;
use super::request::Envelope;
use super::{wire, words};
use crate::dice::general::Move as DiceMove;
use crate::host::{Error, GameTable, Steps, Table};
use crate::words::Move as WordMove;

/// Carries out a caller's move. With a clock, any `measured_ms` count in place of the time that it gives.
pub(super) fn play(
    table: &mut Table,
    command: Command<'_>,
    envelope: &Envelope<'_>,
    measured_ms: Option<u32>,
) -> Result<Event, Failure> {
    let event = |steps: Steps<'_>| Event::of_move(wire::steps(steps, envelope.view));
    let (action, mut details) = match (command, &table.game) {
        (Command::Roll(roll), GameTable::Dice(own)) => {
            let (field, action) = (roll.field(), roll.translate(own)?);
            return play_dice(table, action, field).map(event);
        }
        (Command::Score(score), GameTable::Dice(own)) => {
            let action = score.translate(own.game().rules())?;
            return play_dice(table, action, "row").map(event);
        }
        (Command::Place(place), GameTable::Words(own, _)) => {
            let (is_preview, details) = (place.is_preview(), place.details());
            let (placement, score) =
                place.judge(own.game(), &own.callers_view().map_err(Error::from)?)?;
            let action = WordMove::Place(placement);
            if is_preview {
                let action = MoveCommand::new(action.into(), table, envelope.table.as_deref());
                let notation = own.game().config().notation(&placement);
                return Ok(Event::Preview(Preview::new(action, &score, notation).into()));
            }
            (action, details)
        }
        (Command::Exchange(exchange), GameTable::Words(own, _)) => {
            own.check_callers_turn().map_err(Error::from)?;
            exchange.translate(own.game())?
        }
        (Command::Pass(pass), GameTable::Words(..)) => pass.translate(),
        (Command::Challenge(challenge), GameTable::Words(..)) => challenge.translate(),
        (Command::Rack(rack), GameTable::Words(own, _)) => rack.translate(table, own)?,
        (command, _) if command.is_move() => return Err(Error::WrongGame(table.kind()).into()),
        _ => {
            return Err(
                Failure::new(Code::UnknownCommand, "this command is no move").in_field("cmd")
            );
        }
    };
    if table.words().is_some_and(|game| game.setup().clock_ms.is_some()) {
        details.elapsed_ms = measured_ms.or(details.elapsed_ms);
    }
    table.play_with(action, details).map(event).map_err(|why| words::refused(why, action, details))
}

/// Where the rules refuse the move, this `field` of its command is at fault.
fn play_dice<'a>(
    table: &'a mut Table,
    action: DiceMove,
    field: &str,
) -> Result<Steps<'a>, Failure> {
    table.play(action).map_err(Failure::from).map_err(|failure| match failure.code {
        Code::AllHeld | Code::NotShowing => failure.in_field(field),
        Code::InvalidValue if matches!(action, DiceMove::Write { .. }) => {
            failure.or_in_field("points")
        }
        Code::InvalidValue => failure.or_in_field("dice"),
        _ => failure,
    })
}
