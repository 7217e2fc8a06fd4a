//! Why a kit may not have the words that its user expects.

use std::fmt;

use crate::need::{Adviser, Need};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// Much of the list was left out for one cause. `example` is the first such word.
    Lost { loss: Loss, count: usize, among: usize, line: usize, example: String },
    /// A built-in list meets a config whose letters are not those of English.
    OtherLanguage { config: String },
    /// A KWG numbers only so many letters, and the config has more.
    FewLetters(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    AffixFlags,
    LaterOnLine,
    NotInAlphabet,
    Capitalised,
}

impl Warning {
    /// Each cause with any advice, or `None` if there is no warning.
    pub(crate) fn explain(warnings: &[Self], adviser: Adviser) -> Option<String> {
        let explained = warnings.iter().map(|warning| adviser.advise(warning, warning.need()));
        explained.reduce(|earlier, next| format!("{earlier}. Also, {next}"))
    }

    fn need(&self) -> Need<'static> {
        match self {
            Self::Lost { loss: Loss::AffixFlags, .. } => Need::ExpandedList,
            Self::Lost { loss: Loss::LaterOnLine, .. } => Need::EveryWord,
            Self::Lost { loss: Loss::NotInAlphabet, .. } => Need::ConfigOfList,
            Self::Lost { loss: Loss::Capitalised, .. } => Need::CapitalisedWords,
            Self::OtherLanguage { .. } => Need::ListOfConfig,
            Self::FewLetters(_) => Need::ConfigOfGraph,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lost { loss, count, among, line, example } => {
                let why = match loss {
                    Loss::AffixFlags => "for having Hunspell's affix flags",
                    Loss::LaterOnLine => "as only the first word of a line is read",
                    Loss::NotInAlphabet => "for a letter or mark that the config's alphabet lacks",
                    Loss::Capitalised => "for starting with a capital, as names do",
                };
                write!(
                    f,
                    "{count} of its {among} entries are skipped {why} (\"{example}\", line {line})"
                )
            }
            Self::FewLetters(count) => {
                write!(f, "it has only {count} letters, so it seems made for another alphabet")
            }
            Self::OtherLanguage { config } => {
                write!(f, "its words are English, and the config \"{config}\" has another alphabet")
            }
        }
    }
}
