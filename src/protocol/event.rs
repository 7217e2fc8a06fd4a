//! What the engine writes.

use schemars::JsonSchema;
use serde::Serialize;

use super::error::{Code, Failure};
use super::hello::Hello;
use super::hint::{Hint, LegalMove, MoveCommand};
use super::log::{Format, Line};
use super::request::Envelope;
use super::review::Review;
use super::rules::RulesInfo;
use super::scores::{HighScores, PlayerRecord, Rank};
use super::step::{Move, Step};
use super::values::{Named, Seed, Whole};
use super::wire::{self, State, wire};
use super::{dice, words};
use crate::host::{self, Answer, GameKind, Host, Status, Table, Undo, Viewpoint};
use crate::json::{self, MAX_LINE_BYTES};
use crate::need::Need;
use crate::words::{Heading, Score};

/// Room in a `load` command for all but its record.
const LOAD_OVERHEAD_BYTES: usize = 1_024;

/// One line of output from the engine. Later versions may add fields.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    /// What the engine offers.
    Hello(Box<Hello>),
    /// A game has started.
    Started {
        /// The game's seed. Left out of a ranked game.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<Seed>,
        /// The moves of computers that sit before the first caller, with autoplay.
        steps: Vec<Step>,
        /// In the replay of a record: its description, and any notes before its first move.
        #[serde(skip_serializing_if = "Option::is_none")]
        notes: Option<Vec<String>>,
    },
    /// The state, unchanged.
    State,
    Rules(Box<RulesInfo>),
    /// The value of each legal move.
    Hint(Box<Hint>),
    /// Each move that stands, beside the best one.
    Review(Box<Review>),
    /// How far a hint or a review in the background has come.
    Job(Box<JobEvent>),
    /// The legal moves.
    Moves {
        /// Every distinct legal move of the seat to move: the rows and then the rolls, or the plays
        /// and then the exchanges, the pass and the challenge. Empty once the game is over.
        moves: Vec<LegalMove>,
    },
    /// Dice were rolled.
    Rolled {
        /// The roll.
        steps: Vec<Step>,
    },
    /// Dice were written into a row.
    Scored {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// Tiles were laid.
    Placed {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// What a play would earn. It was not made.
    Preview(Box<Preview>),
    /// Tiles were swapped with the bag.
    Exchanged {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// A player passed.
    Passed {
        /// That move, and with autoplay the computers' replies.
        steps: Vec<Step>,
    },
    /// A play was challenged. The challenger is still to move, unless that cost the turn or ended the game.
    Challenged {
        /// The challenge, and with autoplay the computers' moves after a turn that it lost.
        steps: Vec<Step>,
    },
    /// The tiles of a rack were named.
    Racked {
        /// That step.
        steps: Vec<Step>,
    },
    /// The position of a word game.
    Cgp {
        /// The position in CGP, with the tiles that the viewer knows of each rack.
        text: String,
    },
    /// The words that were asked for.
    Words(Box<words::Findings>),
    /// A seat has left the game.
    Resigned {
        /// The resignation, and with autoplay the computers' moves that follow.
        steps: Vec<Step>,
    },
    /// Moves were taken back.
    Undone {
        /// The seat whose move was taken back.
        seat: Whole,
        /// How many moves were taken back, the computers' included.
        moves: usize,
    },
    /// The moves that the last `undo` took were made again.
    Redone {
        /// The seat whose move comes first.
        seat: Whole,
        /// How many moves were made again, the computers' included.
        moves: usize,
        /// Those moves.
        steps: Vec<Step>,
    },
    /// The game's record.
    Log {
        /// The lines of the log, as `load` takes them. Empty if a `format` was asked for.
        lines: Vec<Line>,
        /// The record as its file has it, if a `format` was asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    /// The tables that have a game.
    Tables {
        /// In the order of their names.
        tables: Vec<TableInfo>,
    },
    /// A record was verified, and its game is on the table.
    Loaded {
        /// The game's seed.
        seed: Seed,
    },
    /// The best totals of ranked games.
    HighScores(HighScores),
    /// The players of ranked games.
    Players {
        /// One for each name and each rule set that it has played.
        players: Vec<PlayerRecord>,
    },
    /// The table is free.
    Closed,
    /// The engine exits after this line.
    Bye,
    /// The command was refused and changed nothing.
    Error(Box<Failure>),
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Preview {
    /// The play, as a command that makes it.
    #[serde(rename = "move")]
    action: MoveCommand,
    /// The points of all `words`, and `bonus`.
    points: i64,
    /// The bonus for laying a full rack, or 0.
    bonus: i64,
    /// The main word, and then the words across it.
    words: Vec<words::Formed>,
    /// The play as players write it.
    notation: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct JobEvent {
    /// The job's number, for `poll` and `cancel`.
    job: u64,
    /// Whether it has ended, so that `result` is its last.
    done: bool,
    /// True if `cancel` has ended it. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cancelled: Option<bool>,
    /// The share of the work that is done, from 0 to 1.
    progress: f64,
    /// The fields of the `hint` or `review` event, as good as they are so far, or `null`.
    result: Option<JobResult>,
}

/// What a job has found.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum JobResult {
    /// Of a hint.
    #[schemars(title = "HintResult")]
    Hint(Hint),
    /// Of a review.
    #[schemars(title = "ReviewResult")]
    Review(Review),
}

/// A table that has a game.
#[derive(Serialize, JsonSchema)]
pub(crate) struct TableInfo {
    /// Its name.
    table: String,
    /// The game.
    game: Named<GameKind>,
    /// The rule set or config.
    rules: String,
    /// Whether the game has ended.
    over: bool,
}

/// The fields that any event may have.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Context<'a> {
    #[serde(flatten)]
    envelope: &'a Envelope<'a>,
    /// Present if a log could not be written, or a word list or a record is doubtful.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    /// Present on the reply that ends a ranked game: what each caller's seat earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranks: Option<Vec<Rank>>,
    /// The table's full state, whenever it has a game, unless the command said `"state":false`.
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State<'a>>,
}

impl<'a> Context<'a> {
    pub(super) fn new(envelope: &'a Envelope<'a>, table: Option<&'a Table>) -> Self {
        let table = table.filter(|_| envelope.wants_state());
        Self {
            envelope,
            warning: None,
            ranks: None,
            state: table.map(|table| wire::state(table, envelope.view)),
        }
    }

    pub(super) fn with(self, warning: Option<String>, ranks: Option<&[host::Rank]>) -> Self {
        Self { warning, ranks: ranks.map(|ranks| ranks.iter().map(Rank::from).collect()), ..self }
    }
}

impl Event {
    /// Adds the event as one line.
    pub(super) fn append_to(&self, context: Context<'_>, output: &mut Vec<u8>) {
        #[derive(Serialize)]
        struct Reply<'a> {
            #[serde(flatten)]
            event: &'a Event,
            #[serde(flatten)]
            context: Context<'a>,
        }

        json::append_line(&Reply { event: self, context }, output);
    }

    /// The event of a move, given that move's step and the replies to it.
    pub(super) fn of_move(steps: Vec<Step>) -> Self {
        match steps[0].action {
            Move::Dice(dice::Move::Roll { .. }) => Self::Rolled { steps },
            Move::Dice(dice::Move::Score { .. }) => Self::Scored { steps },
            Move::Words(words::Move::Place(_)) => Self::Placed { steps },
            Move::Words(words::Move::Exchange { .. }) => Self::Exchanged { steps },
            Move::Words(words::Move::Pass { .. }) => Self::Passed { steps },
            Move::Words(words::Move::Challenge { .. }) => Self::Challenged { steps },
            Move::Words(words::Move::Rack { .. }) => Self::Racked { steps },
            Move::Resign(_) => Self::Resigned { steps },
        }
    }

    pub(super) fn has_steps(&self) -> bool {
        use Event::*;
        let is_words =
            matches!(self, Placed { .. } | Exchanged { .. } | Passed { .. } | Challenged { .. });
        is_words || matches!(self, Started { .. } | Rolled { .. } | Scored { .. } | Resigned { .. })
    }

    pub(super) fn started(table: &Table, view: Viewpoint) -> Self {
        let seed = (!table.keeps_secrets()).then(|| table.game.seed().into());
        let notes = table.words().map(|game| Heading::notes_in(&game.setup().heading.pragmas));
        let notes = notes.filter(|notes| !notes.is_empty());
        Self::Started { seed, steps: wire::steps(table.steps(), view), notes }
    }

    pub(super) fn undone(undo: Undo) -> Self {
        Self::Undone { seat: undo.seat.into(), moves: undo.moves }
    }

    pub(super) fn redone(steps: Vec<Step>) -> Self {
        Self::Redone { seat: steps[0].seat, moves: steps.len(), steps }
    }

    pub(super) fn log(table: &Table, format: Option<Format>) -> Result<Self, Failure> {
        table.check_record_is_open()?;
        let (lines, text) = match format {
            None => (wire(table).lines(None), None),
            Some(Format::Log) => (Vec::new(), Some(table.to_log()?)),
            Some(Format::Gcg) => (Vec::new(), Some(table.to_gcg()?)),
        };
        let mut record = Vec::new();
        match &text {
            Some(text) => json::append_line(text, &mut record),
            None => json::append_line(&lines, &mut record),
        }
        match record.trim_ascii_end().len() {
            bytes if bytes + LOAD_OVERHEAD_BYTES > MAX_LINE_BYTES => {
                let message = format!("the log has {bytes} bytes, too many for load");
                Err(Failure::new(Code::LogTooLong, message).needing(Need::LongLog))
            }
            _ => Ok(Self::Log { lines, text }),
        }
    }
}

impl Preview {
    pub(super) fn new(action: MoveCommand, score: &Score, notation: String) -> Self {
        let words = score.words.iter().map(Into::into).collect();
        Self { action, points: score.points, bonus: score.bonus, words, notation }
    }
}

impl JobEvent {
    /// `name` is that of the job's table, if the command that began it gave it.
    pub(super) fn new(job: u64, status: Status<Answer>, table: &Table, name: Option<&str>) -> Self {
        let result = status.result.map(|answer| match answer {
            Answer::Hint(hint) => JobResult::Hint(Hint::of(&hint, table, name)),
            Answer::Review(review) => JobResult::Review(Review::of(review, table, name)),
        });
        let progress = (status.progress * 1e4).floor() / 1e4;
        Self { job, done: status.done, cancelled: None, progress, result }
    }

    pub(super) fn cancelled(self) -> Self {
        Self { cancelled: Some(true), ..self }
    }
}

impl TableInfo {
    pub(super) fn all(host: &Host) -> Vec<Self> {
        let info = |(name, table): (&str, &Table)| Self {
            table: name.into(),
            game: Named(table.kind()),
            rules: table.rules().into(),
            over: table.seat().is_none(),
        };
        host.tables().into_iter().map(info).collect()
    }
}
