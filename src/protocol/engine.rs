//! The loop that answers lines, and what each command asks of the host.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read, Write};
use std::time::Duration;

use super::command::Command;
use super::error::{Code, Failure};
use super::event::{Context, Event, JobEvent, TableInfo};
use super::hello::Hello;
use super::hint::{Hint, LegalMove, Question};
use super::journal::{Journals, LogStore};
use super::outbox::Outbox;
use super::replay::load;
use super::request::Envelope;
use super::review::Review;
use super::rules::RulesInfo;
use super::values::{Named, Whole};
use super::{moves, scores, wire};
use crate::host::{Answer, Error, Host, Resources, Scope, Status, Table};
use crate::json::{LineReader, ReadError, text_of};

/// The engine behind the `croupier` command: JSON commands in, JSON events out.
pub struct Engine {
    host: Host,
    journals: Journals,
    jobs: BTreeMap<u64, Asking>,
}

/// How a job was asked for.
struct Asking {
    /// The command spelled out its `table`, as the moves in the result must then do too.
    named_table: bool,
    /// Whose tiles the result gives away.
    shows: Scope,
}

impl Engine {
    /// An engine with no tables.
    pub fn new() -> Self {
        Host::new(Resources::of_process()).into()
    }

    pub(crate) fn keeping_logs(self, logs: Option<Box<dyn LogStore>>) -> Self {
        Self { journals: Journals::new(logs), ..self }
    }

    /// Closes every table. Returns how many of this engine's logs are incomplete.
    pub(crate) fn shut_down(self) -> usize {
        self.journals.finish(&self.host)
    }

    /// The event that answers one command, without a line ending. Bad input gets an `error` event.
    pub fn answer(&mut self, command: &str) -> String {
        String::from_utf8_lossy(&self.answer_bytes(command.as_bytes())).into_owned()
    }

    pub(crate) fn answer_bytes(&mut self, command: &[u8]) -> Vec<u8> {
        let (mut envelope, mut reply) = (Envelope::default(), Vec::new());
        let command = envelope.open(text_of(command));
        let (event, warning) = self.respond(command, &envelope);
        self.append(&event, warning, &envelope, &mut reply);
        reply.truncate(reply.trim_ascii_end().len());
        reply
    }

    pub(crate) fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }

    /// Answers each line of `input` that is not blank, until it ends or says `quit`.
    ///
    /// `output` is flushed before any wait for input, and before a search or a wait for a job.
    ///
    /// # Errors
    ///
    /// If reading or writing fails.
    pub fn serve(&mut self, input: impl Read, output: impl Write) -> io::Result<()> {
        self.serve_into(input, &Outbox::new(output), || {})
    }

    /// `before_any_work` is called ahead of each command that might not be over in microseconds.
    pub(crate) fn serve_into(
        &mut self,
        input: impl Read,
        outbox: &Outbox<impl Write>,
        mut before_any_work: impl FnMut(),
    ) -> io::Result<()> {
        let mut lines = LineReader::new(input)?;
        for number in 1.. {
            let Some(line) = lines.next_line()? else { break };
            if !matches!(line, Ok(""))
                && self.serve_line(number, line, outbox, &mut before_any_work)?
            {
                break;
            }
            if !lines.has_line_ready() {
                outbox.flush()?;
            }
        }
        outbox.flush()
    }

    /// Returns whether the line said `quit`.
    fn serve_line(
        &mut self,
        number: u64,
        line: Result<&str, ReadError>,
        outbox: &Outbox<impl Write>,
        before_any_work: &mut impl FnMut(),
    ) -> io::Result<bool> {
        let mut envelope = Envelope::default();
        let command = envelope.open(line);
        if let Some(command) = command.as_ref().ok().filter(|command| !command.is_instant()) {
            before_any_work();
            if command.is_slow() {
                outbox.flush()?;
            }
        }
        outbox.begin(number);
        let (event, warning) = self.respond(command, &envelope);
        outbox.add(|replies| self.append(&event, warning, &envelope, replies))?;
        Ok(matches!(event, Event::Bye))
    }

    fn respond(
        &mut self,
        command: Result<Command<'_>, Failure>,
        envelope: &Envelope<'_>,
    ) -> (Event, Option<String>) {
        let event = command.and_then(|own| self.execute(own, envelope)).unwrap_or_else(|failure| {
            Event::Error(failure.advised_by(self.host.resources().shelf.adviser).into())
        });
        let of_log = self.journals.catch_up(envelope.table_name(), &self.host);
        let has_opened = matches!(event, Event::Started { .. } | Event::Loaded { .. });
        let opened = has_opened.then(|| self.host.find(envelope.table_or_default())).flatten();
        let of_list = if let Event::Words(found) = &event { found.warning.clone() } else { None };
        let warnings = of_log
            .into_iter()
            .chain(of_list)
            .chain(opened.into_iter().flat_map(Table::warnings).cloned());
        (event, warnings.reduce(|earlier, next| format!("{earlier}. Also, {next}")))
    }

    fn append(
        &self,
        event: &Event,
        warning: Option<String>,
        envelope: &Envelope<'_>,
        output: &mut Vec<u8>,
    ) {
        let table = envelope.table_name().and_then(|name| self.host.find(name));
        // No move follows the one that ends a ranked game, so the ranks come just once.
        let ranks = table.and_then(Table::ranks).filter(|_| event.has_steps());
        event.append_to(Context::new(envelope, table).with(warning, ranks), output);
    }

    fn execute(&mut self, command: Command<'_>, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let (name, view, named) =
            (envelope.table_or_default(), envelope.view, envelope.table.as_deref());
        let resources = self.host.resources();
        Ok(match command {
            Command::Hello => Event::Hello(Hello::new(resources).into()),
            Command::Quit => Event::Bye,
            Command::NewGame(new_game) => {
                let table =
                    Table::new(new_game.translate(resources)?, resources)?.doubting(resources);
                Event::started(self.open(envelope, table)?, view)
            }
            Command::Load(load) => {
                let table = load::table(*load, resources)?;
                Event::Loaded { seed: self.open(envelope, table)?.game.seed().into() }
            }
            Command::Close => {
                let table = self.host.close(name)?;
                self.journals.close(name, &table);
                Event::Closed
            }
            Command::Tables => Event::Tables { tables: TableInfo::all(&self.host) },
            Command::Rules { game, rules } => Event::Rules(
                RulesInfo::find(game, rules.as_ref(), self.host.find(name), resources)?.into(),
            ),
            Command::HighScores { game, rules } => {
                Event::HighScores(scores::list(game, rules, self.host.find(name), resources)?)
            }
            Command::NameScore { seat, name: new_name } => {
                let table = self.host.table(name)?;
                table.name_score(seat.count(), &new_name).map_err(Failure::naming("name"))?;
                Event::HighScores(scores::list(None, None, Some(table), resources)?)
            }
            Command::Players => Event::Players { players: scores::players(resources.scores())? },
            Command::Hint(question) => self.hint(question, envelope)?,
            Command::Review(question) => self.review(question, envelope)?,
            Command::Poll { job, wait_ms } => {
                let wait = Duration::from_millis(wait_ms.map_or(0, |wait| wait.0.into()));
                let table = self.table_of_job(job.0.into(), envelope)?;
                let status = self.host.poll(job.0.into(), wait)?;
                Event::Job(self.job(job.0.into(), &table, status)?.into())
            }
            Command::Cancel { job } => {
                let table = self.table_of_job(job.0.into(), envelope)?;
                let status = self.host.cancel(job.0.into())?;
                Event::Job(self.job(job.0.into(), &table, status)?.cancelled().into())
            }
            Command::State => self.table(envelope).map(|_| Event::State)?,
            Command::Cgp => {
                let table = self.table(envelope)?;
                Event::Cgp {
                    text: table
                        .cgp_for(view.viewer(table))
                        .map_err(|why| Failure::from(why).in_field("cmd"))?,
                }
            }
            Command::Words(study) => {
                Event::Words(study.answer(self.host.find(name), resources)?.into())
            }
            Command::Moves { top } => {
                let table = self.table(envelope)?;
                check_rack_is_shown(table, envelope)?;
                let moves = table.game.moves(top.map_or(usize::MAX, Whole::count))?;
                Event::Moves { moves: LegalMove::all(&moves, table, named) }
            }
            Command::Log { format } => {
                Event::log(self.table(envelope)?, format.map(|Named(own)| own))?
            }
            Command::Step => Event::of_move(wire::steps(self.table(envelope)?.step()?, view)),
            Command::Undo => Event::undone(self.table(envelope)?.undo()?),
            Command::Redo => Event::redone(wire::steps(self.table(envelope)?.redo()?, view)),
            Command::Resign { seat } => {
                let table = self.table(envelope)?;
                let seat = seat.map(Whole::count).map_or_else(|| evident_caller(table), Ok)?;
                Event::of_move(wire::steps(
                    table.resign(seat).map_err(Failure::naming("seat"))?,
                    view,
                ))
            }
            action => moves::play(self.table(envelope)?, action, envelope, None)?,
        })
    }

    fn hint(&mut self, mut asked: Question, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let (table, question) = (self.table(envelope)?, asked.translate()?);
        table.game.check_goal(question.goal).map_err(Failure::of_objective)?;
        check_rack_is_shown(table, envelope)?;
        let analysis = asked.take_analysis(table)?;
        if asked.is_background() {
            let shows = Scope::Only(table.seat());
            let started =
                self.host.start_analysis(envelope.table_or_default(), question, analysis)?;
            return self.started(started, shows, envelope);
        }
        Ok(Event::Hint(
            Hint::of(&table.analyse(question, analysis)?, table, envelope.table.as_deref()).into(),
        ))
    }

    fn review(&mut self, mut asked: Question, envelope: &Envelope<'_>) -> Result<Event, Failure> {
        let (table, question) = (self.table(envelope)?, asked.translate()?);
        table.game.check_goal(question.goal).map_err(Failure::of_objective)?;
        asked.check_fits_every_move()?;
        let (scope, analysis) = (envelope.view.scope(table), asked.take_analysis(table)?);
        if asked.is_background() {
            let started = self.host.start_review_of(
                envelope.table_or_default(),
                scope,
                question,
                analysis,
            )?;
            return self.started(started, scope, envelope);
        }
        let review = table.analyse_game(scope, question, analysis)?;
        Ok(Event::Review(Review::of(review, table, envelope.table.as_deref()).into()))
    }

    fn started(
        &mut self,
        (job, status): (u64, Status<Answer>),
        shows: Scope,
        envelope: &Envelope<'_>,
    ) -> Result<Event, Failure> {
        self.jobs.retain(|&job, _| self.host.table_of_job(job).is_ok());
        self.jobs.insert(job, Asking { named_table: envelope.table.is_some(), shows });
        Ok(Event::Job(self.job(job, envelope.table_or_default(), status)?.into()))
    }

    fn job(&self, job: u64, name: &str, status: Status<Answer>) -> Result<JobEvent, Failure> {
        let was_named = self
            .jobs
            .get(&job)
            .map_or(name != Envelope::DEFAULT_TABLE, |asking| asking.named_table);
        Ok(JobEvent::new(job, status, self.host.table(name)?, was_named.then_some(name)))
    }

    /// The name of the job's table, if the envelope's view may see the result.
    fn table_of_job(&self, job: u64, envelope: &Envelope<'_>) -> Result<String, Failure> {
        let name = self.host.table_of_job(job)?;
        let allowed = envelope.view.scope(self.host.table(name)?);
        let shows = self.jobs.get(&job).map_or(Scope::All, |asking| asking.shows);
        if allowed == Scope::All || [allowed, Scope::Only(None)].contains(&shows) {
            return Ok(name.into());
        }
        let message = format!("job {job} is about a rack that this view hides; leave out view");
        Err(Failure::new(Code::RackHidden, message).in_field("view"))
    }

    /// The envelope's table, if its view and its guard fit it.
    fn table(&mut self, envelope: &Envelope<'_>) -> Result<&mut Table, Failure> {
        let table = self.host.table_mut(envelope.table_or_default())?;
        envelope.check(table).map(|()| table)
    }

    /// Puts a game on the envelope's table, in place of any that is there.
    fn open(&mut self, envelope: &Envelope<'_>, table: Table) -> Result<&Table, Failure> {
        let name = envelope.table_or_default();
        envelope.check(&table)?;
        if let Some(replaced) = self.host.open(name, table)? {
            self.journals.close(name, &replaced);
        }
        self.journals.open(name);
        Ok(self.host.table(name)?)
    }
}

/// The seat that a `resign` with no `seat` can only mean.
fn evident_caller(table: &Table) -> Result<usize, Failure> {
    let mover = table.seat().ok_or(Error::GameOver)?;
    let playing: Vec<_> =
        table.callers().filter(|&seat| !table.game.resigned().has(seat)).collect();
    match playing[..] {
        _ if playing.contains(&mover) => Ok(mover.index()),
        [only] => Ok(only.index()),
        _ => {
            let message = "a computer is to move, so say which seat resigns";
            Err(Failure::new(Code::MissingField, message).in_field("seat"))
        }
    }
}

fn check_rack_is_shown(table: &Table, envelope: &Envelope<'_>) -> Result<(), Failure> {
    let Some(seat) = envelope.view.hidden_mover(table) else { return Ok(()) };
    let message =
        format!("{seat} is to move, and this view hides its rack; add \"view\":{}", seat.index());
    Err(Failure::new(Code::RackHidden, message).in_field("view"))
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

/// An engine for the host's tables and resources.
impl From<Host> for Engine {
    fn from(host: Host) -> Self {
        Self { host, journals: Journals::new(None), jobs: BTreeMap::new() }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("host", &self.host).finish_non_exhaustive()
    }
}
