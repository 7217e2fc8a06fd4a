//! The engine as typed commands and replies, with no JSON: tables of either game with their
//! computers, hints, review, high scores and GCG records.
//!
//! A [`Table`] is one game and takes the commands for it. Play against a computer:
//!
//! ```
//! use croupier::dice::{Bot, Rules, Setup};
//! use croupier::host::{Entrant, NewGame, Question, Resources, Table};
//!
//! let players = [Entrant::CALLER.named("Ada"), Entrant::computer(Bot::Greedy)];
//! let new_game = NewGame::new(Setup::new(Rules::Kiriki, 42), players);
//! let mut table = Table::new(new_game, &Resources::new())?;
//! while table.seat().is_some() {
//!     let best = table.hint(Question::default())?.options[0].action;
//!     table.play(best)?;
//! }
//! assert_eq!(table.review(Question::default())?.players[0].mistakes, 0);
//! # Ok::<(), croupier::host::Error>(())
//! ```
//!
//! A [`Host`] holds many tables by name, and runs their slow work in the background. The folder
//! `examples` has a bot, a review of a GCG record and a background hint.

mod any_table;
mod cgp;
mod dice;
mod error;
mod games;
mod gcg;
mod hint;
mod hosted;
mod job;
mod jobs;
mod new_game;
mod resources;
mod review;
mod scores;
mod table;
mod viewpoint;
mod words;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use hashbrown::HashMap;

use crate::words::Analysis;
pub use error::Error;
pub use games::{Bot, GameKind, Move, Outcome, Setup};
pub(crate) use hint::line_of;
pub use hint::{Advice, Hint, LegalMove, Question};
pub use job::Status;
pub use jobs::Answer;
pub use new_game::{Entrant, NewGame};
pub use resources::Resources;
pub use review::{Decision, Grade, PlayerReview, Review};
pub use scores::{HighScore, PlayerRecord, Rank, Scores};
pub use table::{Step, Steps, Table};

pub use crate::cache::Cache;
pub use crate::game::Goal;
pub use crate::table::{Player, Undo};

pub(crate) use crate::platform::fresh_seed;
pub(crate) use error::check_name;
pub(crate) use games::GameTable;
pub(crate) use review::Scope;
#[cfg(feature = "cli")]
pub(crate) use scores::{GameKey, ScoreStore, SeatResult};
pub(crate) use viewpoint::Viewpoint;
pub(crate) use words::word_game;

use jobs::Jobs;

pub(crate) const MAX_TABLES: usize = 100_000;
/// The longest name of a table or a player, in characters.
pub(crate) const MAX_NAME_CHARS: usize = 64;
/// The most moves in one reply. Only a rack of many blanks has more.
pub(crate) const MAX_LISTED_MOVES: usize = 500_000;
/// The most jobs whose end their caller has not yet seen.
pub(crate) const MAX_JOBS: usize = 16;

/// Tables by name, and the jobs that work for them.
///
/// A job ends when its game leaves the table, or the host is dropped.
pub struct Host {
    resources: Arc<Resources>,
    tables: HashMap<String, Box<Table>>,
    jobs: Jobs,
}

impl Host {
    /// A host with no tables.
    pub fn new(resources: impl Into<Arc<Resources>>) -> Self {
        Self { resources: resources.into(), tables: HashMap::new(), jobs: Jobs::default() }
    }

    /// What its tables are played with.
    pub fn resources(&self) -> &Arc<Resources> {
        &self.resources
    }

    /// Holds a table under a name. Returns the one that it takes the place of.
    ///
    /// # Errors
    ///
    /// If the name has more than 64 characters, or the host has 100,000 other tables.
    pub fn open(&mut self, name: &str, table: Table) -> Result<Option<Table>, Error> {
        check_name(name)?;
        if let Some(own) = self.tables.get_mut(name) {
            self.jobs.end_those_of(name);
            return Ok(Some(std::mem::replace(own, table)));
        }
        if self.tables.len() >= MAX_TABLES {
            return Err(Error::TooManyTables);
        }
        self.tables.insert(name.into(), table.into());
        Ok(None)
    }

    /// Gives a table up.
    ///
    /// # Errors
    ///
    /// If it has none of that name.
    pub fn close(&mut self, name: &str) -> Result<Table, Error> {
        self.jobs.end_those_of(name);
        self.tables.remove(name).map(|table| *table).ok_or_else(|| Error::NoGame(name.into()))
    }

    /// The table of that name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn table(&self, name: &str) -> Result<&Table, Error> {
        self.find(name).ok_or_else(|| Error::NoGame(name.into()))
    }

    /// The table of that name, to play at.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn table_mut(&mut self, name: &str) -> Result<&mut Table, Error> {
        let table = self.tables.get_mut(name).map(|table| &mut **table);
        table.ok_or_else(|| Error::NoGame(name.into()))
    }

    /// Every table, in the order of their names.
    pub fn tables(&self) -> Vec<(&str, &Table)> {
        let mut tables: Vec<_> = self.tables.iter().map(|(name, own)| (&**name, &**own)).collect();
        tables.sort_unstable_by_key(|&(name, _)| name);
        tables
    }

    /// Starts a [hint](Table::hint) for the position as it is now. Returns the job's number, and at
    /// dice a first estimate.
    ///
    /// # Errors
    ///
    /// As for the hint itself, or if 16 jobs are open. A job is open until it is cancelled, or a
    /// poll has shown it done.
    pub fn start_hint(&mut self, table: &str, question: Question) -> Result<Started, Error> {
        self.start_analysis(table, question, Analysis::default())
    }

    pub(crate) fn start_analysis(
        &mut self,
        table: &str,
        question: Question,
        analysis: Analysis,
    ) -> Result<Started, Error> {
        self.jobs.check_room()?;
        let work = self.table_mut(table)?.game.hint_work(question, analysis)?;
        Ok(self.jobs.start(table, work, Answer::Hint, question))
    }

    /// Starts a [review](Table::review) of the game as it is now.
    ///
    /// # Errors
    ///
    /// As for [`start_hint`](Self::start_hint).
    pub fn start_review(&mut self, table: &str, question: Question) -> Result<Started, Error> {
        self.start_review_of(table, Scope::All, question, Analysis::default())
    }

    /// How far a job has come, after waiting at most so long for its end.
    ///
    /// # Errors
    ///
    /// If there is no such job. The last 64 that were shown done can still be polled.
    pub fn poll(&mut self, job: u64, wait: Duration) -> Result<Status<Answer>, Error> {
        self.jobs.poll(job, wait)
    }

    /// Stops a job and forgets it. Returns its best answer so far.
    ///
    /// # Errors
    ///
    /// If there is no such job.
    pub fn cancel(&mut self, job: u64) -> Result<Status<Answer>, Error> {
        self.jobs.cancel(job)
    }

    pub(crate) fn start_review_of(
        &mut self,
        table: &str,
        scope: Scope,
        question: Question,
        analysis: Analysis,
    ) -> Result<Started, Error> {
        self.jobs.check_room()?;
        let work = self.table(table)?.game.review_work(question, analysis, scope)?;
        Ok(self.jobs.start(table, work, Answer::Review, question))
    }

    /// The name of the table that a job works for.
    pub(crate) fn table_of_job(&self, job: u64) -> Result<&str, Error> {
        self.jobs.table_of(job)
    }

    /// Runs one slice of a job that has no thread. Returns whether there was one.
    pub(crate) fn advance_jobs(&mut self) -> bool {
        self.jobs.advance()
    }

    /// `None` if they are shared.
    pub(crate) fn resources_mut(&mut self) -> Option<&mut Resources> {
        Arc::get_mut(&mut self.resources)
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Table> {
        self.tables.get(name).map(|table| &**table)
    }
}

type Started = (u64, Status<Answer>);

/// For an engine that hands its jobs to another.
#[cfg(croupier_wasm)]
impl Host {
    pub(crate) fn last_job(&self) -> u64 {
        self.jobs.last_number
    }

    pub(crate) fn number_jobs_after(&mut self, last: u64) {
        self.jobs.last_number = last;
    }

    /// Whether it is there, and no poll has shown its end.
    pub(crate) fn is_job_open(&self, job: u64) -> bool {
        self.jobs.is_open(job)
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}
