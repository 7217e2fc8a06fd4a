//! The report of `simulate`, and what that of `match` shares with it.

use std::io;
use std::process::ExitCode;

use serde::Serialize;

use super::console::print;
use super::report::columns;
use crate::arena::merge::Slice;
use crate::arena::report::{Bar, Interval, Report, Simulated};
use crate::text::{join, printable};

const LONGEST_BAR: f64 = 50.0;

/// A shard's JSON also has the `slice` itself.
pub(super) fn print_report<R: Serialize>(
    report: R,
    as_text: impl FnOnce(&R) -> String,
    as_json: bool,
    slice: Option<Slice>,
) -> io::Result<ExitCode> {
    #[derive(Serialize)]
    struct Json<R> {
        #[serde(flatten)]
        report: R,
        #[serde(skip_serializing_if = "Option::is_none")]
        slice: Option<Slice>,
    }

    print(&match as_json {
        true => serde_json::to_string(&Json { report, slice })? + "\n",
        false => as_text(&report),
    })
}

pub(super) fn simulation(report: &Report<Simulated>) -> String {
    let all = &report.figures;
    let percentile = |(percent, total): (_, &Option<_>)| Some(format!("{percent}%: {}", (*total)?));
    let range = all.min.zip(all.max).map(|(min, max)| format!("{min} to {max}"));
    let mut rows = vec![
        ["Mean".into(), with_margin(all.mean, all.interval, 1.0, 2)],
        ["Best play expects".into(), figure(all.optimal, 1.0, 2)],
        ["Standard deviation".into(), figure(all.sd, 1.0, 2)],
        ["Range".into(), range.unwrap_or_default()],
        ["Percentiles".into(), join(all.percentiles.iter().filter_map(percentile))],
        ["Bonus, %".into(), figure(all.bonus_rate, 100.0, 1)],
        ["Five alike, %".into(), figure(all.kiriki_rate, 100.0, 1)],
        ["Extra points".into(), figure(all.mean_extra, 1.0, 2)],
    ];
    rows.retain(|[_, figure]| !figure.is_empty());
    let means = all.rows.iter().chain(&all.moves);
    let means = means.map(|(name, mean)| vec![name.clone(), format!("{mean:.2}")]);
    format!(
        "{} playing {}\n\n{}\n{}\n{}",
        printable(all.bot.as_deref().unwrap_or_default()),
        heading(report, all.games),
        columns(&["", ""], rows.into_iter().map(Vec::from)),
        histogram(&all.histogram),
        columns(&["For each seat", ">Mean"], means),
    )
}

pub(super) fn heading<F>(Report { rules, seed, .. }: &Report<F>, games: u64) -> String {
    let (games, rules) = (plural(games, "game"), printable(rules));
    format!("{games} of {rules}, seed {seed}, ± for 95% intervals")
}

pub(super) fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn histogram(bars: &[Bar]) -> String {
    let counts = || bars.iter().map(|bar| bar.count as f64);
    let (most, all) = (counts().fold(1.0, f64::max), counts().sum::<f64>());
    let row = |(bar, count): (&Bar, f64)| {
        let range = match (bar.from, bar.to) {
            (None, None) => "any".into(),
            (None, Some(to)) => format!("to {to}"),
            (Some(from), None) => format!("from {from}"),
            (Some(from), Some(to)) => format!("{from} to {to}"),
        };
        let length = (LONGEST_BAR * count / most).round() as usize;
        vec![range, format!("{:.1}", 100.0 * count / all), "#".repeat(length)]
    };
    columns(&[">Total", ">%", ""], bars.iter().zip(counts()).map(row))
}

pub(super) fn figure(value: Option<f64>, scale: f64, decimals: usize) -> String {
    value.map_or_else(String::new, |value| format!("{:.decimals$}", value * scale))
}

/// The margin is that of the interval's further end.
pub(super) fn with_margin(
    value: Option<f64>,
    interval: Interval,
    scale: f64,
    decimals: usize,
) -> String {
    let Some(centre) = value else { return String::new() };
    let further = |[low, high]: [f64; 2]| (high - centre).max(centre - low) * scale;
    let margin = interval.map_or("?".into(), |ends| format!("{:.decimals$}", further(ends)));
    format!("{:.decimals$} ± {margin}", centre * scale)
}
