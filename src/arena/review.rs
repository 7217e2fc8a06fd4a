//! Reviews of games, and what they add up to for each player.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use super::rounded;
use crate::game::Reviewable;
use crate::game::to_points;
use crate::protocol::step::Move;
use crate::protocol::values::{GameKind, Named};
use crate::protocol::wire::{AnyTable, Wire, either};
use crate::table::Table;
use crate::table::review::{self, Verdict};

#[derive(Default, Serialize)]
pub(crate) struct Review {
    pub(crate) games: Vec<GameReview>,
    /// By name and game. Games that are not finished are summed apart.
    pub(crate) players: Vec<PlayerReview>,
    pub(crate) worst: Vec<Mistake>,
    /// The word lists of all games.
    #[serde(skip)]
    pub(crate) lexicons: BTreeSet<String>,
}

#[derive(Serialize)]
pub(crate) struct GameReview {
    pub(crate) file: String,
    /// Whether the game is finished, with a known result.
    pub(crate) over: bool,
    /// The word list that the best moves come from.
    pub(crate) lexicon: Option<String>,
    pub(crate) decisions: Vec<Decision>,
    pub(crate) ungraded: Vec<Ungraded>,
    /// What is doubtful about the file.
    pub(crate) warnings: Vec<String>,
    /// By seat.
    pub(crate) players: Vec<PlayerReview>,
}

/// A decision whose rack or exchanged tiles the record does not wholly show.
#[derive(Serialize)]
pub(crate) struct Ungraded {
    pub(crate) upto: usize,
    seat: usize,
    pub(crate) name: String,
    pub(crate) situation: String,
    pub(crate) move_text: String,
}

#[derive(Clone, Serialize)]
pub(crate) struct Decision {
    /// What `load` takes to reach it.
    pub(crate) upto: usize,
    /// The same number.
    index: usize,
    pub(crate) seat: usize,
    pub(crate) name: String,
    pub(crate) situation: String,
    pub(crate) luck: Option<Points>,
    #[serde(rename = "move")]
    action: Move,
    pub(crate) move_text: String,
    pub(crate) value: Points,
    best: Move,
    pub(crate) best_text: String,
    pub(crate) loss: Points,
}

#[derive(Serialize)]
pub(crate) struct Mistake {
    pub(crate) file: String,
    #[serde(flatten)]
    pub(crate) decision: Decision,
}

/// Sums over the player's games.
#[derive(Clone, Serialize)]
pub(crate) struct PlayerReview {
    pub(crate) name: String,
    pub(crate) game: Named<GameKind>,
    /// Whether these games are finished.
    pub(crate) over: bool,
    pub(crate) games: u64,
    pub(crate) decisions: u64,
    /// Further decisions, which count in no other figure.
    pub(crate) ungraded: u64,
    /// The decisions that lost anything.
    pub(crate) mistakes: u64,
    pub(crate) start: Option<Points>,
    pub(crate) luck: Option<Points>,
    pub(crate) loss: Points,
    pub(crate) total: i64,
}

/// Kept in ticks, and written in points.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "f64")]
pub(crate) struct Points(i64);

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        rounded(to_points(points.0))
    }
}

impl std::ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl GameReview {
    pub(crate) fn of(file: String, table: &AnyTable) -> Self {
        let lexicon = match table {
            AnyTable::Words(table) => Some(table.game().setup().kit.list_name().into()),
            AnyTable::Dice(_) => None,
        };
        let game = table.names().0;
        Self { lexicon, ..either!(table, table => Self::of_table(file, game, table)) }
    }

    pub(crate) fn keep_only(&mut self, name: &str) {
        self.decisions.retain(|decision| decision.name == name);
        self.ungraded.retain(|decision| decision.name == name);
        self.players.retain(|player| player.name == name);
    }

    fn of_table<G: Wire + Reviewable>(file: String, game: GameKind, table: &Table<G>) -> Self {
        let decision = |verdict: Verdict<'_, G>| {
            let Verdict { upto, step, view, best, value, loss, luck } = verdict;
            Decision {
                upto,
                index: upto,
                seat: step.seat.index(),
                name: table.players()[step.seat.index()].name.clone(),
                situation: G::describe_view(&view),
                luck: luck.map(Points),
                action: table.game().command(&step.action),
                move_text: G::describe_move(&view, &step.action),
                value: Points(value),
                best: table.game().command(&best),
                best_text: G::describe_move(&view, &best),
                loss: Points(loss),
            }
        };
        let decisions: Vec<_> = table.review().map(decision).collect();
        let ungraded =
            |review::Decision { upto, step, view, .. }: review::Decision<'_, G>| Ungraded {
                upto,
                seat: step.seat.index(),
                name: table.players()[step.seat.index()].name.clone(),
                situation: G::describe_view(&view),
                move_text: G::describe_move(&view, &step.action),
            };
        let ungraded: Vec<_> = table.ungraded().map(ungraded).collect();
        let over = table.game().has_result();
        let seats = table.players().iter().zip(table.starting_values()).zip(table.game().totals());
        let players = seats.enumerate().map(|(seat, ((player, start), total))| {
            let own = || decisions.iter().filter(|decision| decision.seat == seat);
            PlayerReview {
                name: player.name.clone(),
                game: Named(game),
                over,
                games: 1,
                decisions: own().count() as u64,
                ungraded: ungraded.iter().filter(|decision| decision.seat == seat).count() as u64,
                mistakes: own().filter(|decision| decision.is_mistake()).count() as u64,
                start: start.map(Points),
                luck: start.map(|_| {
                    own().filter_map(|decision| decision.luck).fold(Points(0), std::ops::Add::add)
                }),
                loss: own().fold(Points(0), |sum, decision| sum + decision.loss),
                total,
            }
        });
        let players = players.collect();
        Self { file, over, lexicon: None, players, decisions, ungraded, warnings: Vec::new() }
    }
}

impl Decision {
    pub(crate) fn is_mistake(&self) -> bool {
        self.loss.0 > 0
    }
}

impl Review {
    /// Adds a game to the players' sums, and keeps the `top` worst mistakes.
    pub(crate) fn add(&mut self, game: &GameReview, top: usize) {
        for player in &game.players {
            match self.players.iter_mut().find(|own| {
                (&own.name, own.game, own.over) == (&player.name, player.game, player.over)
            }) {
                Some(own) => own.merge(player),
                None => self.players.push(player.clone()),
            }
        }
        self.lexicons.extend(game.lexicon.clone());
        let mistakes = game.decisions.iter().filter(|decision| decision.is_mistake());
        self.worst.extend(
            mistakes
                .map(|decision| Mistake { file: game.file.clone(), decision: decision.clone() }),
        );
        self.worst.sort_by_key(|mistake| Reverse(mistake.decision.loss));
        self.worst.truncate(top);
    }
}

impl PlayerReview {
    fn merge(&mut self, other: &Self) {
        let sum = |a: Option<Points>, b| a.zip(b).map(|(a, b)| a + b);
        self.games += other.games;
        self.decisions += other.decisions;
        self.ungraded += other.ungraded;
        self.mistakes += other.mistakes;
        (self.start, self.luck) = (sum(self.start, other.start), sum(self.luck, other.luck));
        self.loss = self.loss + other.loss;
        self.total = self.total.saturating_add(other.total);
    }
}
