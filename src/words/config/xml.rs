//! Reads Sakreble's XML.

use std::borrow::Cow;

use roxmltree::{Document, ParsingOptions};

use super::element::{Element, Value};
use super::{Config, Conflict, Field, MAX_RULE_VALUE, Start, WordRules};
use crate::encoding;
use crate::text::{excerpt, printable};
use crate::words::alphabet::{Kind, MAX_AMOUNT};
use crate::words::{Alphabet, FileError, SIZE, Square, Tiles};

const ROOT: &str = "Sakreble-config";
/// Twice what the largest alphabet and a region for every field take. It also bounds the parser's
/// recursion.
const MAX_NODES: u32 = 2_000;
const LAST_PLACE: u32 = SIZE as u32 - 1;

const START_RULE: &str = "start-field-required";
const END_RULE: &str = "end-game-conditions";
/// As Sakreble's manual spells it.
const END_RULE_MISSPELT: &str = "end-game-coditions";
const RACK_RULE: &str = "rack";

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Config, FileError> {
    let text = decode(bytes)?;
    let document = parse(&text)?;
    let root = Element(document.root_element());
    if root.name() != ROOT {
        return Err(root.mistake(format!("expected <{ROOT}>, found <{}>", excerpt(root.name()))));
    }
    let sections = root.open(&[], &["Alphabet", "Gameboard", "Rules"])?;
    let named = |name| sections.iter().copied().filter(move |section| section.name() == name);
    let single = |name| match (named(name).next(), named(name).nth(1)) {
        (Some(section), None) => Ok(section),
        (None, _) => Err(root.mistake(format!("the config has no <{name}>"))),
        (_, Some(second)) => Err(second.mistake(format!("<{name}> is given twice"))),
    };
    let (letters, regions) = (single("Alphabet")?, single("Gameboard")?);
    let (alphabet, fields) = (read_alphabet(letters)?, read_fields(regions)?);
    let mut reader = RulesReader::default();
    named("Rules").try_for_each(|section| reader.read(section))?;
    Config::new(name, alphabet, fields, reader.rules).map_err(|conflict| {
        let culprit = match conflict {
            Conflict::NoField => regions,
            Conflict::StartDisabled(_) => reader.find(START_RULE).unwrap_or(root),
            Conflict::TooFewTiles { .. } | Conflict::TooManyBlanks(_) => letters,
        };
        culprit.mistake(conflict)
    })
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declaration =
        start.trim_start().strip_prefix("<?xml").and_then(|rest| rest.split("?>").next());
    let label =
        declaration.and_then(|text| text.split_once("encoding")?.1.split(['"', '\'']).nth(1));
    let declared = label.map(encoding::named).transpose().map_err(|why| FileError::at(1, why))?;
    encoding::decode(bytes, declared).map_err(|error| {
        let fix =
            "save it as UTF-8, or name its encoding in <?xml version=\"1.0\" encoding=\"…\"?>";
        FileError::at(error.line, error.advised(|why| format!("{why}; {fix}")))
    })
}

fn parse(text: &str) -> Result<Document<'_>, FileError> {
    if let Some((line, _)) =
        encoding::numbered_lines(text).find(|(_, line)| line.contains("<!ENTITY"))
    {
        return Err(FileError::at(line, "a config may not declare entities; write their text out"));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            FileError::whole(format!("a config has at most {MAX_NODES} XML nodes"))
        }
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            FileError::at(text.lines().count(), format!("the file ends before </{ROOT}>"))
        }
        _ => FileError::at(
            error.pos().row as usize,
            format!("not XML: {}", printable(&error.to_string())),
        ),
    })
}

fn read_alphabet(section: Element<'_>) -> Result<Alphabet, FileError> {
    let children = section.open(&["number-of-blanks"], &["Letter", "Fold"])?;
    let (letters, folds): (Vec<_>, Vec<_>) =
        children.into_iter().partition(|own| own.name() == "Letter");
    let blanks = section.required("number-of-blanks")?.number(0..=MAX_AMOUNT)?;
    let kinds = letters.iter().map(|letter| {
        letter.open(&["name", "count", "value", "show"], &[])?;
        let amount = |name| letter.required(name)?.number(0..=MAX_AMOUNT);
        let (name, show) = (letter.required("name")?.text, letter.optional("show"));
        Kind::new(name, amount("count")?, amount("value")?, show.map(|show| show.text))
            .map_err(|why| letter.mistake(why))
    });
    let mut alphabet = Alphabet::new(kinds.collect::<Result<_, _>>()?, blanks)
        .map_err(|(culprit, why)| culprit.map_or(section, |place| letters[place]).mistake(why))?;
    for fold in folds {
        fold.open(&["from", "to"], &[])?;
        let (from, to) = (fold.required("from")?.text, fold.required("to")?.text);
        alphabet.add_fold(from, to).map_err(|why| fold.mistake(why))?;
    }
    Ok(alphabet)
}

fn read_fields(section: Element<'_>) -> Result<[Field; SIZE * SIZE], FileError> {
    let mut fields = [Field::Disabled; SIZE * SIZE];
    let (mut left, mut top, mut width, mut height) = (0, 0, SIZE, SIZE);
    let mut field = Field::Plain;
    for region in section.open(&[], &["FieldRegion"])? {
        region.open(&["left", "top", "width", "height", "type"], &[])?;
        for (name, number, least) in [
            ("left", &mut left, 0),
            ("top", &mut top, 0),
            ("width", &mut width, 1),
            ("height", &mut height, 1),
        ] {
            if let Some(value) = region.optional(name) {
                *number = value.number(least..=LAST_PLACE + least)? as usize;
            }
        }
        if let Some(value) = region.optional("type") {
            let found = Field::ALL.into_iter().find(|field| value.is(field.name()));
            field =
                found.ok_or_else(|| value.unknown("field type", &Field::ALL.map(Field::name)))?;
        }
        if left + width > SIZE || top + height > SIZE {
            return Err(region.mistake(format!(
                "the region runs off the board: left {left} + width {width} and top {top} + height \
                 {height} must each be at most {SIZE}"
            )));
        }
        for row in fields.chunks_mut(SIZE).skip(top).take(height) {
            row[left..left + width].fill(field);
        }
    }
    Ok(fields)
}

#[derive(Default)]
struct RulesReader<'a> {
    rules: WordRules,
    seen: Vec<(&'a str, Element<'a>)>,
}

impl<'a> RulesReader<'a> {
    /// Reads a rule or a list of them. Sakreble's manual writes a rule as `<WordRules name="…">`.
    fn read(&mut self, element: Element<'a>) -> Result<(), FileError> {
        if element.name() == "Rules" && element.optional("name").is_none() {
            let rules = element.open(&[], &["Rule", "Rules"])?;
            return rules.into_iter().try_for_each(|rule| self.read(rule));
        }
        let given = element.required("name")?;
        let known = [START_RULE, END_RULE, RACK_RULE].into_iter().find(|name| given.is(name));
        let name = known.or(given.is(END_RULE_MISSPELT).then_some(END_RULE)).unwrap_or(given.text);
        if self.find(name).is_some() {
            return Err(element.mistake(format!("the rule {name} is given twice")));
        }
        self.seen.push((name, element));
        match name {
            START_RULE => self.read_start(element),
            END_RULE => self.read_end(element),
            RACK_RULE => self.read_rack(element),
            _ => Err(given.unknown("rule", &[START_RULE, END_RULE, RACK_RULE])),
        }
    }

    fn find(&self, name: &str) -> Option<Element<'a>> {
        self.seen.iter().find(|(own, _)| *own == name).map(|&(_, rule)| rule)
    }

    fn read_start(&mut self, rule: Element<'a>) -> Result<(), FileError> {
        let names = ["start-field-x-position", "start-field-y-position", "start-field-flexible"];
        let [x, y, flexible] = parameters(rule, names)?;
        let place = |value: Option<Value<'_>>, name| {
            let value = value.ok_or_else(|| rule.mistake(format!("{START_RULE} needs {name}")))?;
            value.number(0..=LAST_PLACE).map(|place| place as usize)
        };
        let square = Square::new(place(x, names[0])?, place(y, names[1])?);
        let flexible = flexible.map_or(Ok(false), Value::yes_or_no)?;
        self.rules.start = square.map(|square| Start { square, flexible });
        Ok(())
    }

    fn read_end(&mut self, rule: Element<'a>) -> Result<(), FileError> {
        let [full, pauses, scoreless] =
            parameters(rule, ["full-gameboard", "continuous-pauses", "scoreless-turns"])?;
        let turns = |value: Value<'_>| value.number(0..=MAX_RULE_VALUE);
        self.rules.ends_on_full_board = full.map_or(Ok(false), Value::yes_or_no)?;
        self.rules.pauses = pauses.map_or(Ok(0), turns)?;
        self.rules.scoreless_turns = scoreless.map_or(Ok(0), turns)?;
        Ok(())
    }

    fn read_rack(&mut self, rule: Element<'a>) -> Result<(), FileError> {
        let [size, bonus] = parameters(rule, ["rack-size", "all-tiles-bonus"])?;
        if let Some(size) = size {
            self.rules.rack_size = size.number(2..=Tiles::CAPACITY as u32)? as usize;
        }
        if let Some(bonus) = bonus {
            self.rules.all_tiles_bonus = bonus.number(0..=MAX_RULE_VALUE)?;
        }
        Ok(())
    }
}

/// The values of a rule's parameters, in the order of `names`.
fn parameters<'a, const N: usize>(
    rule: Element<'a>,
    names: [&str; N],
) -> Result<[Option<Value<'a>>; N], FileError> {
    let mut values = [None; N];
    for parameter in rule.open(&["name"], &["RuleParameter"])? {
        parameter.open(&["name", "value"], &[])?;
        let name = parameter.required("name")?;
        let place = names.iter().position(|known| name.is(known));
        let place = place.ok_or_else(|| name.unknown("parameter", &names))?;
        let value = Value { name: name.text, ..parameter.required("value")? };
        if values[place].replace(value).is_some() {
            return Err(parameter.mistake(format!("the parameter {} is given twice", name.text)));
        }
    }
    Ok(values)
}
