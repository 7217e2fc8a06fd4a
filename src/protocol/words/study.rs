//! The `words` command and its event.

use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::host::{MAX_LISTED_MOVES, Resources, Table, word_game};
use crate::json::Raw;
use crate::protocol::error::{Code, Failure};
use crate::protocol::values::Whole;
use crate::words::study::Query;
use crate::words::{Kit, Refusal};

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Study {
    /// The words of a play, to judge: a list, or one text with spaces between them.
    check: Option<Texts>,
    /// Tiles, with `?` for a blank. It finds the words that take them all.
    anagram: Option<String>,
    /// Letters, with `?` for any one and `*` for any number. It finds the words that fit.
    pattern: Option<String>,
    /// The config. By default the table's, or the first that `hello` lists.
    rules: Option<String>,
    /// The word list. By default likewise.
    lexicon: Option<String>,
    /// The most words to list. By default all.
    top: Option<Whole<1, { MAX_LISTED_MOVES as u32 }>>,
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
enum Texts {
    One(String),
    Many(Vec<String>),
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Findings {
    /// Those of `check` in its order, and others in the order of the alphabet.
    pub(crate) words: Vec<Studied>,
    /// How many there are, with any that `top` leaves out.
    pub(crate) count: usize,
    /// Whether the list has them all, so that their play stands.
    pub(crate) valid: bool,
    #[serde(skip)]
    pub(crate) warning: Option<String>,
}

/// A word and its hooks.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "StudiedWord")]
pub(crate) struct Studied {
    /// The word, in the names of its letters.
    pub(crate) word: String,
    /// Whether the list has it.
    pub(crate) valid: bool,
    /// The letters that make a word before it, written like a rack.
    pub(crate) front_hooks: String,
    /// Those that make a word after it.
    pub(crate) back_hooks: String,
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Raw::deserialize(deserializer)?;
        let texts = match value.json().starts_with('[') {
            true => value.read().map(Self::Many),
            false => value.read().map(Self::One),
        };
        texts.map_err(D::Error::custom)
    }
}

impl Study {
    pub(crate) fn answer(
        &self,
        table: Option<&Table>,
        resources: &Resources,
    ) -> Result<Findings, Failure> {
        word_game()?;
        let (field, query) = self.query()?;
        let (rules, lexicon) = (self.rules.as_deref(), self.lexicon.as_deref());
        let kit = match table.and_then(Table::words).map(|game| &game.setup().kit) {
            Some(own) => {
                let config = rules
                    .map_or_else(|| Ok(own.config().clone().into()), |_| resources.config(rules))?;
                match rules.or(lexicon) {
                    Some(_) => resources.kit_of(config, lexicon.or(Some(own.list_name())))?,
                    None => own.clone(),
                }
            }
            None => resources.kit(rules, lexicon)?,
        };
        let top = self.top.map_or(MAX_LISTED_MOVES, Whole::count);
        let findings =
            Findings::of(&kit, query, top).map_err(|why| Failure::from(why).in_field(field))?;
        if findings.count == 0 && field == "check" {
            return Err(Failure::new(Code::InvalidValue, "check has no word").in_field(field));
        }
        if findings.count > top && self.top.is_none() {
            let message =
                format!("{} words fit, and a reply lists at most {top}; give top", findings.count);
            return Err(Failure::new(Code::TooManyMoves, message).in_field(field));
        }
        Ok(Findings { warning: resources.shelf.warning_about(&kit), ..findings })
    }

    fn query(&self) -> Result<(&'static str, Query<'_>), Failure> {
        let check = self.check.as_ref().map(|texts| match texts {
            Texts::One(text) => std::slice::from_ref(text),
            Texts::Many(texts) => texts,
        });
        let given = [
            check.map(|own| ("check", Query::Check(own))),
            self.anagram.as_deref().map(|own| ("anagram", Query::Anagram(own))),
            self.pattern.as_deref().map(|own| ("pattern", Query::Pattern(own))),
        ];
        let mut given = given.into_iter().flatten();
        let failure = |code, field| {
            Failure::new(code, "give one of check, anagram and pattern").in_field(field)
        };
        match (given.next(), given.next()) {
            (Some(only), None) => Ok(only),
            (_, Some((second, _))) => Err(failure(Code::InvalidValue, second)),
            (None, _) => Err(failure(Code::MissingField, "check")),
        }
    }
}

impl Findings {
    pub(crate) fn of(kit: &Kit, query: Query<'_>, top: usize) -> Result<Self, Refusal> {
        let found = kit.study(query, top)?;
        let words = found.words.into_iter().map(|own| Studied {
            word: own.word,
            valid: own.is_valid,
            front_hooks: own.front_hooks,
            back_hooks: own.back_hooks,
        });
        Ok(Self {
            words: words.collect(),
            count: found.count,
            valid: found.are_valid,
            warning: None,
        })
    }
}
