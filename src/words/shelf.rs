//! The configs and word lists on offer, by name.

use std::sync::Arc;

use super::leaves::Leaves;
use super::lexicon::Lexicons;
use super::lexicon::list::FULL_ENGLISH;
use super::warning::Warning;
use super::{Config, Kit, WordList};
use crate::need::Adviser;
use crate::text::{printable, unknown_name};

/// Those that were given come before the built-in ones, and the first is the default.
#[derive(Default)]
pub(crate) struct Shelf {
    pub(crate) configs: Vec<Arc<Config>>,
    /// Each with the name of its file, for messages.
    pub(crate) lists: Vec<(WordList, String)>,
    /// Those that take the place of a config's default ones.
    pub(crate) leaves: Vec<(Arc<Config>, Arc<Leaves>)>,
    pub(crate) lexicons: Arc<Lexicons>,
    pub(crate) adviser: Adviser,
}

impl Shelf {
    pub(crate) fn config_names(&self) -> Vec<&str> {
        distinct(self.configs.iter().map(|config| config.name()).chain(Config::built_in_names()))
    }

    pub(crate) fn list_names(&self) -> Vec<&str> {
        distinct(self.all_lists().map(WordList::name))
    }

    pub(crate) fn all_lists(&self) -> impl Iterator<Item = &WordList> {
        self.lists.iter().map(|(list, _)| list).chain(WordList::all_built_in())
    }

    /// The config of that name, or the default.
    pub(crate) fn config(&self, name: Option<&str>) -> Result<Arc<Config>, String> {
        let names = self.config_names();
        let name = name.unwrap_or(names[0]);
        let given = self.configs.iter().find(|config| config.name() == name).cloned();
        given.or_else(|| Config::built_in(name)).ok_or_else(|| unknown_name("config", name, &names))
    }

    /// The list of that name, or the default.
    pub(crate) fn list(&self, name: Option<&str>) -> Result<&WordList, String> {
        let found = self.all_lists().find(|list| name.is_none_or(|name| list.name() == name));
        found.ok_or_else(|| unknown_name("word list", name.unwrap_or_default(), &self.list_names()))
    }

    /// The default where people play: the first list that was given, or else the fuller built-in one.
    pub(crate) fn list_for_people(&self) -> &str {
        self.lists.first().map_or(FULL_ENGLISH, |(list, _)| list.name())
    }

    /// What to tell whoever uses the list of this name, if it has `warnings`.
    pub(crate) fn warning(&self, list: &str, warnings: &[Warning]) -> Option<String> {
        let why = Warning::explain(warnings, self.adviser)?;
        Some(format!("the word list \"{}\": {why}", printable(list)))
    }

    pub(crate) fn warning_about(&self, kit: &Kit) -> Option<String> {
        self.warning(kit.list_name(), kit.warnings())
    }

    /// The name that messages give a list.
    pub(crate) fn source_of<'a>(&'a self, list: &'a WordList) -> &'a str {
        let given = self.lists.iter().find(|(own, _)| std::ptr::eq(own, list));
        given.map_or(list.name(), |(_, file)| file)
    }

    /// Gives a config the leaves in a file, in place of any that it has.
    pub(crate) fn add_leaves(&mut self, config: Arc<Config>, leaves: Leaves) {
        self.leaves.retain(|(own, _)| *own != config);
        self.leaves.push((config, leaves.into()));
    }

    pub(crate) fn kit(&self, config: Arc<Config>, list: &WordList) -> Result<Kit, String> {
        let given = self.leaves.iter().find(|(own, _)| *own == config);
        let kit = Kit::through(config, list, &self.lexicons, self.adviser)
            .map_err(|error| error.in_file(self.source_of(list)))?;
        Ok(given.map(|(_, leaves)| kit.keeping(leaves.clone())).unwrap_or(kit))
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) {
            seen.push(name);
        }
    }
    seen
}
