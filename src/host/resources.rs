//! What games are played with, and what is worked out for them.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{Error, GameKind, Scores, word_game};
use crate::cache::Cache;
use crate::dice::general::RuleSet;
use crate::dice::solver::{Solutions, Solvers};
use crate::text::unknown_name;
use crate::words::lexicon::Lexicons;
use crate::words::{Config, Kit, Shelf, WordList};
use crate::work::MemoryBudget;

/// Rule sets, solvers, word lists, a cache, a memory budget and the high scores.
///
/// It solves and compiles each thing when that is first needed, and keeps it. Any number of hosts
/// and tables may share one, across threads.
pub struct Resources {
    pub(crate) shelf: Shelf,
    pub(crate) rule_sets: Vec<Arc<RuleSet>>,
    solutions: Arc<Solutions>,
    pub(crate) memory: Arc<MemoryBudget>,
    cache: Option<Arc<dyn Cache>>,
    scores: Scores,
}

impl Resources {
    /// The built-in rules and word lists, with no cache and no high scores.
    pub fn new() -> Self {
        Self::of_shelf(Shelf::default())
    }

    pub(crate) fn of_shelf(shelf: Shelf) -> Self {
        let memory = Arc::new(MemoryBudget::new(MemoryBudget::DEFAULT_BYTES));
        let solutions = Solutions::new(None, memory.clone()).into();
        Self {
            shelf,
            rule_sets: Vec::new(),
            solutions,
            memory,
            cache: None,
            scores: Scores::default(),
        }
    }

    /// Those of an [`Engine`](crate::Engine) that is given none. They share the work of the methods
    /// that take no resources, such as a view's `hint`.
    pub(crate) fn of_process() -> Arc<Self> {
        static SHARED: LazyLock<Arc<Resources>> = LazyLock::new(|| {
            let shelf = Shelf { lexicons: Lexicons::of_process().clone(), ..Shelf::default() };
            let solutions = Solutions::of_process().clone();
            Resources {
                memory: solutions.memory().clone(),
                solutions,
                ..Resources::of_shelf(shelf)
            }
            .into()
        });
        SHARED.clone()
    }

    /// Adds a rule set of the dice game. It stands in for any other of its name.
    #[must_use]
    pub fn with_rule_set(mut self, rules: RuleSet) -> Self {
        self.rule_sets.push(rules.into());
        self
    }

    /// Adds a config of the word game. The first becomes the default.
    #[must_use]
    pub fn with_config(mut self, config: Config) -> Self {
        self.shelf.configs.push(config.into());
        self
    }

    /// Adds a word list. The first becomes the default.
    #[must_use]
    pub fn with_word_list(mut self, list: WordList) -> Self {
        let source = list.name().into();
        self.shelf.lists.push((list, source));
        self
    }

    /// Keeps compiled word lists, large target tables and large solved games there, between runs.
    #[must_use]
    pub fn with_cache(mut self, cache: impl Cache + 'static) -> Self {
        self.cache = Some(Arc::new(cache));
        self.shelf.lexicons = Lexicons::new(self.cache.clone()).into();
        let bytes = self.memory.bytes;
        self.with_memory_budget(bytes)
    }

    /// Limits the memory of hints that are under way. By default it is 2 GiB.
    ///
    /// A hint whose table would need more gives an estimate, and jobs that do not fit side by side
    /// take turns. A rule set that is not built in is refused if solving it would need more.
    #[must_use]
    pub fn with_memory_budget(self, bytes: usize) -> Self {
        let memory = Arc::new(MemoryBudget::new(bytes));
        Self {
            solutions: Solutions::new(self.cache.clone(), memory.clone()).into(),
            memory,
            ..self
        }
    }

    /// Keeps the results of ranked games there.
    #[must_use]
    pub fn with_scores(self, scores: Scores) -> Self {
        Self { scores, ..self }
    }

    /// The results of ranked games.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The config and the word list of these names, or the defaults, ready for a game.
    ///
    /// # Errors
    ///
    /// If either is unknown, or the list cannot be read in the config's letters.
    pub fn kit(&self, rules: Option<&str>, lexicon: Option<&str>) -> Result<Kit, Error> {
        self.kit_of(self.config(rules)?, lexicon)
    }

    pub(crate) fn kit_of(&self, config: Arc<Config>, lexicon: Option<&str>) -> Result<Kit, Error> {
        let list = self.shelf.list(lexicon).map_err(Error::UnknownLexicon)?;
        self.shelf.kit(config, list).map_err(Error::InvalidLexicon)
    }

    pub(crate) fn config(&self, name: Option<&str>) -> Result<Arc<Config>, Error> {
        word_game()?;
        self.shelf.config(name).map_err(Error::UnknownRules)
    }

    /// The dice rule set of that name, or the default.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn rule_set(&self, name: Option<&str>) -> Result<Arc<RuleSet>, Error> {
        self.find_rule_set(name.unwrap_or(RuleSet::built_in_names()[0]))
            .map_err(Error::UnknownRules)
    }

    pub(crate) fn find_rule_set(&self, name: &str) -> Result<Arc<RuleSet>, String> {
        let added = self.rule_sets.iter().rfind(|rules| rules.name() == name).cloned();
        added
            .or_else(|| RuleSet::built_in(name))
            .ok_or_else(|| unknown_name("rule set", name, &self.rule_names(GameKind::Dice)))
    }

    /// Fails if the rule set is too large for the memory budget.
    pub(crate) fn solvers(&self, rules: &Arc<RuleSet>) -> Result<Arc<Solvers>, Error> {
        let solvers = self.solutions.of(rules);
        let needed = if rules.is_built_in() { 0 } else { solvers.mean().size.bytes_needed() };
        if needed <= self.memory.bytes as u64 {
            return Ok(solvers);
        }
        Err(Error::InvalidRules(format!(
            "solving {rules} would need {} MiB of memory, and the budget is {} MiB; leave out \
            rows, each of which doubles it, or save fewer rolls",
            needed.div_ceil(1 << 20),
            self.memory.bytes >> 20
        )))
    }

    /// The default comes first.
    pub(crate) fn rule_names(&self, game: GameKind) -> Vec<&str> {
        match game {
            GameKind::Dice => {
                let mut names = Vec::from(RuleSet::built_in_names());
                for rules in &self.rule_sets {
                    names.extend(Some(rules.name()).filter(|name| !names.contains(name)));
                }
                names
            }
            GameKind::Words => self.shelf.config_names(),
        }
    }
}

impl Default for Resources {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resources").field("lists", &self.shelf.list_names()).finish_non_exhaustive()
    }
}
