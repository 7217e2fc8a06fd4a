//! Ranked games: what goes into the high scores, and what comes out.

use schemars::JsonSchema;
use serde::Serialize;

use super::error::{Code, Failure};
use super::event::Event;
use super::request::check_name;
use super::values::{GameKind, Named, Whole};
use super::wire::{AnyTable, either};
use crate::Seat;
use crate::dice::Rules;
use crate::game::Game;
use crate::table::Table;
use crate::words::Shelf;

/// Somewhere to keep the results of ranked games. An error is a message for the user.
pub(crate) trait ScoreStore: Send {
    /// Keeps a game, unless it has it already. Returns each seat's place among the ten best.
    fn record(
        &self,
        key: &GameKey<'_>,
        seats: &[SeatResult<'_>],
    ) -> Result<Vec<Option<u32>>, String>;

    fn rename(&self, key: &GameKey<'_>, seat: usize, name: &str) -> Result<(), String>;

    fn high_scores(&self, game: GameKind, rules: &str) -> Result<Vec<HighScore>, String>;

    fn players(&self) -> Result<Vec<PlayerRecord>, String>;

    /// The limits of the imported computer of this name, if there is one.
    fn handicap(&self, name: &str) -> Result<Option<StoredHandicap>, String>;
}

/// Tells ranked games apart, since the engine picks their seeds.
pub(crate) struct GameKey<'a> {
    pub(crate) game: GameKind,
    pub(crate) rules: &'a str,
    pub(crate) seed: u64,
}

pub(crate) struct SeatResult<'a> {
    pub(crate) name: &'a str,
    pub(crate) total: i64,
    pub(crate) is_computer: bool,
    pub(crate) is_assisted: bool,
    pub(crate) has_won: bool,
}

/// One of the ten best totals.
#[derive(Serialize, JsonSchema)]
pub(crate) struct HighScore {
    /// The place, from 1.
    pub(crate) rank: u32,
    /// The player.
    pub(crate) name: String,
    /// The total.
    pub(crate) total: i64,
    /// The local day on which the game ended, such as `2026-12-25`.
    pub(crate) date: String,
}

/// One player's ranked games under one rule set, without those in which they had help.
#[derive(Serialize, JsonSchema)]
pub(crate) struct PlayerRecord {
    /// The player.
    pub(crate) name: String,
    /// Whether a computer plays under this name.
    pub(crate) computer: bool,
    /// The game.
    pub(crate) game: Named<GameKind>,
    /// The rule set or config. `null` for an imported player with no game here yet.
    pub(crate) rules: Option<String>,
    /// The games played.
    pub(crate) games: u32,
    /// The games won against others, shared wins included.
    pub(crate) wins: u32,
    /// The mean total, to two decimals.
    pub(crate) mean: Option<f64>,
    /// The best total.
    pub(crate) best: Option<i64>,
    /// Sakreble's rating over all the player's word games, to two decimals. `null` for dice.
    pub(crate) rating: Option<f64>,
    /// The handicap of a computer that was imported from Sakreble, as `new_game` takes it.
    pub(crate) handicap: Option<StoredHandicap>,
}

/// The limits of an imported computer player.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[schemars(rename = "Handicap")]
pub(crate) struct StoredHandicap {
    /// The shortest word that it lays.
    pub(crate) min_len: u32,
    /// The longest word that it lays.
    pub(crate) max_len: u32,
    /// The points that a play must earn for it to spend a blank.
    pub(crate) profitability: u32,
}

/// What a caller's seat earned in a ranked game.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct Rank {
    /// The seat.
    pub(crate) seat: Whole,
    /// Its place among the ten best, or `null` if it has none.
    pub(crate) rank: Option<u32>,
    /// Whether its result was stored.
    pub(crate) stored: bool,
    /// Why it was not stored, or `null`.
    pub(crate) reason: Option<String>,
}

/// An engine's store, if it has one.
#[derive(Default)]
pub(crate) struct Scores(pub(crate) Option<Box<dyn ScoreStore>>);

impl Scores {
    pub(crate) fn store(&self) -> Result<&dyn ScoreStore, String> {
        self.0.as_deref().ok_or_else(|| "this engine has no file of scores".into())
    }

    /// Stores a ranked game that is over. Any other gives `None`.
    pub(crate) fn enter(&self, any: &AnyTable) -> Option<Vec<Rank>> {
        let seats = either!(any, table => results_of(table))?;
        let counts = |seat: &SeatResult<'_>| !seat.is_computer && !seat.is_assisted;
        let ranks = match seats.iter().any(counts) {
            true => self.store().and_then(|store| store.record(&key_of(any), &seats)),
            false => Ok(Vec::new()),
        };
        let callers =
            Seat::first(seats.len()).zip(&seats).filter(|(_, result)| !result.is_computer);
        let rank = |(seat, result): (Seat, &SeatResult<'_>)| {
            let reason = if result.is_assisted {
                Some("this seat had a hint or an undo".into())
            } else {
                ranks.clone().err()
            };
            let rank = ranks.as_ref().ok().and_then(|ranks| *ranks.get(seat.index())?);
            Rank { seat: seat.into(), rank, stored: reason.is_none(), reason }
        };
        Some(callers.map(rank).collect())
    }

    pub(crate) fn name(
        &self,
        table: &AnyTable,
        ranks: &[Rank],
        seat: Whole,
        name: &str,
    ) -> Result<Event, Failure> {
        check_name(name, "name")?;
        if !ranks.iter().any(|rank| rank.seat == seat && rank.stored) {
            let message =
                format!("seat {} has no stored score from a ranked game at this table", seat.0);
            return Err(Failure::new(Code::NoScore, message).in_field("seat"));
        }
        let key = key_of(table);
        self.store()
            .and_then(|store| store.rename(&key, seat.count(), name))
            .map_err(unavailable)?;
        self.entries(key.game, key.rules.into())
    }

    /// What the command leaves out comes from the table's game, or else is the default.
    pub(super) fn list(
        &self,
        game: Option<GameKind>,
        rules: Option<String>,
        table: Option<&AnyTable>,
        shelf: &Shelf,
    ) -> Result<Event, Failure> {
        let at_table =
            table.map(AnyTable::names).filter(|(own, _)| game.is_none_or(|game| game == *own));
        let game = game.or(at_table.map(|(game, _)| game)).unwrap_or(GameKind::Dice);
        let rules = rules.or(at_table.map(|(_, rules)| rules.into()));
        let rules = match game {
            GameKind::Dice => Named::<Rules>::or_default(rules.as_deref())
                .map_err(|why| Failure::new(Code::UnknownRules, why).in_field("rules"))?
                .name()
                .into(),
            // Scores outlast the flag that brought their config.
            GameKind::Words => rules.unwrap_or_else(|| shelf.config_names()[0].into()),
        };
        self.entries(game, rules)
    }

    pub(super) fn players(&self) -> Result<Event, Failure> {
        Ok(Event::Players {
            players: self.store().and_then(ScoreStore::players).map_err(unavailable)?,
        })
    }

    fn entries(&self, game: GameKind, rules: String) -> Result<Event, Failure> {
        let entries =
            self.store().and_then(|store| store.high_scores(game, &rules)).map_err(unavailable)?;
        Ok(Event::HighScores { game: Named(game), rules, entries })
    }
}

fn key_of(any: &AnyTable) -> GameKey<'_> {
    let (game, rules) = any.names();
    GameKey { game, rules, seed: either!(any, table => table.game().seed()) }
}

fn results_of<G: Game>(table: &Table<G>) -> Option<Vec<SeatResult<'_>>> {
    if !table.ranked || table.game().seat().is_some() {
        return None;
    }
    let (totals, winners) = (table.game().totals(), table.game().winners());
    let seats = Seat::first(totals.len()).zip(table.players());
    let results = seats.map(|(seat, player)| SeatResult {
        name: &player.name,
        total: totals[seat.index()],
        is_computer: player.bot.is_some(),
        is_assisted: player.is_assisted(),
        has_won: totals.len() > 1 && winners.contains(&seat),
    });
    Some(results.collect())
}

fn unavailable(why: String) -> Failure {
    Failure::new(Code::ScoresUnavailable, why)
}
