//! What a run reports. `docs/arena.md` describes each field.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::external::Cause;

pub(crate) type Interval = Option<[f64; 2]>;

#[derive(Serialize)]
pub(crate) struct Report<F> {
    pub(crate) game: String,
    pub(crate) rules: String,
    pub(crate) seed: String,
    pub(crate) seats: usize,
    #[serde(flatten)]
    pub(crate) figures: F,
}

#[derive(Serialize)]
pub(crate) struct Simulated {
    pub(crate) bot: Option<String>,
    pub(crate) games: u64,
    pub(crate) mean: Option<f64>,
    pub(crate) interval: Interval,
    pub(crate) optimal: Option<f64>,
    pub(crate) sd: Option<f64>,
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
    pub(crate) percentiles: BTreeMap<u64, Option<i64>>,
    pub(crate) histogram: Vec<Bar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bonus_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kiriki_rate: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub(crate) rows: Vec<(String, f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mean_extra: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub(crate) moves: Vec<(String, f64)>,
}

#[derive(Serialize)]
pub(crate) struct Bar {
    pub(crate) from: Option<i64>,
    pub(crate) to: Option<i64>,
    pub(crate) count: u64,
}

#[derive(Serialize)]
pub(crate) struct Contested {
    pub(crate) games: u64,
    pub(crate) complete: bool,
    pub(crate) optimal: Option<f64>,
    pub(crate) players: Vec<PlayerFigures>,
    pub(crate) pairs: Vec<PairFigures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sprt: Option<SprtFigures>,
}

#[derive(Serialize)]
pub(crate) struct PlayerFigures {
    pub(crate) name: String,
    pub(crate) player: String,
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) ties: u64,
    pub(crate) forfeits: u64,
    pub(crate) win_rate: Option<f64>,
    pub(crate) win_rate_interval: Interval,
    pub(crate) elo: Option<f64>,
    pub(crate) elo_interval: Option<[Option<f64>; 2]>,
    pub(crate) mean: Option<f64>,
    pub(crate) mean_interval: Interval,
    pub(crate) points_lost: Option<f64>,
    pub(crate) luck_free_mean: Option<f64>,
    pub(crate) luck_free_interval: Interval,
    pub(crate) forfeit_causes: BTreeMap<Cause, u64>,
    pub(crate) first_forfeit: Option<String>,
    pub(crate) rank: usize,
    pub(crate) rating: Option<f64>,
    pub(crate) rating_interval: Interval,
    pub(crate) disqualified: Option<Disqualification>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) move_ms: Option<MoveTimes>,
}

/// What became of a disqualified player's games.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Disqualification {
    pub(crate) annulled: u64,
    pub(crate) unplayed: u64,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct MoveTimes {
    pub(crate) mean: f64,
    pub(crate) max: f64,
}

#[derive(Serialize)]
pub(crate) struct PairFigures {
    pub(crate) players: [String; 2],
    pub(crate) games: u64,
    /// The first player's.
    pub(crate) win_rate: Option<f64>,
    pub(crate) win_rate_interval: Interval,
    pub(crate) annulled: bool,
}

#[derive(Serialize)]
pub(crate) struct SprtFigures {
    pub(crate) elo: [f64; 2],
    pub(crate) llr: f64,
    pub(crate) bound: f64,
    pub(crate) accepted: Option<f64>,
}

fn as_object<S: Serializer>(means: &[(String, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(means.iter().map(|(name, mean)| (name, mean)))
}
