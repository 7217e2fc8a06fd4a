//! What reading a list left out of it.

use serde::{Deserialize, Serialize};

use crate::text::excerpt;
use crate::words::warning::{Loss, Warning};

/// A list of which more than one word in so many is lost for one cause deserves a warning.
const NOTABLE: usize = 20;
/// Names are meant to be left out, and a sound list has many.
const NOTABLE_IN_CAPITALS: usize = 10;
/// A list of more words has every letter of its alphabet.
const WHOLE_LANGUAGE: usize = 5_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Skipped {
    /// The words that were looked at, whether they were kept or not.
    pub(super) among: usize,
    pub(crate) capitalised: Cause,
    /// With a character that the alphabet lacks.
    pub(crate) foreign: Cause,
    /// Those of `foreign` that have Hunspell's flags, as `cat/SM` does.
    pub(crate) flagged: Cause,
    /// After the first word of their line.
    pub(crate) later: Cause,
    pub(crate) duplicates: usize,
    /// The highest letter of a KWG, from 1, if the alphabet has more.
    pub(super) letters_of_graph: Option<usize>,
}

/// The words that were skipped for one reason.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub(crate) count: usize,
    /// The first of them, with its line.
    pub(crate) first: Option<(usize, String)>,
}

impl Cause {
    pub(super) fn add(&mut self, line: usize, word: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| (line, excerpt(word)));
    }
}

impl Skipped {
    /// One for each cause that cost much of the list.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let warning = |loss, cause: &Cause, notable: usize| {
            let count = cause.count;
            let (line, example) = cause.first.clone().filter(|_| count > self.among / notable)?;
            Some(Warning::Lost { loss, count, among: self.among, line, example })
        };
        let Self { capitalised, foreign, flagged, later, .. } = self;
        // The other losses of a Hunspell file cannot be judged until it is expanded.
        if let Some(flags) = warning(Loss::AffixFlags, flagged, NOTABLE) {
            return vec![flags];
        }
        let others = [
            warning(Loss::LaterOnLine, later, NOTABLE),
            warning(Loss::NotInAlphabet, foreign, NOTABLE),
            warning(Loss::Capitalised, capitalised, NOTABLE_IN_CAPITALS),
            self.letters_of_graph.filter(|_| self.among > WHOLE_LANGUAGE).map(Warning::FewLetters),
        ];
        others.into_iter().flatten().collect()
    }
}
