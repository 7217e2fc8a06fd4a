//! What a row asks of the dice, such as `aaabb` or `1234`.

use std::collections::BTreeMap;

use crate::dice::Face;
use crate::dice::face_counts::FaceCounts;
use crate::text::excerpt;

/// A digit is that face, and a letter is any face that no other letter has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    pub(super) digits: FaceCounts,
    /// How often each letter stands, the most first.
    pub(super) groups: Vec<u8>,
    pub(super) dice: usize,
}

impl Pattern {
    /// Fails with the cause and the fix.
    pub(super) fn parse(text: &str, most_dice: usize) -> Result<Self, String> {
        let marks = text.chars().filter(|mark| *mark != ' ');
        let stray = marks.clone().find(|mark| !matches!(mark, '1'..='6' | 'a'..='z' | 'A'..='Z'));
        let (quoted, dice) = (excerpt(text), marks.clone().count());
        match stray {
            Some(digit @ '0'..='9') => {
                return Err(format!(
                    "no roll fits \"{quoted}\", since no die shows {digit}; use the digits 1 to 6"
                ));
            }
            Some(mark) => {
                return Err(format!(
                    "\"{quoted}\" has {mark:?}; a pattern is a digit or a letter for each die, \
                    such as \"aaabb\", and several go in a list, such as [\"1234\", \"2345\"]"
                ));
            }
            None if dice == 0 => {
                return Err("the pattern is empty; leave out needs, and any dice fit".into());
            }
            None if dice > most_dice => {
                return Err(format!(
                    "no roll fits \"{quoted}\", since it takes {dice} dice and a roll has \
                    {most_dice}; write one digit or letter for each die"
                ));
            }
            None => {}
        }
        let (mut digits, mut letters) = (FaceCounts::default(), BTreeMap::<char, u8>::new());
        for mark in marks {
            match mark.to_digit(10).and_then(|pips| Face::new(pips as u8)) {
                Some(face) => digits = digits.with(1, face),
                None => *letters.entry(mark.to_ascii_lowercase()).or_default() += 1,
            }
        }
        let mut groups: Vec<_> = letters.into_values().collect();
        groups.sort_unstable_by(|a, b| b.cmp(a));
        Ok(Self { digits, groups, dice })
    }

    /// Each set of dice that it can stand for.
    pub(super) fn instances(&self) -> Vec<FaceCounts> {
        let mut lettered = vec![FaceCounts::default()];
        for &count in &self.groups {
            let with_group = |own: &FaceCounts| {
                let free = Face::ALL.into_iter().filter(|&face| own.count(face) == 0);
                free.map(|face| own.with(count, face)).collect::<Vec<_>>()
            };
            lettered = lettered.iter().flat_map(with_group).collect();
            lettered.sort_unstable();
            lettered.dedup();
        }
        let with_digits = |own: FaceCounts| {
            self.digits.faces().fold(own, |own, face| own.with(self.digits.count(face), face))
        };
        lettered.into_iter().map(with_digits).collect()
    }
}
