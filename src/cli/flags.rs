//! Flags and parsers of values that several subcommands take.

use std::io;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::usage::usage;
use crate::dice::general::RuleSet;
use crate::host::Goal;
use crate::host::{GameKind, Resources};
use crate::text::advised;
use crate::words::{self, ChallengeRule, Effort, Kit};

const MINUTE_MS: f64 = 60_000.0;
const MOST_MINUTES: f64 = 60_000.0;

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
    challenges: bool,

    /// What a wrong challenge costs. It turns challenges on [default: single]
    #[arg(long, value_name = "RULE", value_parser = one_of(ChallengeRule::ALL.to_vec(), |rule| rule.name()))]
    challenge_rule: Option<ChallengeRule>,

    /// Each seat's time at words. Each begun minute over costs 10 points
    #[arg(long = "clock", value_name = "MINUTES", value_parser = minutes)]
    pub(super) clock_ms: Option<u32>,
}

impl GameArgs {
    pub(super) fn words_setup(&self, kit: Kit, seed: u64) -> words::Setup {
        words::Setup {
            challenges: self.challenges || self.challenge_rule.is_some(),
            challenge_rule: self.challenge_rule.unwrap_or_default(),
            clock_ms: self.clock_ms,
            ..words::Setup::new(kit, seed)
        }
    }

    /// The dice rule set of this name, unless the flags are the word game's.
    pub(super) fn dice_rules(
        &self,
        name: Option<&str>,
        resources: &Resources,
    ) -> io::Result<Arc<RuleSet>> {
        if self.lexicon.is_some() || self.challenges {
            return Err(usage("--lexicon and --challenges need --game words"));
        }
        if self.challenge_rule.is_some() || self.clock_ms.is_some() {
            return Err(usage("--challenge-rule and --clock need --game words"));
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

fn minutes(text: &str) -> Result<u32, String> {
    let minutes = text.parse().ok().filter(|own| (0.0..=MOST_MINUTES).contains(own));
    let expected = || format!("expected up to {MOST_MINUTES} minutes, such as 25 or 0.5");
    minutes.map(|own: f64| (own * MINUTE_MS).round() as u32).ok_or_else(expected)
}

pub(super) fn objective() -> impl TypedValueParser<Value = Goal> {
    one_of(vec![Goal::Score, Goal::Win], |&goal| if goal == Goal::Win { "win" } else { "score" })
}

pub(super) fn effort() -> impl TypedValueParser<Value = Effort> {
    clap::value_parser!(u32).range(1..=i64::from(Effort::MOST)).map(Effort::new)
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
