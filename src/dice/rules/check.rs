//! Turns a rule file into a rule set, or says what is wrong with it and where.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::Error as _;

use super::file::{Again, AllAlikeRule, Lookup, Needs, Order, Payment, RowRule, RuleFile, Sum};
use super::pattern::Pattern;
use super::row::{Pays, Scoring};
use super::{AllAlike, Bonus, MAX_DICE, MAX_ROLLS, MAX_ROWS, MIN_DICE, PayTable, Row, RuleSet};
use crate::dice::Face;
use crate::dice::keeps::Keeps;
use crate::json::ReadError;
use crate::text::{excerpt, printable, unknown_name};

pub(super) const MAX_NAME_CHARS: usize = 64;
/// Far above any real game's, and low enough for the solver's `f32`.
pub(super) const MAX_POINTS: i64 = 1_000;
/// One for each roll of six dice.
pub(super) const MAX_PATTERNS: usize = 462;

const USUAL_DICE: i64 = 5;
const USUAL_ROLLS: i64 = 3;

impl RuleSet {
    pub(super) fn check(own: RuleFile, lookup: Lookup<'_>) -> Result<Self, ReadError> {
        check_name(&own.name, &['#']).map_err(within("name"))?;
        let own_rows = own.rows.clone().unwrap_or_default();
        check_row_names(&own_rows).map_err(within("rows"))?;
        let file = flattened(own, lookup)?;

        let dice =
            number("dice", file.dice, USUAL_DICE, MIN_DICE as i64..=MAX_DICE as i64)? as usize;
        let rolls = number("rolls", file.rolls, USUAL_ROLLS, 1..=MAX_ROLLS.into())? as u8;
        let row = |rule: &RowRule| {
            let place = own_rows.iter().position(|own| own.name == rule.name);
            check_row(rule, dice).map_err(|error| match place {
                Some(place) => error.at_index(place).in_field("rows"),
                None => wrong("dice", format!("the row \"{}\" is kept, and {error}", rule.name)),
            })
        };
        let rows = file.rows.iter().flatten().map(row).collect::<Result<Vec<_>, _>>()?;
        let bonus = check_bonus(&file, &rows, dice).map_err(within("bonus"))?;
        let has_joker = file.all_alike.as_ref().is_some_and(|rule| rule.again != Again::Repeat);
        let pay_table = PayTable::new(&rows, dice, has_joker);
        let all_alike = file.all_alike.as_ref().map(|rule| check_all_alike(rule, &rows, dice));
        let all_alike = all_alike.transpose().map_err(within("all_alike"))?;
        let (saves_rolls, is_forced) =
            (file.saved_rolls == Some(true), file.order == Some(Order::Forced));

        // High scores are kept under this hash, so what goes into it must never change.
        let again = all_alike.map(|rule| [rule.slot as u32, rule.again as u32, rule.extra]);
        let turn = [dice as u32, rolls.into(), saves_rolls.into(), is_forced.into()];
        let figures = turn.into_iter().chain([bonus.threshold, bonus.points]);
        let mut hasher = blake3::Hasher::new();
        figures
            .chain(again.unwrap_or([u32::MAX; _]))
            .for_each(|own| _ = hasher.update(&own.to_le_bytes()));
        for row in &rows {
            hasher.update(row.name().as_bytes()).update(&[row.face().map_or(0, Face::pips)]);
        }
        let fingerprint = hasher.update(&pay_table.to_bytes()).finalize();

        let (keeps, dice) = (Keeps::of(dice), dice as u8);
        Ok(Self {
            file,
            usual_names: rows.iter().map(|row| row.usual_name).collect(),
            rows,
            dice,
            rolls,
            saves_rolls,
            is_forced,
            bonus,
            all_alike,
            keeps,
            pay_table,
            fingerprint,
        })
    }
}

/// The file with all that it takes from the rule set that it extends.
fn flattened(mut own: RuleFile, lookup: Lookup<'_>) -> Result<RuleFile, ReadError> {
    if let Some(name) = own.extends.take() {
        let base = lookup(&name).map_err(|why| wrong("extends", why))?.file.clone();
        let mut rows = base.rows.unwrap_or_default();
        for row in own.rows.into_iter().flatten() {
            match rows.iter_mut().find(|other| other.name == row.name) {
                Some(replaced) => *replaced = row,
                None => rows.push(row),
            }
        }
        own = RuleFile {
            dice: own.dice.or(base.dice),
            rolls: own.rolls.or(base.rolls),
            saved_rolls: own.saved_rolls.or(base.saved_rolls),
            order: own.order.or(base.order),
            bonus: own.bonus.or(base.bonus),
            all_alike: own.all_alike.or(base.all_alike),
            rows: Some(rows),
            ..own
        };
    }
    match own.rows.as_ref().map_or(0, Vec::len) {
        0 => Err(wrong("rows", "a card needs a row; list some, or name a rule set in \"extends\"")),
        1..=MAX_ROWS => Ok(RuleFile { schema: None, ..own }),
        count => Err(wrong("rows", too_many_rows(count))),
    }
}

fn too_many_rows(count: usize) -> String {
    format!("a card has at most {MAX_ROWS} rows, and this has {count}; leave some out")
}

fn check_row_names(rows: &[RowRule]) -> Result<(), ReadError> {
    if rows.len() > MAX_ROWS {
        return Err(ReadError::custom(too_many_rows(rows.len())));
    }
    for (place, RowRule { name, .. }) in rows.iter().enumerate() {
        let checked = match rows[..place].iter().position(|earlier| earlier.name == *name) {
            Some(earlier) => Err(ReadError::custom(format!(
                "rows[{earlier}] is named \"{name}\" too; rename one, or remove it"
            ))),
            None => check_name(name, &[]),
        };
        checked.map_err(|error| error.in_field("name").at_index(place))?;
    }
    Ok(())
}

/// A name that passes is safe to show anywhere that its characters are.
fn check_name(name: &str, barred: &[char]) -> Result<(), ReadError> {
    let why = match (name.chars().count(), name.chars().find(|mark| barred.contains(mark))) {
        (length @ (0 | 65..), _) => {
            format!("a name has 1 to {MAX_NAME_CHARS} characters, not {length}")
        }
        (_, Some(mark)) => format!("a name cannot have {mark:?}; leave it out"),
        _ if printable(name) != name => {
            format!("\"{}\" has a control character; leave it out", excerpt(name))
        }
        _ => return Ok(()),
    };
    Err(ReadError::custom(why))
}

fn check_row(rule: &RowRule, dice: usize) -> Result<Row, ReadError> {
    let RowRule { name, label, face, needs, pays, plus } = rule;
    if let Some(length) =
        label.as_ref().map(|own| own.chars().count()).filter(|&own| own > MAX_NAME_CHARS)
    {
        return Err(wrong(
            "label",
            format!("a label has at most {MAX_NAME_CHARS} characters, not {length}"),
        ));
    }
    let scoring = match (face, pays) {
        (Some(_), _) => {
            let others =
                [("pays", pays.is_some()), ("needs", needs.is_some()), ("plus", plus.is_some())];
            if let Some((field, _)) = others.into_iter().find(|&(_, is_given)| is_given) {
                let why = format!("a row with a face pays those dice; leave out {field}, or face");
                return Err(wrong(field, why));
            }
            Scoring::Face(Face::ALL[number("face", *face, 1, 1..=6)? as usize - 1])
        }
        (None, Some(payment)) => Scoring::Combination {
            needs: check_needs(needs.as_ref(), dice).map_err(within("needs"))?,
            pays: match *payment {
                Payment::Points(own) => Pays::Points(points("pays", Some(own))?),
                Payment::Sum(Sum::All) => Pays::All,
                Payment::Sum(Sum::Matched) => Pays::Matched,
            },
            plus: points("plus", *plus)?,
        },
        (None, None) => {
            return Err(ReadError::custom(format!(
                "the row \"{name}\" pays nothing; give it a \"face\", or \"pays\" with a number, \
                \"all\" or \"matched\". It takes no field from a row that it replaces"
            )));
        }
    };
    Ok(Row::new(name, label.as_deref(), scoring))
}

fn check_needs(needs: Option<&Needs>, dice: usize) -> Result<Vec<Pattern>, ReadError> {
    let parse = |text: &String| Pattern::parse(text, dice).map_err(ReadError::custom);
    match needs {
        None => Ok(Vec::new()),
        Some(Needs::One(text)) => Ok(vec![parse(text)?]),
        Some(Needs::Any(list)) if !(1..=MAX_PATTERNS).contains(&list.len()) => {
            Err(ReadError::custom(format!(
                "a list has 1 to {MAX_PATTERNS} patterns, not {}; with no needs, any dice fit",
                list.len()
            )))
        }
        Some(Needs::Any(list)) => {
            let item = |(place, text)| parse(text).map_err(|error| error.at_index(place));
            list.iter().enumerate().map(item).collect()
        }
    }
}

fn check_bonus(file: &RuleFile, rows: &[Row], dice: usize) -> Result<Bonus, ReadError> {
    let rule = file.bonus.as_ref();
    let threshold = number("threshold", rule.map(|own| own.threshold), 1, 1..=u32::MAX.into())?;
    let points = points("points", rule.map(|own| own.points))?;
    Bonus::new(threshold, points, rows, dice).map_err(|most| {
        let why = match most {
            0 => "no row has a \"face\"; add such rows, or leave out the bonus".into(),
            _ => format!("the rows with a face hold at most {most}; lower the threshold"),
        };
        wrong("threshold", format!("a bonus at {threshold} cannot be reached, since {why}"))
    })
}

fn check_all_alike(rule: &AllAlikeRule, rows: &[Row], dice: usize) -> Result<AllAlike, ReadError> {
    let AllAlikeRule { row: name, again, extra } = rule;
    let names: Vec<_> = rows.iter().map(Row::name).collect();
    let slot = names.iter().position(|own| own == name);
    let slot = slot.ok_or_else(|| wrong("row", unknown_name("row", name, &names)))?;
    let payer = rows[slot].payer();
    let mut all_alike = Keeps::of(dice).rolls().take(Face::ALL.len());
    if rows[slot].face().is_some() || all_alike.all(|(_, roll)| payer(roll) == 0) {
        let pattern = "a".repeat(dice);
        let why = format!("\"{name}\" is no row for all alike; name one that needs \"{pattern}\"");
        return Err(wrong("row", why));
    }
    Ok(AllAlike { slot, again: *again, extra: points("extra", *extra)? })
}

fn points(field: &str, given: Option<i64>) -> Result<u32, ReadError> {
    number(field, given, 0, 0..=MAX_POINTS)
}

fn number(
    field: &str,
    given: Option<i64>,
    usual: i64,
    range: RangeInclusive<i64>,
) -> Result<u32, ReadError> {
    let (number, least, most) = (given.unwrap_or(usual), range.start(), range.end());
    match range.contains(&number) {
        true => Ok(number as u32),
        false => Err(wrong(
            field,
            format!("expected a whole number from {least} to {most}, found {number}"),
        )),
    }
}

fn wrong(field: &str, why: impl Display) -> ReadError {
    ReadError::custom(why).in_field(field)
}

fn within(field: &str) -> impl Fn(ReadError) -> ReadError {
    move |error| error.in_field(field)
}
