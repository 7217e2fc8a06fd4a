//! High scores, players' records and ranks.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::AnyRules;
use super::error::Failure;
use super::values::{Named, Whole};
use crate::host::{self, Error, GameKind, Resources, Scores, Table};

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct HighScores {
    /// The game.
    game: Named<GameKind>,
    /// The rule set or config.
    rules: String,
    /// Up to ten, from the best. Of equal totals the earlier comes first.
    entries: Vec<HighScore>,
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

/// What the command leaves out comes from the table's game, or else is the default.
pub(super) fn list(
    game: Option<Named<GameKind>>,
    rules: Option<AnyRules>,
    table: Option<&Table>,
    resources: &Resources,
) -> Result<HighScores, Failure> {
    let game = game.map(|named| named.0).or(table.map(Table::kind)).unwrap_or(GameKind::Dice);
    let (name, board) = match (game, &rules) {
        (GameKind::Dice, _) => {
            match (AnyRules::find_at(rules.as_ref(), table, resources), &rules) {
                (Ok(own), _) => (own.name().into(), own.full_name()),
                // Scores outlast the rule file that they were played with.
                (Err(failure), Some(AnyRules::Name(name))) => {
                    (name.clone(), resources.scores().dice_board(name)?.ok_or(failure)?)
                }
                (Err(failure), _) => return Err(failure),
            }
        }
        // The same goes for a config.
        (GameKind::Words, rules) => {
            let at_table = table.filter(|table| table.kind() == game).map(Table::rules);
            let name = rules.as_ref().map(AnyRules::name).transpose()?.or(at_table);
            let name = name.unwrap_or_else(|| resources.rule_names(game)[0]);
            (name.into(), name.into())
        }
    };
    let entries =
        resources.scores().high_scores(game, &board)?.into_iter().map(Into::into).collect();
    Ok(HighScores { game: Named(game), rules: name, entries })
}

pub(crate) fn players(scores: &Scores) -> Result<Vec<PlayerRecord>, Error> {
    let record = |own: host::PlayerRecord| PlayerRecord {
        name: own.name,
        computer: own.computer,
        game: Named(own.game),
        rules: own.rules,
        games: own.games,
        wins: own.wins,
        mean: own.mean,
        best: own.best,
        rating: own.rating,
        handicap: own.handicap.map(|own| StoredHandicap {
            min_len: own.min_len as u32,
            max_len: own.max_len as u32,
            profitability: own.profitability,
        }),
    };
    Ok(scores.players()?.into_iter().map(record).collect())
}

impl From<host::HighScore> for HighScore {
    fn from(host::HighScore { rank, name, total, date }: host::HighScore) -> Self {
        Self { rank, name, total, date }
    }
}

impl From<&host::Rank> for Rank {
    fn from(host::Rank { seat, place }: &host::Rank) -> Self {
        let (rank, reason) = (place.clone().ok().flatten(), place.clone().err());
        Self { seat: (*seat).into(), rank, stored: place.is_ok(), reason }
    }
}
