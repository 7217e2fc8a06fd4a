use std::sync::Arc;

use super::leaves::{Leaves, Source};
use super::lexicon::spellings::Spellings;
use super::lexicon::{Lexicon, Lexicons};
use super::warning::Warning;
use super::{Config, FileError, Refusal, Score, WordList};
use crate::need::Adviser;

/// All that a game is played with: a config, a word list compiled for its alphabet, and the leave
/// values that hints and computers use.
///
/// Clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit(Arc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    config: Arc<Config>,
    lexicon: Arc<Lexicon>,
    list_name: String,
    leaves: Arc<Leaves>,
    warnings: Vec<Warning>,
}

impl Kit {
    /// The config `standard` with the list `english`.
    pub fn standard() -> Self {
        Self::new(Config::standard(), WordList::english())
            .expect("the built-in list fits the built-in config")
    }

    /// Compiles `list` for `config`, unless this process has done so already.
    ///
    /// # Errors
    ///
    /// If the list cannot be read, or has no word in the config's letters.
    pub fn new(config: impl Into<Arc<Config>>, list: &WordList) -> Result<Self, FileError> {
        Self::through(config.into(), list, Lexicons::of_process(), Adviser::default())
    }

    /// The same kit with the leaves in a file from `croupier train`, or in a KLV or a CSV.
    ///
    /// # Errors
    ///
    /// If it is no such file, or has tiles that the config lacks.
    pub fn with_leaves(&self, file: &[u8]) -> Result<Self, FileError> {
        Ok(self.keeping(Source::read(file)?.leaves(self.config())?.into()))
    }

    /// The tiles, the board and the rules.
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    /// Whether `word` may be played. Either case will do.
    pub fn has_word(&self, word: &str) -> bool {
        has_word(self.config(), self.lexicon(), word)
    }

    pub(crate) fn through(
        config: Arc<Config>,
        list: &WordList,
        lexicons: &Lexicons,
        adviser: Adviser,
    ) -> Result<Self, FileError> {
        let lexicon = lexicons.obtain(list, &config.alphabet, adviser)?;
        let warnings = list.warnings(&config, &lexicon.skipped);
        Ok(Self::of(config, lexicon, list.name(), warnings))
    }

    /// For a recorded game whose words go unchecked.
    pub(crate) fn without_words(config: Arc<Config>) -> Self {
        let lexicon = Lexicon::compile(&Spellings::default(), &config.alphabet).into();
        Self::of(config, lexicon, "none", Vec::new())
    }

    fn of(
        config: Arc<Config>,
        lexicon: Arc<Lexicon>,
        list_name: &str,
        warnings: Vec<Warning>,
    ) -> Self {
        let leaves = Leaves::built_in(&config, |word| has_word(&config, &lexicon, word));
        Self(Arc::new(Parts { config, lexicon, list_name: list_name.into(), leaves, warnings }))
    }

    pub(super) fn keeping(&self, leaves: Arc<Leaves>) -> Self {
        Self(Arc::new(Parts { leaves, ..Parts::clone(&self.0) }))
    }

    /// The same words and leaves under other rules for the same tiles.
    pub(super) fn under(&self, config: Config) -> Self {
        Self(Arc::new(Parts { config: config.into(), ..Parts::clone(&self.0) }))
    }

    pub(crate) fn leaves(&self) -> &Leaves {
        &self.0.leaves
    }

    /// The words of a play that the list lacks.
    pub(crate) fn unknown_words(&self, score: &Score) -> Vec<String> {
        let unknown = score.words.iter().filter(|formed| !self.lexicon().contains(&formed.letters));
        unknown.map(|formed| formed.word.clone()).collect()
    }

    pub(super) fn check_words(&self, score: &Score) -> Result<(), Refusal> {
        match self.unknown_words(score) {
            words if words.is_empty() => Ok(()),
            words => Err(Refusal::UnknownWords { words, list: self.list_name().into() }),
        }
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        &self.0.lexicon
    }

    /// Why it may not have the words that its user expects.
    pub(crate) fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }

    pub(crate) fn list_name(&self) -> &str {
        &self.0.list_name
    }
}

fn has_word(config: &Config, lexicon: &Lexicon, word: &str) -> bool {
    config.alphabet.read_letters(word).is_ok_and(|letters| lexicon.contains(&letters))
}
