//! Flags and parsers of values that several subcommands take.

use std::io;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::usage::usage;
use crate::dice::general::RuleSet;
use crate::host::{GameKind, Resources};
use crate::text::advised;

/// Which game to play.
#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// The game [default: dice]
    #[arg(long, value_parser = game_name())]
    pub(super) game: Option<GameKind>,

    /// The dice rule set, or the word game's config [default: the last --rules-file or kiriki; the first config]
    #[arg(long, value_name = "NAME")]
    pub(super) rules: Option<String>,

    /// The word list [default: the first --dictionary-path, or english; english_full at a table]
    #[arg(long, value_name = "NAME")]
    pub(super) lexicon: Option<String>,

    /// Let a play with an unknown word stand unless it is challenged
    #[arg(long)]
    pub(super) challenges: bool,
}

impl GameArgs {
    /// The dice rule set of this name, unless the flags are the word game's.
    pub(super) fn dice_rules(
        &self,
        name: Option<&str>,
        resources: &Resources,
    ) -> io::Result<Arc<RuleSet>> {
        if self.lexicon.is_some() || self.challenges {
            return Err(usage("--lexicon and --challenges need --game words"));
        }
        rule_set(name, resources).map_err(|why| match resources.config(name) {
            Ok(_) => usage("those --rules are the word game's; add --game words"),
            Err(_) => why,
        })
    }
}

/// By default that of the last `--rules-file`, since the others may be there only for it to extend.
pub(super) fn rule_set(name: Option<&str>, resources: &Resources) -> io::Result<Arc<RuleSet>> {
    let name = name.or(resources.rule_sets.last().map(|rules| rules.name()));
    resources
        .rule_set(name)
        .map_err(|why| usage(advised(&why.to_string(), "--rules-file brings one of your own")))
}

pub(super) fn game_name() -> impl TypedValueParser<Value = GameKind> {
    one_of(GameKind::ALL.to_vec(), |game| game.name())
}

pub(super) fn thread_count() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=1024).map(usize::from)
}

/// Parses the name of one of `choices`, and lists them in the help.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<T>,
    name: fn(&T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(name)).try_map(move |given| {
        choices.iter().copied().find(|choice| name(choice) == given).ok_or("unknown name")
    })
}
