//! Many dice games that step together, seen as arrays with a row for each game.

use std::io;
use std::path::PathBuf;

use super::episode::{Episode, Saved};
use super::logs::Logs;
use super::observation;
use crate::cli::embedded;
use crate::dice::general::{DiceGame, Move};
use crate::dice::numbering::Numbering;
use crate::dice::solver::Appraiser;
use crate::game::{to_points, to_ticks};
use crate::host::{self, GameTable, Host};
use crate::table::Table;
use crate::text::join;
use crate::{Engine, Seat};

const MOST_GAMES: usize = 1_000_000;

/// Why a call failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The engine's `error` event.
    #[error("{0}")]
    Refused(String),
    /// A wrong argument. Nothing has changed.
    #[error("{0}")]
    Invalid(String),
    /// A log could not be written.
    #[error(transparent)]
    Log(#[from] io::Error),
}

/// What the games have in common.
#[derive(Clone)]
pub struct Options {
    /// The command that starts each, but for its seed. The seed must deal.
    pub new_game: String,
    /// How many there are.
    pub count: usize,
    /// Whether the reward is a share of the win. If not, it is the points of each move.
    pub rewards_win: bool,
    /// So many actions cut a game short.
    pub most_steps: Option<u64>,
    /// Where each game's log goes.
    pub log_dir: Option<PathBuf>,
}

/// One action for each game, all in range.
pub struct Actions(Vec<u8>);

/// For each game: the reward of the seat that acted, whether the game is over, whether it is cut
/// short, and whether the action was illegal.
pub type Stepped = (Vec<f64>, Vec<bool>, Vec<bool>, Vec<bool>);

/// For each game: a seat's observation, the mask of its legal actions, and its total.
pub type Seen = (Vec<f32>, Vec<i8>, Vec<i64>);

/// For each game: what a hint says of each action, the best one, and whether that is exact. An
/// illegal action is worth minus infinity, and a game that is over has action 0 as its best.
pub type Valued = (Vec<f64>, Vec<i64>, Vec<bool>);

/// The seat to move, and each seat's total and share of the win.
pub type Standing = (Option<usize>, Vec<(u32, f64)>);

/// The games behind an environment.
#[derive(Clone)]
pub struct Games {
    options: Options,
    numbering: Numbering,
    episodes: Vec<Episode>,
    appraiser: Appraiser,
    /// Of the games as they stand, once somebody has asked.
    valued: Option<Valued>,
    logs: Option<Logs>,
}

impl Games {
    /// Each game needs a [`restart`](Self::restart) before it is played.
    pub fn new(options: Options) -> Result<Self, Error> {
        let Options { count, most_steps, .. } = options;
        if !(1..=MOST_GAMES).contains(&count) {
            let why = format!("an environment has 1 to {MOST_GAMES} games, not {count}");
            return Err(Error::Invalid(why));
        }
        let table = open(&options.new_game)?;
        Ok(Self {
            numbering: Numbering::of(table.game().rules()),
            logs: options.log_dir.clone().map(Logs::open).transpose()?,
            episodes: vec![Episode::new(table, most_steps.unwrap_or(u64::MAX)); count],
            appraiser: Appraiser::new(count),
            valued: None,
            options,
        })
    }

    /// What they were made from.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The names of the rows, from the top.
    pub fn rows(&self) -> Vec<&str> {
        self.episodes[0].game().rules().row_names()
    }

    /// How many actions roll.
    pub fn holds(&self) -> usize {
        self.numbering.holds
    }

    /// How many numbers an observation has.
    pub fn width(&self) -> usize {
        observation::width(self.episodes[0].game())
    }

    /// Starts each of these games anew from its seed.
    pub fn restart(&mut self, games: &[usize], seeds: &[u64]) -> Result<(), Error> {
        if games.len() != seeds.len() || games.iter().any(|&game| game >= self.episodes.len()) {
            return Err(Error::Invalid(
                "expected the numbers of games, and a seed for each".into(),
            ));
        }
        self.log_unfinished(games.iter().copied());
        self.valued = None;
        for (&game, &seed) in games.iter().zip(seeds) {
            self.episodes[game].restart(seed);
        }
        Ok(())
    }

    /// Writes the logs of the games that are under way.
    pub fn close(&mut self) -> Result<(), Error> {
        self.log_unfinished(0..self.episodes.len());
        self.catch_up_logs()
    }

    /// Fails while the log of an earlier game cannot be written. It is kept until then.
    pub fn catch_up_logs(&self) -> Result<(), Error> {
        Ok(self.logs.as_ref().map_or(Ok(()), Logs::catch_up)?)
    }

    /// The games that are over or cut short.
    pub fn ended(&self) -> Vec<usize> {
        (0..self.episodes.len()).filter(|&game| self.episodes[game].has_ended()).collect()
    }

    /// Fails unless each game has an action that it knows.
    pub fn check(&self, actions: impl ExactSizeIterator<Item = i64>) -> Result<Actions, Error> {
        let (count, given, last) = (self.episodes.len(), actions.len(), self.numbering.count - 1);
        if given != count {
            return Err(Error::Invalid(format!("expected {count} actions, found {given}")));
        }
        let mut checked = Vec::with_capacity(count);
        for action in actions {
            if !(0..=last as i64).contains(&action) {
                return Err(Error::Invalid(format!("an action is from 0 to {last}, not {action}")));
            }
            checked.push(action as u8);
        }
        Ok(Actions(checked))
    }

    /// Plays an action in each game. Those that have ended take the next of `seeds` instead, and
    /// start again.
    pub fn step(&mut self, actions: &Actions, seeds: &[u64]) -> Stepped {
        let (count, mut seeds) = (self.episodes.len(), seeds.iter());
        let [mut over, mut cut_short, mut illegal] = [(); _].map(|()| vec![false; count]);
        let mut rewards = vec![0.0; count];
        self.valued = None;
        for (game, (episode, &action)) in self.episodes.iter_mut().zip(&actions.0).enumerate() {
            let Some(seat) = episode.game().seat().filter(|_| !episode.is_cut_short()) else {
                let &seed = seeds.next().expect("each game that has ended gets a seed");
                episode.restart(seed);
                continue;
            };
            let before = episode.total(seat);
            illegal[game] = !episode.step(self.numbering, action);
            (over[game], cut_short[game]) = (episode.is_over(), episode.is_cut_short());
            rewards[game] = match self.options.rewards_win {
                true => episode.prize(seat),
                false => (episode.total(seat) - before).into(),
            };
            if let Some(logs) = self.logs.as_ref().filter(|_| over[game] || cut_short[game]) {
                logs.add(game, hosted(episode));
            }
        }
        (rewards, over, cut_short, illegal)
    }

    /// What a seat sees of each game.
    pub fn observe(&self, seat: usize) -> Result<Seen, Error> {
        let (actions, width, count) = (self.numbering.count, self.width(), self.episodes.len());
        let seat = self.seats().nth(seat);
        let seat = seat.ok_or_else(|| Error::Invalid("there is no such seat".into()))?;
        let (mut observations, mut masks) = (vec![0.0; count * width], vec![0; count * actions]);
        let rows = observations.chunks_exact_mut(width).zip(masks.chunks_exact_mut(actions));
        for (episode, (seen, mask)) in self.episodes.iter().zip(rows) {
            observation::observe(episode.game(), seat, seen, mask);
        }
        Ok((observations, masks, self.episodes.iter().map(|own| own.total(seat).into()).collect()))
    }

    /// The values of the actions of each seat to move.
    pub fn values(&mut self) -> &Valued {
        let Self { numbering, episodes, appraiser, valued, .. } = self;
        valued.get_or_insert_with(|| appraise(*numbering, episodes, appraiser))
    }

    /// The expected points that each action would give away, and whether that is exact. It is 0
    /// where the action would do nothing.
    pub fn regrets(&mut self, actions: &Actions) -> (Vec<f64>, Vec<bool>) {
        let (width, ended) = (self.numbering.count, self.ended());
        let (values, best, exact) = self.values();
        let regret = |((values, &best), &action): ((&[f64], &i64), &u8)| {
            let (best, own) = (values[best as usize], values[usize::from(action)]);
            if own.is_finite() { to_points(to_ticks(best - own)) } else { 0.0 }
        };
        let mut regrets: Vec<_> =
            values.chunks_exact(width).zip(best).zip(&actions.0).map(regret).collect();
        ended.into_iter().for_each(|game| regrets[game] = 0.0);
        (regrets, exact.clone())
    }

    /// One for each game.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |own: &Episode| {
            let seats = self.seats().map(|seat| (own.total(seat), own.prize(seat)));
            (own.game().seat().map(Seat::index), seats.collect())
        };
        self.episodes.iter().map(standing).collect()
    }

    /// Each game's score board and dice, for people.
    pub fn render(&self) -> Vec<String> {
        let render = |episode: &Episode| {
            let (game, board) = (episode.game(), embedded::score_board(&hosted(episode)));
            let Some(seat) = game.seat() else { return board };
            let name = episode.table.players()[seat.index()].name();
            let dice = join(game.dice().iter().map(|face| face.pips()));
            format!("{board}\n{name} has {dice}. Rolls left: {}\n", game.rolls_left())
        };
        self.episodes.iter().map(render).collect()
    }

    /// All that [`restore`](Self::restore) needs beside the options.
    pub fn save(&self) -> Vec<Saved> {
        self.episodes.iter().map(|episode| episode.save(self.numbering)).collect()
    }

    /// Plays the saved games again.
    pub fn restore(&mut self, saved: Vec<Saved>) -> Result<(), Error> {
        self.valued = None;
        let is_whole = saved.len() == self.episodes.len();
        let mut pairs = self.episodes.iter_mut().zip(saved);
        let restored =
            pairs.try_for_each(|(episode, saved)| episode.restore(self.numbering, saved));
        let misfit = || Error::Invalid("the saved games do not fit this environment".into());
        restored.filter(|()| is_whole).ok_or_else(misfit)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::first(self.episodes[0].game().cards().len())
    }

    /// A game that has ended has its log already, and one with no step needs none.
    fn log_unfinished(&mut self, games: impl Iterator<Item = usize>) {
        let Some(logs) = &self.logs else { return };
        for game in games {
            let episode = &mut self.episodes[game];
            // With its steps taken away, a second call passes it by.
            if !episode.has_ended() && std::mem::take(&mut episode.steps) > 0 {
                logs.add(game, hosted(episode));
            }
        }
    }
}

/// The table that the engine makes of a `new_game`.
fn open(new_game: &str) -> Result<Table<DiceGame>, Error> {
    let mut engine = Engine::from(Host::new(embedded::resources()));
    let event = engine.answer(new_game);
    let mut table = match engine.host_mut().tables()[..] {
        [(_, host::Table { game: GameTable::Dice(table), .. })] => table.clone(),
        _ => return Err(Error::Refused(event)),
    };
    let mut seats = table.bots().iter().zip(table.opening().cards());
    let has_caller = seats.any(|(bot, card)| bot.is_none() && !card.is_finished());
    if !has_caller {
        return Err(Error::Invalid("the learner has no move to make; leave it a row open".into()));
    }
    table.options.autoplay = true;
    Ok(table)
}

fn appraise(numbering: Numbering, episodes: &mut [Episode], appraiser: &mut Appraiser) -> Valued {
    let count = episodes.len();
    let mut values = vec![f64::NEG_INFINITY; count * numbering.count];
    let (mut best, mut exact) = (vec![0; count], vec![true; count]);
    for (game, values) in values.chunks_exact_mut(numbering.count).enumerate() {
        let Episode { table, memo, .. } = &mut episodes[game];
        let Some(view) = table.game().view() else { continue };
        let mut highest = f64::NEG_INFINITY;
        let list = |action: Move, value: f64| {
            let action = numbering.number_of(action);
            values[action] = value;
            if value > highest {
                (highest, best[game]) = (value, action as i64);
            }
        };
        exact[game] = appraiser.appraise(table.shared(), &view, memo, list);
    }
    (values, best, exact)
}

fn hosted(episode: &Episode) -> host::Table {
    host::Table::holding(GameTable::Dice(episode.table.clone()), &embedded::resources())
}
