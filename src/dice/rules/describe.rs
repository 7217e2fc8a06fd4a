//! The rules in words, for players.

use super::pattern::Pattern;
use super::row::{Pays, Scoring};
use super::{Again, RuleSet, Slot};
use crate::dice::Face;
use crate::dice::face_counts::FaceCounts;
use crate::text::join;

// The headings of the lines that sum up any card.
pub(crate) const UPPER_TOTAL_LABEL: &str = "Upper Total";
pub(crate) const LOWER_TOTAL_LABEL: &str = "Lower Total";
pub(crate) const TOTAL_LABEL: &str = "Grand Total";

impl RuleSet {
    pub(crate) fn bonus_label(&self) -> String {
        self.bonus
            .threshold
            .checked_sub(1)
            .map_or("Bonus".into(), |sum| format!("Bonus if > {sum}"))
    }

    /// `None` if nothing earns extra points.
    pub(crate) fn extra_label(&self) -> Option<String> {
        let rule = self.all_alike.filter(|rule| rule.extra > 0)?;
        Some(format!("{} Bonus", self.rows[rule.slot].label()))
    }

    /// What a row asks and pays, in one sentence.
    pub(crate) fn describe(&self, slot: Slot) -> String {
        let pays = match &self.rows[slot].scoring {
            Scoring::Face(face) => format!("The sum of the dice that show {}", face.pips()),
            Scoring::Combination { needs, pays, plus: 0 } => payment(needs, *pays, self.dice()),
            Scoring::Combination { needs, pays, plus } => {
                format!("{}, plus {plus}", payment(needs, *pays, self.dice()))
            }
        };
        format!("{pays}{}.", self.later_all_alike(slot).unwrap_or_default())
    }

    fn later_all_alike(&self, slot: Slot) -> Option<String> {
        let rule = self.all_alike.filter(|rule| rule.slot == slot)?;
        let later = match rule.extra {
            0 => ", and then each later one is".into(),
            extra => format!(", and then {extra} for each later one,"),
        };
        Some(match (rule.again, self.pay_table.points_above_zero(slot)) {
            (Again::Repeat, &[points]) => format!(
                ", and then {} more for each later one, which fills no row",
                points + rule.extra
            ),
            (Again::Repeat, _) => format!("{later} written here again, which fills no row"),
            _ if self.is_forced => format!("{later} a joker for the next row"),
            (Again::FreeJoker, _) => format!("{later} a joker for any open row"),
            (Again::ForcedJoker, _) => format!(
                "{later} a joker that must take its own upper row if that is open, or else a \
                lower row if one is"
            ),
        })
    }
}

fn payment(needs: &[Pattern], pays: Pays, dice: usize) -> String {
    let all = format!("The sum of all {} dice", spelled(dice));
    let takes_all = needs.iter().all(|pattern| pattern.dice == dice);
    let groups = match needs {
        [only] if only.digits == FaceCounts::default() => &only.groups[..],
        _ => &[],
    };
    match (pays, groups) {
        (Pays::Points(points), _) if needs.is_empty() => format!("{points} points for any dice"),
        (Pays::Points(points), _) => format!("{points} points for {}", alternatives(needs)),
        _ if needs.is_empty() => format!("{all}, whatever they show"),
        (Pays::All, [count]) if !takes_all => format!("{all}, if at least {count} are alike"),
        (Pays::Matched, [2]) => "The sum of the highest pair".into(),
        (Pays::Matched, [count @ (3..)]) => format!("The sum of {count} dice that are alike"),
        (Pays::Matched, [2, 2] | [2, 2, 2]) => format!("The sum of {}", alternatives(needs)),
        (Pays::Matched, _) if !takes_all => {
            format!("The sum of the dice that make {}", alternatives(needs))
        }
        _ => format!("{all}, for {}", alternatives(needs)),
    }
}

fn alternatives(needs: &[Pattern]) -> String {
    let length = needs[0].dice;
    let is_listed = |run: &[Face]| {
        let run = FaceCounts::of(run.iter().copied());
        needs.iter().any(|pattern| pattern.digits == run && pattern.groups.is_empty())
    };
    let mut runs = Face::ALL.windows(length);
    match needs.len() > 1 && needs.len() == runs.len() && runs.all(is_listed) {
        true => format!("{length} faces in a row"),
        false => needs.iter().map(in_words).collect::<Vec<_>>().join(", or "),
    }
}

fn in_words(Pattern { digits, groups, .. }: &Pattern) -> String {
    let faces = digits.faces().flat_map(|face| vec![face.pips(); digits.count(face).into()]);
    let groups: Vec<_> = groups.iter().map(|&count| spelled(count.into())).collect();
    let letters = match groups[..] {
        [] => String::new(),
        ["one"] => "any die".into(),
        [count] => format!("{count} alike"),
        ["one", ..] => format!("{} different faces", spelled(groups.len())),
        ["two", .., "two"] => format!("{} pairs of different faces", spelled(groups.len())),
        [first, ref others @ ..] => {
            format!("{first} of one face and {} of another", others.join(" of another and "))
        }
    };
    let parts = [join(faces), letters].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" and ")
}

/// A count of dice or rolls as a word.
pub(crate) fn spelled(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six"].get(count).unwrap_or(&"many")
}
