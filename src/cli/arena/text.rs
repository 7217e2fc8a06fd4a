//! The reports of `simulate` and `match`, for people.

use serde_json::Value;

use crate::cli::report::columns;
use crate::text::{join, printable};

const LONGEST_BAR: u64 = 50;

pub(super) fn simulation(report: &Value) -> String {
    let percentiles =
        fields(&report["percentiles"]).map(|(percent, total)| format!("{percent}%: {total}"));
    let mut rows = vec![
        ["Mean".into(), with_margin(&report["mean"], &report["interval"], 1.0, 2)],
        ["Best play expects".into(), figure(&report["optimal"], 1.0, 2)],
        ["Standard deviation".into(), figure(&report["sd"], 1.0, 2)],
        ["Range".into(), format!("{} to {}", report["min"], report["max"])],
        ["Percentiles".into(), join(percentiles)],
        ["Bonus, %".into(), figure(&report["bonus_rate"], 100.0, 1)],
        ["Five alike, %".into(), figure(&report["kiriki_rate"], 100.0, 1)],
        ["Extra points".into(), figure(&report["mean_extra"], 1.0, 2)],
    ];
    rows.retain(|[_, figure]| !figure.is_empty());
    let means = fields(&report["rows"]).chain(fields(&report["moves"]));
    let means = means.map(|(name, mean)| vec![name.clone(), figure(mean, 1.0, 2)]);
    format!(
        "{} playing {}\n\n{}\n{}\n{}",
        word(&report["bot"]),
        heading(report),
        columns(&["", ""], rows.into_iter().map(Vec::from)),
        histogram(items(&report["histogram"])),
        columns(&["For each seat", ">Mean"], means),
    )
}

pub(super) fn contest(report: &Value) -> String {
    let players = items(&report["players"]);
    let is_rivalry = report["seats"] != 1;
    let rivals = |text: String| if is_rivalry { text } else { String::new() };
    let row = |player: &Value| {
        vec![
            word(&player["name"]),
            player["games"].to_string(),
            rivals(player["wins"].to_string()),
            rivals(player["ties"].to_string()),
            rivals(with_margin(&player["win_rate"], &player["win_rate_interval"], 100.0, 1)),
            with_margin(&player["elo"], &player["elo_interval"], 1.0, 0),
            with_margin(&player["mean"], &player["mean_interval"], 1.0, 1),
            figure(&player["points_lost"], 1.0, 2),
            with_margin(&player["luck_free_mean"], &player["luck_free_interval"], 1.0, 2),
            player["forfeits"].to_string(),
        ]
    };
    let headings = [
        "Player",
        ">Games",
        ">Wins",
        ">Ties",
        ">Win %",
        ">Elo",
        ">Mean",
        ">Lost",
        ">Luck-free",
        ">Forfeits",
    ];
    let mut text =
        format!("{}\n\n{}", heading(report), columns(&headings, players.iter().map(row)));
    for player in players.iter().filter(|player| player["first_forfeit"].is_string()) {
        text += &format!(
            "\n{} first forfeited {}\n",
            word(&player["name"]),
            word(&player["first_forfeit"])
        );
    }
    if let Some(sprt) = report.get("sprt") {
        let verdict = sprt["accepted"].as_f64().map_or("no answer yet".into(), |elo| {
            format!("the first player is nearer {elo} Elo above the second")
        });
        text += &format!(
            "\nSPRT: {verdict} (log-likelihood ratio {}, bounds ±{})\n",
            figure(&sprt["llr"], 1.0, 2),
            figure(&sprt["bound"], 1.0, 2)
        );
    }
    if report["complete"] == false {
        text += "\nThe match was stopped early. With --log-dir, the same command resumes it.\n";
    }
    text
}

fn heading(report: &Value) -> String {
    format!(
        "{} game{} of {}, seed {}, ± for 95% intervals",
        report["games"],
        if report["games"] == 1 { "" } else { "s" },
        word(&report["rules"]),
        word(&report["seed"])
    )
}

fn histogram(bars: &[Value]) -> String {
    let count = |bar: &Value| bar["count"].as_u64().unwrap_or(0) as f64;
    let (most, all) =
        (bars.iter().map(count).fold(1.0, f64::max), bars.iter().map(count).sum::<f64>());
    let row = |bar: &Value| {
        let range = match (&bar["from"], &bar["to"]) {
            (Value::Null, Value::Null) => "any".into(),
            (Value::Null, to) => format!("to {to}"),
            (from, Value::Null) => format!("from {from}"),
            (from, to) => format!("{from} to {to}"),
        };
        let length = (LONGEST_BAR as f64 * count(bar) / most).round() as usize;
        vec![range, format!("{:.1}", 100.0 * count(bar) / all), "#".repeat(length)]
    };
    columns(&[">Total", ">%", ""], bars.iter().map(row))
}

/// Empty for `null`.
fn figure(value: &Value, scale: f64, decimals: usize) -> String {
    value.as_f64().map_or_else(String::new, |value| format!("{:.decimals$}", value * scale))
}

/// The margin is that of the interval's further end. An Elo's interval may have only one.
fn with_margin(value: &Value, interval: &Value, scale: f64, decimals: usize) -> String {
    let show = |figure: f64| format!("{:.decimals$}", figure * scale);
    let bounded = |bound: String| {
        value.as_f64().map_or(bound.clone(), |centre| format!("{} ({bound})", show(centre)))
    };
    match (value.as_f64(), interval[0].as_f64(), interval[1].as_f64()) {
        (Some(centre), Some(low), Some(high)) => {
            format!("{} ± {}", show(centre), show((high - centre).max(centre - low)))
        }
        (_, Some(low), None) => bounded(format!("> {}", show(low))),
        (_, None, Some(high)) => bounded(format!("< {}", show(high))),
        _ => value.as_f64().map_or_else(String::new, |centre| format!("{} ± ?", show(centre))),
    }
}

fn word(value: &Value) -> String {
    printable(value.as_str().unwrap_or_default())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
