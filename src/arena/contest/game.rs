//! One set of a match, game by game.

use std::io;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::{Contest, Fixture};
use crate::arena::external::{Cause, ExternalBot, Fault};
use crate::arena::times::Times;
use crate::game::to_ticks;
use crate::host::{Question, Scope, Table};

/// For each player that is a program, its process.
pub(super) type Team<'a> = Vec<Option<ExternalBot<'a>>>;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SetResult {
    pub(crate) results: Vec<GameResult>,
    /// By seat of the first game, if any player was timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) times: Vec<Times>,
    /// Each game's, if they are wanted.
    #[serde(skip)]
    pub(crate) logs: Vec<Vec<u8>>,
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

impl SetResult {
    pub(super) fn has_forfeit(&self) -> bool {
        self.results.iter().any(|result| matches!(result, GameResult::Forfeited { .. }))
    }

    /// How many of its games it takes for a player to use up its `lives`, if one does.
    pub(super) fn cut(&self, fixture: &Fixture, lives: &[u64]) -> Option<usize> {
        let mut lives = lives.to_vec();
        let is_last = |(game, result): (usize, &GameResult)| {
            let GameResult::Forfeited { seat, .. } = result else { return false };
            let own = &mut lives[fixture.member_at(game, seat % fixture.players.len())];
            *own = own.saturating_sub(1);
            *own == 0
        };
        self.results.iter().enumerate().position(is_last).map(|game| game + 1)
    }

    pub(super) fn truncate(&mut self, games: usize) {
        self.results.truncate(games);
        self.logs.truncate(games);
    }
}

impl Contest<'_> {
    /// It ends early if a player uses up its `lives`. `None` once the match is stopped.
    pub(super) fn play_set(
        &self,
        fixture: &Fixture,
        team: &mut Team<'_>,
        lives: &[u64],
    ) -> io::Result<Option<SetResult>> {
        let mut set = SetResult::default();
        set.times.resize(fixture.players.len(), Times::default());
        for game in 0..fixture.len() {
            let played = self.play_game(fixture, game, team, &mut set.times)?;
            let Some((table, result)) = played else { return Ok(None) };
            set.results.push(result);
            set.logs.extend(self.keeps_logs.then(|| table.log()));
            if set.cut(fixture, lives).is_some() {
                break;
            }
        }
        if set.times.iter().all(|times| times.figures().is_none()) {
            set.times.clear();
        }
        Ok(Some(set))
    }

    fn play_game(
        &self,
        fixture: &Fixture,
        game: usize,
        team: &mut Team<'_>,
        times: &mut [Times],
    ) -> io::Result<Option<(Table, GameResult)>> {
        let player_at = |seat| fixture.players[fixture.member_at(game, seat)];
        let entrant = |seat| {
            let entry = &self.entries[player_at(seat)];
            (entry.name.as_str(), entry.program.is_none().then_some(entry.player.as_str()))
        };
        let entrants: Vec<_> = (0..fixture.players.len()).map(entrant).collect();
        let mut table =
            self.venue.table(fixture.seed, &entrants).expect("the players were checked");
        let name = fixture.name(game, '-');
        let result = loop {
            if self.stop.is_set() {
                return Ok(None);
            }
            let Some(seat) = table.seat() else {
                break self.finished(&table);
            };
            let times = &mut times[fixture.member_at(game, seat.index())];
            let Some(bot) = &mut team[player_at(seat.index())] else {
                let began = self.times_computers.then(Instant::now);
                if table.step().is_err() {
                    return Ok(None);
                }
                began.inspect(|began| times.add(began.elapsed()));
                continue;
            };
            if let Err(Fault { cause, message, .. }) = bot.make_move(&mut table, &name, times)?
                && !self.stop.is_set()
            {
                let (game, player) = (fixture.name(game, ' '), entrants[seat.index()].0);
                (self.tell_forfeit)(&format!("{game}: {player} forfeits: {message}"));
                table.forfeit(seat, cause.name(), &message).map_err(io::Error::other)?;
                break GameResult::Forfeited { seat: seat.index(), cause, message };
            }
        };
        for &player in &fixture.players {
            team[player].iter_mut().for_each(|bot| bot.end_game(&table, &name));
        }
        Ok(Some((table, result)))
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
