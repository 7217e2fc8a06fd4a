//! Leaves as a JSON file. `docs/word-files.md` describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Leaves;
use super::groups::{Groups, LARGEST};
use super::opening_costs::{OpeningCosts, both_sides};
use crate::text::excerpt;
use crate::words::equity::{Equity, POINT};
use crate::words::generator::Prospect;
use crate::words::{Config, FileError};

const FORMAT: u32 = 1;
/// The largest value whose hundredths fit an `i32`, with room to spare.
pub(super) const MAX_POINTS: f64 = 10_000_000.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct LeavesFile {
    /// Programs that know only one kind of number write it as `1.0`.
    format: serde_json::Number,
    /// The command that made it, for its readers.
    #[serde(default)]
    command: String,
    /// The name of its config.
    pub(super) rules: String,
    turn: f64,
    worths: BTreeMap<String, f64>,
    /// By letter, the costs before it and after it.
    #[serde(default)]
    openings: BTreeMap<Prospect, BTreeMap<String, [f64; 2]>>,
}

impl LeavesFile {
    pub(crate) fn read(text: &str) -> Result<Self, FileError> {
        let file: Self = serde_json::from_str(text).map_err(|why| {
            let why = crate::text::printable(&why.to_string());
            FileError::whole(format!("this is not a file of leaves from `croupier train`: {why}"))
        })?;
        match file.format.as_f64() == Some(FORMAT.into()) {
            true => Ok(file),
            false => Err(FileError::whole(format!(
                "these leaves have format {}, and this version reads format {FORMAT}",
                file.format
            ))),
        }
    }

    pub(crate) fn leaves(&self, config: &Config) -> Result<Leaves, FileError> {
        let groups = Groups::new(&config.alphabet);
        let mut terms = Vec::new();
        for (letters, &points) in &self.worths {
            let fault = |why| FileError::whole(format!("worths, \"{}\": {why}", excerpt(letters)));
            let group =
                config.alphabet.read_tiles(letters).map_err(|why| fault(why.to_string()))?;
            if !(1..=LARGEST).contains(&group.len()) {
                return Err(fault(format!("a group has 1 to {LARGEST} tiles")));
            }
            let index = groups.index(group.as_slice());
            terms.resize(terms.len().max(index + 1), 0);
            if terms[index] != 0 {
                return Err(fault("these tiles are given twice".into()));
            }
            terms[index] = read_equity(points, -MAX_POINTS).map_err(fault)? as i32;
        }
        let turn =
            read_equity(self.turn, 1.0).map_err(|why| FileError::whole(format!("turn: {why}")));
        Ok(Leaves {
            opening_costs: self.opening_costs(config)?,
            ..Leaves::new(groups, terms, turn?)
        })
    }

    fn opening_costs(&self, config: &Config) -> Result<OpeningCosts, FileError> {
        let mut costs = OpeningCosts::default();
        for (&prospect, by_letter) in &self.openings {
            for (name, points) in by_letter {
                let fault =
                    |why| FileError::whole(format!("openings, \"{}\": {why}", excerpt(name)));
                let letters =
                    config.alphabet.read_letters(name).map_err(|why| fault(why.to_string()))?;
                let [letter] = letters[..] else { return Err(fault("give one letter".into())) };
                for (opening, &points) in both_sides(letter, prospect).into_iter().zip(points) {
                    costs.set(opening, read_equity(points, -MAX_POINTS).map_err(fault)?);
                }
            }
        }
        Ok(costs)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn write(leaves: &Leaves, config: &Config, command: String) -> String {
        use crate::words::equity::as_points;
        let terms = leaves.groups.all().zip(&leaves.terms).filter(|&(_, &term)| term != 0);
        let worths = terms.map(|(group, &term)| (config.letters(group), as_points(term.into())));
        let (rules, turn) = (config.name().into(), as_points(leaves.turn));
        let by_letter = |prospect| {
            let costs = leaves.groups.tiles().filter_map(|tile| {
                let costs =
                    both_sides(tile.letter()?, prospect).map(|own| leaves.opening_costs.of(own));
                (costs != [0; 2])
                    .then(|| (config.letters([tile].into_iter().collect()), costs.map(as_points)))
            });
            (prospect, costs.collect())
        };
        let (worths, openings) = (worths.collect(), Prospect::ALL.map(by_letter).into());
        let file = Self { format: FORMAT.into(), command, rules, turn, worths, openings };
        serde_json::to_string(&file).expect("its keys are text") + "\n"
    }
}

pub(super) fn read_equity(points: f64, least: f64) -> Result<Equity, String> {
    match (least..=MAX_POINTS).contains(&points) {
        true => Ok((points * POINT as f64).round() as Equity),
        false => Err(format!("the points go from {least} to {MAX_POINTS}, not {points:e}")),
    }
}

/// The nearest value that a file can hold.
#[cfg(feature = "cli")]
pub(super) fn within_limits(equity: f64) -> Equity {
    let most = MAX_POINTS * POINT as f64;
    equity.clamp(-most, most).round() as Equity
}
