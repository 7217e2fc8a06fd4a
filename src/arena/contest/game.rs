//! One game of a match.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Contest, Schedule, names_of};
use crate::Seat;
use crate::arena::external::{Cause, ExternalBot, Fault};
use crate::game::to_ticks;
use crate::host::{Question, Scope, Table};
use crate::protocol::outside::{obey, prompt};

pub(crate) struct PlayedGame {
    pub(crate) number: u64,
    pub(crate) result: GameResult,
    pub(crate) log: Option<Vec<u8>>,
}

/// Lists are by seat.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameResult {
    Finished {
        totals: Vec<i64>,
        /// The expected points given away, in ticks, in a solved game.
        losses: Option<Vec<i64>>,
    },
    Forfeited {
        seat: usize,
        cause: Cause,
        message: String,
    },
}

impl Contest<'_> {
    /// `None` once the match is stopped.
    pub(super) fn play_game(
        &self,
        number: u64,
        team: &mut [Option<ExternalBot<'_>>],
    ) -> io::Result<Option<PlayedGame>> {
        let (schedule, names) = (Schedule::of(self.run), names_of(&self.run.players));
        let seating = schedule.seating(number);
        let entrant = |&player: &usize| {
            (
                names[player].as_str(),
                team[player].is_none().then(|| self.run.players[player].as_str()),
            )
        };
        let entrants: Vec<_> = seating.iter().map(entrant).collect();
        let mut table = self
            .venue
            .table(schedule.seed_of(number), &entrants)
            .expect("the players were checked");
        let result = loop {
            if self.stop.is_set() {
                return Ok(None);
            }
            let Some(seat) = table.seat() else {
                break self.finished(&table);
            };
            let Some(bot) = &mut team[seating[seat.index()]] else {
                if table.step().is_err() {
                    return Ok(None);
                }
                continue;
            };
            if let Err(Fault { cause, message }) = ask(bot, &mut table, number, seat)? {
                bot.dismiss();
                if !self.stop.is_set() {
                    let name = &names[seating[seat.index()]];
                    (self.tell_forfeit)(&format!("game {number}: {name} forfeits: {message}"));
                    break GameResult::Forfeited { seat: seat.index(), cause, message };
                }
            }
        };
        Ok(Some(PlayedGame { number, result, log: self.keeps_logs.then(|| table.log()) }))
    }

    fn finished(&self, table: &Table) -> GameResult {
        let review = self
            .run
            .optimal
            .and_then(|_| table.review_of(Scope::Figures, Question::default()).ok());
        let losses =
            review.map(|own| own.players.iter().map(|player| to_ticks(player.loss)).collect());
        GameResult::Finished { totals: table.totals(), losses }
    }
}

fn ask(
    bot: &mut ExternalBot<'_>,
    table: &mut Table,
    number: u64,
    seat: Seat,
) -> io::Result<Result<(), Fault>> {
    let answer = bot.ask(prompt(table, &format!("game-{number}"), seat))?;
    Ok(answer.and_then(|(answer, elapsed)| {
        obey(table, &answer, elapsed).map_err(|why| {
            Fault::at_line(Cause::IllegalMove, &format!("made an illegal move ({why})"), &answer)
        })
    }))
}
