//! A rule set on the wire: its name, or the whole of a rule file.

use std::borrow::Cow;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::dice::general::RuleSet;
use crate::dice::rules::file::RuleFile;
use crate::host::{Resources, Table};
use crate::json::Raw;
use crate::protocol::error::{Code, Failure};

/// A rule set of the dice game, such as `kiriki`. `hello` lists those that the engine has.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DiceRules")]
pub(crate) struct RulesName<'a>(pub(crate) Cow<'a, str>);

/// A rule file's object. It is checked later, since it may extend one of the engine's rule sets.
pub(crate) struct InlineRules(Box<RawValue>);

pub(crate) enum AnyRules {
    Name(String),
    Inline(InlineRules),
}

impl InlineRules {
    pub(super) fn of(rules: &RuleSet) -> Self {
        Self(serde_json::value::to_raw_value(rules.file()).expect("a rule file is JSON"))
    }

    /// `field` is where it stands.
    pub(super) fn check(
        &self,
        field: &str,
        resources: &Resources,
    ) -> Result<Arc<RuleSet>, Failure> {
        let rules = RuleSet::from_value((&*self.0).into(), &|name| resources.find_rule_set(name));
        rules
            .map(Arc::new)
            .map_err(|error| Failure::from(error.in_field(field)).with_code(Code::InvalidRules))
    }
}

impl AnyRules {
    /// With none, the default.
    pub(crate) fn find(
        rules: Option<&Self>,
        resources: &Resources,
    ) -> Result<Arc<RuleSet>, Failure> {
        match rules {
            Some(Self::Inline(own)) => own.check("rules", resources),
            Some(Self::Name(name)) => Ok(resources.rule_set(Some(name))?),
            None => Ok(resources.rule_set(None)?),
        }
    }

    /// The rules of the table's game come before the default, and before others of their name.
    pub(crate) fn find_at(
        rules: Option<&Self>,
        table: Option<&Table>,
        resources: &Resources,
    ) -> Result<Arc<RuleSet>, Failure> {
        match (rules, table.and_then(Table::dice).map(|game| &game.setup().rules)) {
            (None, Some(own)) => Ok(own.clone()),
            (Some(Self::Name(name)), Some(own)) if name == own.name() => Ok(own.clone()),
            _ => Self::find(rules, resources),
        }
    }

    /// For the word game, whose configs have no inline form.
    pub(crate) fn name(&self) -> Result<&str, Failure> {
        let Self::Name(name) = self else {
            let message = "rules: a word game takes the name of a config; an object is for dice";
            return Err(Failure::new(Code::WrongType, message).in_field("rules"));
        };
        Ok(name)
    }
}

impl Serialize for InlineRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<serde_json::Value>(self.0.get())
            .map_err(serde::ser::Error::custom)?
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for InlineRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Raw::deserialize(deserializer)?.json();
        RawValue::from_string(json.into()).map(Self).map_err(serde::de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for AnyRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::{Error, Unexpected};

        let value = Raw::deserialize(deserializer)?;
        match value.json().bytes().next() {
            Some(b'"') => value.text().map(|name| Self::Name(name.into())).map_err(Error::custom),
            Some(b'{') => value.read().map(Self::Inline).map_err(Error::custom),
            _ => {
                let expected = &r#"a name such as "kiriki", or the object of a rule file"#;
                Err(Error::invalid_type(Unexpected::Other("another value"), expected))
            }
        }
    }
}

impl JsonSchema for InlineRules {
    fn schema_name() -> Cow<'static, str> {
        RuleFile::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        RuleFile::schema_id()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        RuleFile::json_schema(generator)
    }
}

impl JsonSchema for AnyRules {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "AnyRules".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let forms =
            [generator.subschema_for::<RulesName<'_>>(), generator.subschema_for::<RuleFile>()];
        json_schema!({ "anyOf": forms })
    }
}
