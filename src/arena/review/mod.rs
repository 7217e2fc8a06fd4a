//! Reviews of games, and what they add up to for each player.

pub(crate) mod lessons;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use super::rounded;
use crate::Seat;
use crate::game::{Diagnosis, Mark, to_points, to_ticks};
use crate::host::{self, GameKind, Goal, Table};
use crate::protocol::step::{Move, notation};
use crate::protocol::values::Named;
use lessons::{Lessons, Tally};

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
    /// Whether the game is finished, with a known result and no forfeit.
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

/// A decision whose rack or exchanged tiles the record does not wholly show, or whose dice nobody entered.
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
    /// Half the 95% interval of the loss, where a search can tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<f64>,
    pub(crate) mistake: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) marks: Vec<Named<Mark>>,
    /// The words that make it a phony.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) unknown: Vec<String>,
    /// In an endgame: the best move, and those that are expected to follow it.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line_text: Option<Vec<String>>,
    #[serde(skip)]
    pub(crate) best_move: host::Move,
    #[serde(skip)]
    diagnosis: Diagnosis,
    /// The rule set is too large to judge it exactly before it is solved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) estimate: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Mistake {
    pub(crate) file: String,
    #[serde(flatten)]
    pub(crate) decision: Decision,
}

/// Sums over the player's games.
#[derive(Clone, Serialize)]
pub(crate) struct PlayerReview {
    pub(crate) name: String,
    /// In the first of these games.
    #[serde(skip)]
    seat: usize,
    pub(crate) game: Named<GameKind>,
    /// Whether these games are finished.
    pub(crate) over: bool,
    pub(crate) games: u64,
    pub(crate) decisions: u64,
    /// Further decisions, which count in no other figure.
    pub(crate) ungraded: u64,
    /// The decisions that lost more than their error.
    pub(crate) mistakes: u64,
    pub(crate) start: Option<Points>,
    pub(crate) luck: Option<Points>,
    pub(crate) loss: Points,
    pub(crate) total: i64,
    /// Whether any of the decisions is one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) estimate: bool,
    /// Only the sums over all games have them.
    #[serde(flatten)]
    pub(crate) lessons: Option<Lessons>,
    #[serde(skip)]
    tally: Tally,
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

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self(to_ticks(points))
    }
}

impl std::ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl GameReview {
    pub(crate) fn of(file: String, review: host::Review, table: &Table) -> Self {
        let (mut decisions, mut ungraded) = (Vec::new(), Vec::new());
        for host::Decision { upto, seat, action, situation, move_text, grade } in review.decisions {
            let (seat, name) = (seat.index(), table.players()[seat.index()].name().into());
            match grade {
                None => ungraded.push(Ungraded { upto, seat, name, situation, move_text }),
                Some(grade) => decisions.push(Decision {
                    error: grade.error,
                    mistake: grade.is_mistake(),
                    marks: grade.diagnosis.marks.iter().copied().map(Named).collect(),
                    unknown: grade.diagnosis.unknown.clone(),
                    line: host::line_of(&grade.lines, grade.best)
                        .map(|line| line.iter().map(|&own| Move::of(own, table)).collect()),
                    line_text: host::line_of(&grade.lines, grade.best)
                        .map(|line| describe(line, table)),
                    best_move: grade.best,
                    diagnosis: grade.diagnosis,
                    upto,
                    index: upto,
                    seat,
                    name,
                    situation,
                    luck: grade.luck.map(Points::from),
                    action: Move::of(action, table),
                    move_text,
                    value: grade.value.into(),
                    best: Move::of(grade.best, table),
                    best_text: grade.best_text,
                    loss: grade.loss.into(),
                    estimate: !grade.exact
                        && table.kind() == GameKind::Dice
                        && review.goal == Goal::Score,
                }),
            }
        }
        let forfeits = |seat| table.game.forfeit_of(seat).is_some();
        let over = table.game.has_result() && !Seat::first(table.players().len()).any(forfeits);
        let player = |(seat, own): (usize, host::PlayerReview)| PlayerReview {
            name: own.name,
            seat,
            game: Named(table.kind()),
            over,
            games: 1,
            decisions: own.decisions as u64,
            ungraded: ungraded.iter().filter(|decision| decision.seat == seat).count() as u64,
            mistakes: own.mistakes as u64,
            start: own.start.map(Points::from),
            luck: own.luck.map(Points::from),
            loss: own.loss.into(),
            total: own.total,
            estimate: decisions.iter().any(|decision| decision.seat == seat && decision.estimate),
            lessons: None,
            tally: Tally::default(),
        };
        let players = review.players.into_iter().enumerate().map(player).collect();
        let lexicon = table.words().map(|game| game.setup().kit.list_name().into());
        Self { file, over, lexicon, players, decisions, ungraded, warnings: Vec::new() }
    }

    pub(crate) fn keep_only(&mut self, names: &[String]) {
        self.decisions.retain(|decision| names.contains(&decision.name));
        self.ungraded.retain(|decision| names.contains(&decision.name));
        self.players.retain(|player| names.contains(&player.name));
    }
}

/// An endgame has only plays and passes.
fn describe(line: &[host::Move], table: &Table) -> Vec<String> {
    line.iter().map(|&own| notation(own, table).unwrap_or_else(|| "pass".into())).collect()
}

impl Review {
    /// Adds a game to the players' sums, and keeps the `top` worst mistakes.
    pub(crate) fn add(&mut self, game: &GameReview, top: usize) {
        for player in &game.players {
            let is_same = |own: &PlayerReview| {
                (&own.name, own.game, own.over) == (&player.name, player.game, player.over)
            };
            let place = self
                .players
                .iter()
                .position(is_same)
                .inspect(|&place| self.players[place].merge(player));
            let place = place.unwrap_or_else(|| {
                self.players.push(player.clone());
                self.players.len() - 1
            });
            let own: Vec<_> = game.decisions.iter().filter(|own| own.seat == player.seat).collect();
            self.players[place].tally.add(&game.file, &own);
        }
        self.lexicons.extend(game.lexicon.clone());
        let mistakes = game.decisions.iter().filter(|decision| decision.mistake);
        self.worst.extend(
            mistakes
                .map(|decision| Mistake { file: game.file.clone(), decision: decision.clone() }),
        );
        self.worst.sort_by_key(|mistake| Reverse(mistake.decision.loss));
        self.worst.truncate(top);
    }

    /// Draws each player's lessons from the games so far.
    pub(crate) fn conclude(&mut self) {
        for player in &mut self.players {
            player.lessons = Some(player.tally.lessons(player.games));
        }
    }
}

impl PlayerReview {
    fn merge(&mut self, other: &Self) {
        let sum = |a: Option<Points>, b| a.zip(b).map(|(a, b)| a + b);
        self.games += other.games;
        self.estimate |= other.estimate;
        self.decisions += other.decisions;
        self.ungraded += other.ungraded;
        self.mistakes += other.mistakes;
        (self.start, self.luck) = (sum(self.start, other.start), sum(self.luck, other.luck));
        self.loss = self.loss + other.loss;
        self.total = self.total.saturating_add(other.total);
    }
}
