//! Moves an engine's dice games from the small WebAssembly module into the whole one.
//!
//! A table goes as its log. An open job goes as its command and the table that it began at, and
//! starts again.

use serde::{Deserialize, Serialize};

use crate::Engine;
use crate::host::{Host, Table};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Handover {
    /// By their numbers.
    jobs: Vec<SavedJob>,
    last_job: u64,
    tables: Vec<SavedTable>,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedJob {
    number: u64,
    table: SavedTable,
    command: String,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedTable {
    name: String,
    log: String,
    autoplay: bool,
    ranked: bool,
}

impl Handover {
    /// Keeps any job that the `command` has just started.
    pub(super) fn watch(&mut self, host: &Host, command: &[u8]) {
        self.jobs.retain(|job| host.is_job_open(job.number));
        let number = host.last_job();
        if std::mem::replace(&mut self.last_job, number) < number
            && let Ok(name) = host.table_of_job(number)
            && let Some(table) = host.find(name)
        {
            let (table, command) =
                (SavedTable::of((name, table)), String::from_utf8_lossy(command).into());
            self.jobs.push(SavedJob { number, table, command });
        }
    }

    pub(super) fn write(&mut self, host: &Host) -> Vec<u8> {
        self.tables = host.tables().into_iter().map(SavedTable::of).collect();
        serde_json::to_vec(self).expect("it is JSON")
    }

    pub(super) fn read_into(bytes: &[u8], engine: &mut Engine) {
        let Self { jobs, last_job, tables } =
            serde_json::from_slice(bytes).expect("`write` made it");
        for SavedJob { number, table, command } in jobs {
            table.restore(engine.host_mut());
            engine.host_mut().number_jobs_after(number - 1);
            engine.answer_bytes(command.as_bytes());
        }
        engine.host_mut().number_jobs_after(last_job);
        tables.iter().for_each(|table| table.restore(engine.host_mut()));
    }
}

impl SavedTable {
    fn of((name, table): (&str, &Table)) -> Self {
        let (log, options) = (String::from_utf8_lossy(&table.log()).into(), table.game.options());
        Self { name: name.into(), log, autoplay: options.autoplay, ranked: options.ranked }
    }

    /// The jobs of a table that it replaces go on.
    fn restore(&self, host: &mut Host) {
        let mut table =
            Table::from_log(self.log.as_bytes(), host.resources()).expect("a log replays");
        table.game.options_mut().autoplay = self.autoplay;
        if self.ranked {
            table.rank_with(host.resources());
        }
        match host.table_mut(&self.name) {
            Ok(own) => *own = table,
            Err(_) => drop(host.open(&self.name, table).expect("the other host had room")),
        }
    }
}
