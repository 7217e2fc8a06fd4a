//! The report of a match, in each of its forms.

mod csv;
mod html;
mod parts;
mod plot;
mod text;

use std::io;
use std::process::ExitCode;

use clap::{Args, ValueEnum};

use super::console::print;
use super::run_report::print_report;
use crate::arena::merge::Slice;
use crate::arena::report::{Contested, Report};

#[derive(Args)]
pub(super) struct FormatArgs {
    /// Print the ranking as CSV, or with --csv=pairs each pair's result
    #[arg(long, value_name = "TABLE", num_args = 0..=1, require_equals = true, default_missing_value = "players", conflicts_with = "json")]
    csv: Option<CsvTable>,

    /// Print a page to hand out, with plots
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    html: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum CsvTable {
    Players,
    Pairs,
}

impl FormatArgs {
    pub(super) fn is_chosen(&self) -> bool {
        self.html || self.csv.is_some()
    }

    pub(super) fn print(
        &self,
        report: Report<Contested>,
        as_json: bool,
        slice: Option<Slice>,
    ) -> io::Result<ExitCode> {
        match self.csv {
            Some(CsvTable::Players) => print(&csv::players(&report)?),
            Some(CsvTable::Pairs) => print(&csv::pairs(&report)?),
            None if self.html => print(&html::page(&report)),
            None => print_report(report, text::tables, as_json, slice),
        }
    }
}
