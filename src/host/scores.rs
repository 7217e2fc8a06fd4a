//! Ranked games: what goes into the high scores, and what comes out.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::error::check_name;
use super::{Error, GameKind, Resources, Table};
use crate::Seat;
use crate::words::Handicap;

/// Somewhere to keep the results of ranked games. An error is a message for the user.
pub(crate) trait ScoreStore: Send {
    /// Keeps a game, unless it has it already. Returns each seat's place among the ten best.
    fn record(
        &self,
        key: &GameKey<'_>,
        seats: &[SeatResult<'_>],
    ) -> Result<Vec<Option<u32>>, String>;

    fn rename(&self, key: &GameKey<'_>, seat: usize, name: &str) -> Result<(), String>;

    /// Each game and rule set that has been played.
    fn boards(&self) -> Result<Vec<(GameKind, String)>, String>;

    fn high_scores(&self, game: GameKind, rules: &str) -> Result<Vec<HighScore>, String>;

    fn players(&self) -> Result<Vec<PlayerRecord>, String>;

    /// The limits of the imported computer of this name, if there is one.
    fn handicap(&self, name: &str) -> Result<Option<Handicap>, String>;
}

/// Tells ranked games apart, since the host picks their seeds.
pub(crate) struct GameKey<'a> {
    pub(crate) game: GameKind,
    pub(crate) rules: Cow<'a, str>,
    pub(crate) seed: u64,
}

pub(crate) struct SeatResult<'a> {
    pub(crate) name: &'a str,
    pub(crate) total: i64,
    pub(crate) is_computer: bool,
    pub(crate) is_assisted: bool,
    pub(crate) has_won: bool,
    pub(crate) has_resigned: bool,
}

/// One of the ten best totals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HighScore {
    /// The place, from 1.
    pub rank: u32,
    /// The player.
    pub name: String,
    /// The total.
    pub total: i64,
    /// The local day on which the game ended, such as `2026-12-25`.
    pub date: String,
}

/// One player's ranked games under one rule set, without those in which they had help.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerRecord {
    /// The player.
    pub name: String,
    /// Whether a computer plays under this name.
    pub computer: bool,
    /// The game.
    pub game: GameKind,
    /// The rule set or config. `None` for an imported player with no game here yet.
    pub rules: Option<String>,
    /// The games played.
    pub games: u32,
    /// The games won against others, shared wins included.
    pub wins: u32,
    /// The mean total, to two decimals.
    pub mean: Option<f64>,
    /// The best total.
    pub best: Option<i64>,
    /// Sakreble's rating over all the player's word games, to two decimals.
    pub rating: Option<f64>,
    pub(crate) handicap: Option<Handicap>,
}

/// What a caller's seat earned in a ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rank {
    /// The seat.
    pub seat: Seat,
    /// Its place among the ten best, if it has one. Or why its result was not stored.
    pub place: Result<Option<u32>, String>,
}

/// The results of ranked games. Clones share them, and the default keeps none.
#[derive(Clone, Default)]
pub struct Scores(Option<Arc<Mutex<dyn ScoreStore>>>);

/// What a ranked table has beside its game.
#[derive(Clone)]
pub(super) struct Ranking {
    scores: Scores,
    pub(super) ranks: Option<Vec<Rank>>,
}

impl Scores {
    pub(crate) fn new(store: impl ScoreStore + 'static) -> Self {
        Self(Some(Arc::new(Mutex::new(store))))
    }

    /// The ten best totals under a rule set or config. Of equal ones the earlier comes first.
    ///
    /// A dice rule set that is not built in goes by its name, `#` and a hash of its rules, as in a
    /// [`PlayerRecord`].
    ///
    /// # Errors
    ///
    /// If the scores cannot be read.
    pub fn high_scores(&self, game: GameKind, rules: &str) -> Result<Vec<HighScore>, Error> {
        self.with(|store| store.high_scores(game, rules))
    }

    /// A record for each name and each rule set that it has played.
    ///
    /// # Errors
    ///
    /// If the scores cannot be read.
    pub fn players(&self) -> Result<Vec<PlayerRecord>, Error> {
        self.with(|store| store.players())
    }

    /// The full name of the only dice rule set of this name, or this full name, that has scores.
    pub(crate) fn dice_board(&self, name: &str) -> Result<Option<String>, Error> {
        let boards = self.with(|store| store.boards()).unwrap_or_default().into_iter();
        let named = boards
            .filter(|(game, board)| *game == GameKind::Dice && Self::is_board_of(board, name));
        match &named.map(|(_, board)| board).collect::<Vec<_>>()[..] {
            several @ [_, _, ..] => Err(Error::UnknownRules(format!(
                "several rule sets of this name have scores; give one of: {}",
                crate::text::join(several)
            ))),
            one => Ok(one.first().cloned()),
        }
    }

    /// Whether `name` is this full name, or its part before the hash.
    pub(crate) fn is_board_of(board: &str, name: &str) -> bool {
        board.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('#'))
    }

    pub(crate) fn with<T>(
        &self,
        work: impl FnOnce(&dyn ScoreStore) -> Result<T, String>,
    ) -> Result<T, Error> {
        let store = self.0.as_ref().ok_or_else(|| "this engine has no file of scores".into());
        let done = store.and_then(|own| work(&*own.lock().unwrap_or_else(PoisonError::into_inner)));
        done.map_err(Error::ScoresUnavailable)
    }
}

impl fmt::Debug for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scores").finish_non_exhaustive()
    }
}

impl Table {
    /// Renames the entry that a seat has earned in this ranked game.
    ///
    /// # Errors
    ///
    /// If it has earned none, the name is too long, or the scores cannot be written.
    pub fn name_score(&self, seat: usize, name: &str) -> Result<(), Error> {
        check_name(name)?;
        let is_stored = |rank: &Rank| rank.seat.index() == seat && rank.place.is_ok();
        let ranking = self.ranking.as_ref().filter(|own| own.ranks.iter().flatten().any(is_stored));
        ranking
            .ok_or(Error::NoScore(seat))?
            .scores
            .with(|store| store.rename(&self.key(), seat, name))
    }

    /// Makes the game count for the high scores from now on.
    pub(crate) fn rank_with(&mut self, resources: &Resources) {
        self.game.options_mut().ranked = true;
        self.ranking = Some(Ranking { scores: resources.scores().clone(), ranks: None }.into());
        self.enter_scores();
    }

    /// Stores a ranked game that has just ended.
    pub(super) fn enter_scores(&mut self) {
        let is_over =
            |ranking: &mut Box<Ranking>| ranking.ranks.is_none() && self.game.seat().is_none();
        let Some(mut ranking) = self.ranking.take_if(is_over) else { return };
        let seats = self.results();
        let places = match seats.iter().any(|seat| !seat.is_computer && !seat.is_assisted) {
            true => ranking.scores.with(|store| store.record(&self.key(), &seats)),
            false => Ok(Vec::new()),
        };
        let rank = |seat: Seat| {
            let place = match &places {
                _ if seats[seat.index()].is_assisted => {
                    Err("this seat had a hint or an undo".into())
                }
                Ok(places) => Ok(places.get(seat.index()).copied().flatten()),
                Err(why) => Err(why.to_string()),
            };
            Rank { seat, place }
        };
        ranking.ranks = Some(self.callers().map(rank).collect());
        self.ranking = Some(ranking);
    }

    fn key(&self) -> GameKey<'_> {
        let rules = self.dice().map_or(self.rules().into(), |own| own.rules().full_name().into());
        GameKey { game: self.kind(), rules, seed: self.game.seed() }
    }

    fn results(&self) -> Vec<SeatResult<'_>> {
        let (totals, winners) = (self.totals(), self.winners());
        let seats = Seat::first(totals.len()).zip(self.players());
        let results = seats.map(|(seat, player)| SeatResult {
            name: player.name(),
            total: totals[seat.index()],
            is_computer: player.is_computer(),
            is_assisted: player.is_assisted(),
            has_won: totals.len() > 1 && winners.contains(&seat),
            has_resigned: self.game.resigned().has(seat),
        });
        results.collect()
    }
}
