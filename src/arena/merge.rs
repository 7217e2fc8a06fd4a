//! Joins the slices of a run.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Run;
use super::contest::Standings;
use super::simulation::Tally;
use crate::need::Adviser;
use crate::text::join;

/// The sums of some games of a run, from which its report follows.
#[derive(Serialize, Deserialize)]
pub(crate) struct Slice {
    pub(crate) run: Run,
    /// The numbers of the games that were played.
    pub(crate) games: Range<u64>,
    pub(crate) sums: Sums,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sums {
    Simulate(Tally),
    Match(Standings),
}

impl Slice {
    fn is_whole(&self) -> bool {
        let counted = match &self.sums {
            Sums::Simulate(tally) => tally.games(),
            Sums::Match(standings) => standings.games(),
        };
        self.games.end <= self.run.games
            && self.games.end.checked_sub(self.games.start) == Some(counted)
    }
}

/// Takes each slice with the name of its file.
pub(crate) fn merge(mut slices: Vec<(String, Slice)>, adviser: Adviser) -> Result<Slice, String> {
    slices.sort_by_key(|(_, slice)| (slice.games.start, slice.games.end));
    if let Some((file, _)) = slices.iter().find(|(_, slice)| !slice.is_whole()) {
        return Err(format!("{file}: its sums do not fit its games"));
    }
    let mut slices = slices.into_iter();
    let (mut last_file, mut whole) = slices.next().ok_or("there is no slice to merge")?;
    let mut gaps = Vec::from_iter(Some(0..whole.games.start));
    for (file, slice) in slices {
        if let Some(difference) = slice.run.difference(&whole.run, adviser) {
            return Err(format!("{file} is of another run than {last_file}: {difference}"));
        }
        if slice.games.start < whole.games.end && !slice.games.is_empty() {
            let shared = describe(&(slice.games.start..slice.games.end.min(whole.games.end)));
            return Err(format!("{file} overlaps {last_file}: both have {shared}"));
        }
        match (&mut whole.sums, &slice.sums) {
            (Sums::Simulate(whole), Sums::Simulate(slice)) => whole.merge(slice),
            (Sums::Match(whole), Sums::Match(slice)) => whole.merge(slice),
            _ => return Err(format!("{file} is of another command than {last_file}")),
        }
        gaps.push(whole.games.end..slice.games.start);
        (whole.games.end, last_file) = (whole.games.end.max(slice.games.end), file);
    }
    gaps.push(whole.games.end..whole.run.games);
    gaps.retain(|gap| !gap.is_empty());
    if !gaps.is_empty() {
        return Err(format!("slices are missing: no file has {}", join(gaps.iter().map(describe))));
    }
    Ok(whole)
}

fn describe(games: &Range<u64>) -> String {
    format!("games {} to {}", games.start, games.end - 1)
}
