//! What the text and the page of a match both say.

use std::collections::BTreeMap;

use crate::arena::report::{Contested, Disqualification, PlayerFigures, Report, SprtFigures};
use crate::cli::run_report::{figure, plural, with_margin};
use crate::text::join;

/// As [`columns`](crate::cli::report::columns) takes them.
pub(super) const HEADINGS: [&str; 14] = [
    ">Rank",
    "Player",
    ">Rating",
    ">Games",
    ">Wins",
    ">Ties",
    ">Win %",
    ">Elo",
    ">Mean",
    ">Lost",
    ">Luck-free",
    ">Forfeits",
    ">ms a move",
    ">Most ms",
];

/// Each player's win rate against each other one, in the order of their ranks.
pub(super) struct CrossTable<'a> {
    /// Those whose games count.
    pub(super) players: Vec<&'a PlayerFigures>,
    /// With the number of games.
    rates: BTreeMap<[&'a str; 2], (f64, u64)>,
}

pub(super) fn ranked(report: &Report<Contested>) -> Vec<&PlayerFigures> {
    let mut players = Vec::from_iter(&report.figures.players);
    players.sort_by_key(|player| player.rank);
    players
}

pub(super) fn is_round_robin(report: &Report<Contested>) -> bool {
    report.figures.players.len() > report.seats
}

/// The cells under [`HEADINGS`]. One that does not apply is empty.
pub(super) fn row(report: &Report<Contested>, player: &PlayerFigures) -> Vec<String> {
    let only_if = |applies: bool, text: String| if applies { text } else { String::new() };
    let rivals = |text| only_if(report.seats != 1, text);
    let rank = player.disqualified.map_or(player.rank.to_string(), |_| "out".into());
    vec![
        only_if(report.figures.players.len() > 2, rank),
        player.name.clone(),
        only_if(is_round_robin(report), with_margin(player.rating, player.rating_interval, 1.0, 0)),
        player.games.to_string(),
        rivals(player.wins.to_string()),
        rivals(player.ties.to_string()),
        rivals(with_margin(player.win_rate, player.win_rate_interval, 100.0, 1)),
        only_if(!is_round_robin(report), elo(player)),
        with_margin(player.mean, player.mean_interval, 1.0, 1),
        figure(player.points_lost, 1.0, 2),
        with_margin(player.luck_free_mean, player.luck_free_interval, 1.0, 2),
        player.forfeits.to_string(),
        figure(player.move_ms.map(|times| times.mean), 1.0, 2),
        figure(player.move_ms.map(|times| times.max), 1.0, 1),
    ]
}

/// Its interval may have only one end.
fn elo(player: &PlayerFigures) -> String {
    let bound = match player.elo_interval.unwrap_or_default() {
        [Some(low), None] => format!("> {low:.0}"),
        [None, Some(high)] => format!("< {high:.0}"),
        [low, high] => return with_margin(player.elo, low.zip(high).map(Into::into), 1.0, 0),
    };
    player.elo.map_or(bound.clone(), |elo| format!("{elo:.0} ({bound})"))
}

/// A paragraph for each player that forfeited, and on how the match ended.
pub(super) fn notes(report: &Report<Contested>) -> Vec<Vec<String>> {
    let Contested { complete, sprt, .. } = &report.figures;
    let conduct = |player: &PlayerFigures| {
        let first = format!("{} first forfeited {}", player.name, player.first_forfeit.as_ref()?);
        let fate = player.disqualified.map(|games| fate(report, player, games));
        Some([first].into_iter().chain(fate).collect())
    };
    let mut notes: Vec<Vec<_>> = ranked(report).into_iter().filter_map(conduct).collect();
    if let Some(SprtFigures { llr, bound, accepted, .. }) = sprt {
        let verdict = accepted.map_or("no answer yet".into(), |elo| {
            format!("the first player is nearer {elo} Elo above the second")
        });
        notes.push(vec![format!(
            "SPRT: {verdict} (log-likelihood ratio {llr:.2}, bounds ±{bound:.2})"
        )]);
    }
    if !complete {
        let note = "The match was stopped early. With --log-dir, the same command resumes it.";
        notes.push(vec![note.into()]);
    }
    notes
}

fn fate(report: &Report<Contested>, player: &PlayerFigures, games: Disqualification) -> String {
    let causes = player.forfeit_causes.iter();
    let causes =
        join(causes.map(|(cause, count)| format!("{count} {}", cause.name().replace('_', " "))));
    let played = match is_round_robin(report) {
        true => format!("Annulled for every opponent: {}", plural(games.annulled, "game")),
        false => "That ended the match, and its games stand".into(),
    };
    format!(
        "It is disqualified after {} ({causes}). {played}. Not played: {}.",
        plural(player.forfeits, "forfeit"),
        plural(games.unplayed, "game")
    )
}

impl<'a> CrossTable<'a> {
    /// Two players need none.
    pub(super) fn of(report: &'a Report<Contested>) -> Option<Self> {
        let mut rates = BTreeMap::new();
        for pair in report.figures.pairs.iter().filter(|pair| !pair.annulled) {
            if let (Some(rate), [first, second]) = (pair.win_rate, &pair.players) {
                rates.insert([&**first, second], (rate, pair.games));
                rates.insert([&**second, first], (1.0 - rate, pair.games));
            }
        }
        let mut players = ranked(report);
        players.retain(|player| player.disqualified.is_none() || !is_round_robin(report));
        (players.len() > 2 && !rates.is_empty()).then_some(Self { players, rates })
    }

    pub(super) fn get(&self, player: &PlayerFigures, other: &PlayerFigures) -> Option<(f64, u64)> {
        self.rates.get(&[&*player.name, &other.name]).copied()
    }
}
