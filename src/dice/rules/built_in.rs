//! The rule sets that need no file.

use std::sync::{Arc, OnceLock};

use super::RuleSet;

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("data/", $name, ".json")))),*] };
}

/// The default comes first.
const FILES: [(&str, &str); 9] = files![
    "kiriki",
    "yahtzee_plain",
    "yahtzee_free_joker",
    "yahtzee",
    "yatzy",
    "yacht",
    "yatzy_forced",
    "yatzy_saved",
    "maxi_yatzy"
];

impl RuleSet {
    /// The built-in rule set of this name, if there is one.
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        static READ: [OnceLock<Arc<RuleSet>>; FILES.len()] = [const { OnceLock::new() }; _];
        let place = FILES.iter().position(|(own, _)| *own == name)?;
        let read = || Self::from_json(FILES[place].1.as_bytes()).expect("it is sound").into();
        Some(READ[place].get_or_init(read).clone())
    }

    pub(crate) fn built_in_names() -> [&'static str; FILES.len()] {
        FILES.map(|(name, _)| name)
    }
}
