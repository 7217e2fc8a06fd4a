//! A match as one self-contained page, with no script.

use super::parts::{CrossTable, HEADINGS, is_round_robin, notes, ranked, row};
use super::plot::{Point, plot};
use crate::arena::report::{Contested, Interval, PlayerFigures, Report};
use crate::cli::html::{escape, head};
use crate::cli::run_report::{heading, plural};

const STYLE: &str = "
body { font: 14px/1.4 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 88em; margin: 2em auto; padding: 0 1em; print-color-adjust: exact }
h1 { font-size: 1.7em; margin: 0 }
h2 { font-size: 1.2em; margin: 1.6em 0 0.4em; break-after: avoid }
p { max-width: 60em; overflow-wrap: anywhere }
.aside { color: #566070; margin: 0.4em 0 }
.wide { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.2em 0.45em; text-align: right; white-space: nowrap }
.name { text-align: left; unicode-bidi: isolate; min-width: 8em; max-width: 18em; white-space: normal; overflow-wrap: anywhere }
thead th { border-bottom: 1px solid }
.ranking tbody tr:nth-child(even) { background: #f2f4f7 }
.out { color: #7a828e }
.cross { font-size: 0.8em }
.cross td, .cross thead th { padding: 0.25em 0.1em; min-width: 2em; text-align: center }
.cross td { border: 1px solid #fff }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(30em, 100%), 1fr)); gap: 1.5em; margin-top: 2em }
figure { margin: 0; break-inside: avoid }
figcaption { font-weight: bold; margin-bottom: 0.4em }
svg { font-size: 12px; fill: currentColor }
.grid { stroke: #dde1e7 }
.interval { stroke: #8db4e2; stroke-width: 4 }
circle { fill: #1d5fae }
@media print { body { zoom: 0.6; max-width: none; margin: 0 } .wide { overflow: visible } }
";

type Figure = fn(&PlayerFigures) -> (Option<f64>, Interval);

pub(super) fn page(report: &Report<Contested>) -> String {
    let kind = if is_round_robin(report) { "Round robin" } else { "Match" };
    let players = plural(report.figures.players.len() as u64, "player");
    let title = escape(&format!("{kind} of {players}: {}", report.rules));
    let heading = escape(&heading(report, report.figures.games));
    let (ranking, plots) = (ranking(report), plots(report));
    let cross_table = CrossTable::of(report).map(|table| cross_table(&table)).unwrap_or_default();
    let paragraph = |note: Vec<String>| {
        format!("<p>{}</p>\n", Vec::from_iter(note.iter().map(|line| escape(line))).join("<br>\n"))
    };
    let notes: String = notes(report).into_iter().map(paragraph).collect();
    let notes = if notes.is_empty() { notes } else { format!("<h2>Notes</h2>\n{notes}") };
    let head = head(&title);
    format!(
        r#"{head}
<style>{STYLE}</style>
<h1>{title}</h1>
<p class="aside">{heading}</p>
{ranking}<div class="plots">
{plots}</div>
{cross_table}{notes}</html>
"#
    )
}

fn ranking(report: &Report<Contested>) -> String {
    let rows: Vec<_> = ranked(report).into_iter().map(|own| (own, row(report, own))).collect();
    let is_used = |&column: &usize| rows.iter().any(|(_, cells)| !cells[column].is_empty());
    let used: Vec<_> = (0..HEADINGS.len()).filter(is_used).collect();
    let cell = |tag: &str, column: usize, text: &str| {
        let class = if HEADINGS[column].starts_with('>') { "" } else { r#" class="name""# };
        format!("<{tag}{class}>{}</{tag}>", escape(text))
    };
    let head = |&column: &usize| cell("th", column, HEADINGS[column].trim_start_matches('>'));
    let line = |(player, cells): &(&PlayerFigures, Vec<String>)| {
        let class = if player.disqualified.is_some() { r#" class="out""# } else { "" };
        let cells: String = used.iter().map(|&column| cell("td", column, &cells[column])).collect();
        format!("<tr{class}>{cells}</tr>\n")
    };
    let (head, body): (String, String) =
        (used.iter().map(head).collect(), rows.iter().map(line).collect());
    let rating =
        "A rating is in Elo, and their mean is 0: a lead of 200 wins about three games in four. ";
    let rating = if is_round_robin(report) { rating } else { "" };
    let lost = "Lost is the points a game that a player's decisions gave away against best play. \
        Luck-free is the mean total that follows from that.";
    let lost = report.figures.optimal.map_or("", |_| lost);
    format!(
        "<h2>Ranking</h2>\n<div class=\"wide\"><table class=\"ranking\">\n<thead><tr>{head}</tr></thead>\n{body}</table></div>\n<p class=\"aside\">{rating}{lost}</p>\n"
    )
}

fn plots(report: &Report<Contested>) -> String {
    let strength: (_, Figure) = match is_round_robin(report) {
        true => ("Rating", |own| (own.rating, own.rating_interval)),
        false => ("Win %", |own| {
            let percent = |rate: f64| 100.0 * rate;
            (own.win_rate.map(percent), own.win_rate_interval.map(|ends| ends.map(percent)))
        }),
    };
    let points: (_, Figure) = match report.figures.optimal {
        Some(_) => ("Luck-free mean", |own| (own.luck_free_mean, own.luck_free_interval)),
        None => ("Mean total", |own| (own.mean, own.mean_interval)),
    };
    let draw = |(title, figure): (&str, Figure)| {
        let players = ranked(report).into_iter().filter(|player| player.disqualified.is_none());
        let points = players.filter_map(|player| {
            let (value, interval) = figure(player);
            Some(Point { name: &player.name, value: value?, interval })
        });
        plot(title, &Vec::from_iter(points))
    };
    [strength, points].into_iter().filter_map(draw).collect()
}

fn cross_table(table: &CrossTable<'_>) -> String {
    let numbered = || (1..).zip(table.players.iter().copied());
    let head = |(number, player): (usize, &PlayerFigures)| {
        format!(r#"<th title="{}">{number}</th>"#, escape(&player.name))
    };
    let line = |(number, player): (usize, &PlayerFigures)| {
        let cell = |(_, other): (usize, &PlayerFigures)| {
            let Some((rate, games)) = table.get(player, other) else { return "<td></td>".into() };
            // Blue and orange, which colour-blind readers can tell apart.
            let (hue, light) =
                (if rate > 0.5 { 213 } else { 28 }, 97.0 - 54.0 * (rate - 0.5).abs());
            let (games, percent) = (plural(games, "game"), 100.0 * rate);
            format!(
                r#"<td style="background: hsl({hue} 80% {light:.0}%)" title="{games}">{percent:.0}</td>"#
            )
        };
        let (name, cells) = (escape(&player.name), numbered().map(cell).collect::<String>());
        format!("<tr><th>{number}</th><th class=\"name\">{name}</th>{cells}</tr>\n")
    };
    let (head, body): (String, String) =
        (numbered().map(head).collect(), numbered().map(line).collect());
    format!(
        "<h2>Cross table</h2>\n<p class=\"aside\">The percentage of games that each row won against each column, with ties shared.</p>\n<div class=\"wide\"><table class=\"cross\">\n<thead><tr><th></th><th></th>{head}</tr></thead>\n{body}</table></div>\n"
    )
}
