//! A second reading of the rule file format, which shares no code with the engine.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Rules {
    pub dice: usize,
    pub rolls: u32,
    pub saved_rolls: bool,
    pub order: String,
    bonus: Option<Bonus>,
    all_alike: Option<AllAlike>,
    pub rows: Vec<Row>,
}

#[derive(Deserialize)]
struct Bonus {
    threshold: u32,
    points: u32,
}

#[derive(Deserialize)]
struct AllAlike {
    row: String,
    again: String,
    extra: u32,
}

#[derive(Deserialize)]
pub struct Row {
    pub name: String,
    pub face: Option<u32>,
    #[serde(default)]
    pub needs: Value,
    #[serde(default)]
    pub pays: Value,
    pub plus: Option<u32>,
}

/// All of a card that bears on the rest of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card {
    filled: u32,
    /// The sum of the face rows, up to the bonus threshold.
    upper: u32,
    /// Whether the all-alike row holds points.
    pub rewarded: bool,
    pub saved: u32,
    /// The repeats since the last row was filled.
    pub repeats: u32,
}

/// Dice, with what each row pays for them as they are and as a joker.
pub struct Roll {
    pub faces: Vec<u32>,
    pays: Vec<[u32; 2]>,
}

/// A way to end a turn.
pub struct Entry {
    pub row: usize,
    pub points: u32,
    pub bonus: u32,
    pub extra: u32,
    pub is_joker: bool,
    pub card: Card,
}

impl Entry {
    pub fn gain(&self) -> u32 {
        self.points + self.bonus + self.extra
    }
}

/// The highest sum of dice that fit the rest of a pattern, given the faces of its letters so far.
fn fit(pattern: &[char], dice: &[u32], letters: &[(char, u32)]) -> Option<u32> {
    let Some((&symbol, pattern)) = pattern.split_first() else { return Some(0) };
    let with_die = |place: usize| {
        let (mut dice, mut letters) = (dice.to_vec(), letters.to_vec());
        let face = dice.remove(place);
        let suits = if let Some(digit) = symbol.to_digit(10) {
            digit == face
        } else {
            letters.push((symbol, face));
            letters.iter().all(|&(letter, own)| (letter == symbol) == (own == face))
        };
        suits.then(|| Some(face + fit(pattern, &dice, &letters)?))?
    };
    (0..dice.len())
        .filter(|&place| !dice[..place].contains(&dice[place]))
        .filter_map(with_die)
        .max()
}

impl Row {
    pub fn patterns(&self) -> Vec<Vec<char>> {
        let listed = self.needs.as_array().map_or(std::slice::from_ref(&self.needs), Vec::as_slice);
        let symbols = |text: &str| text.to_lowercase().replace(' ', "").chars().collect();
        listed.iter().filter_map(Value::as_str).map(symbols).collect()
    }

    fn points(&self, dice: &[u32], as_joker: bool) -> u32 {
        if let Some(face) = self.face {
            return dice.iter().filter(|&&die| die == face).sum();
        }
        let (patterns, all) = (self.patterns(), dice.iter().sum());
        let matched = if patterns.is_empty() {
            Some(all)
        } else if as_joker {
            patterns.iter().map(|pattern| dice[0] * pattern.len() as u32).max()
        } else {
            patterns.iter().filter_map(|pattern| fit(pattern, dice, &[])).max()
        };
        let Some(matched) = matched else { return 0 };
        let pays = match self.pays.as_str() {
            Some("all") => all,
            Some(_) => matched,
            None => self.pays.as_u64().unwrap() as u32,
        };
        pays + self.plus.unwrap_or(0)
    }
}

impl Rules {
    pub fn again(&self) -> &str {
        self.all_alike.as_ref().map_or("nothing", |rule| &rule.again)
    }

    pub fn roll(&self, faces: Vec<u32>) -> Roll {
        let pays = |row: &Row| [false, true].map(|as_joker| row.points(&faces, as_joker));
        Roll { pays: self.rows.iter().map(pays).collect(), faces }
    }

    pub fn open(&self, card: Card) -> Vec<usize> {
        (0..self.rows.len()).filter(|row| card.filled >> row & 1 == 0).collect()
    }

    pub fn is_full(&self, card: Card) -> bool {
        card.filled.count_ones() as usize == self.rows.len()
    }

    /// Every row that takes the roll, with what it earns there.
    pub fn entries(&self, card: Card, roll: &Roll, rolls_left: u32) -> Vec<Entry> {
        let (open, face) = (self.open(card), roll.faces[0]);
        let rule = self.all_alike.as_ref();
        let special = rule.and_then(|rule| self.rows.iter().position(|row| row.name == rule.row));
        let is_again = roll.faces.iter().all(|&die| die == face)
            && special.is_some_and(|row| !open.contains(&row));
        let is_joker = is_again && self.again().ends_with("joker");
        let with_face = |face| -> Vec<usize> {
            open.iter().copied().filter(|&row| self.rows[row].face == face).collect()
        };
        let fits_all = is_joker && with_face(Some(face)).is_empty();

        let mut rows = if self.order == "forced" {
            vec![open[0]]
        } else if is_joker && self.again() == "forced_joker" {
            let choices = [with_face(Some(face)), with_face(None), open.clone()];
            choices.into_iter().find(|rows| !rows.is_empty()).unwrap()
        } else {
            open.clone()
        };
        if is_again && self.again() == "repeat" && card.rewarded {
            rows.extend(special.filter(|&row| roll.pays[row][0] > 0));
        }

        let entry = |row: usize| {
            let (points, is_repeat) = (roll.pays[row][usize::from(fits_all)], !open.contains(&row));
            let mut next = card;
            next.filled |= 1 << row;
            next.rewarded |= special == Some(row) && points > 0;
            next.repeats = if is_repeat { card.repeats + 1 } else { 0 };
            next.saved = rolls_left.min(self.most_saved(next));
            let mut bonus = 0;
            if let (Some(rule), Some(_)) = (&self.bonus, self.rows[row].face) {
                next.upper = rule.threshold.min(card.upper + points);
                if card.upper < rule.threshold && next.upper == rule.threshold {
                    bonus = rule.points;
                }
            }
            let earns_extra = card.rewarded && (is_joker || is_repeat);
            let extra = rule.filter(|_| earns_extra).map_or(0, |rule| rule.extra);
            Entry { row, points, bonus, extra, is_joker, card: next }
        };
        rows.into_iter().map(entry).collect()
    }

    fn most_saved(&self, card: Card) -> u32 {
        if !self.saved_rolls || self.is_full(card) {
            return 0;
        }
        let for_repeats = if card.rewarded && self.again() == "repeat" { 4 } else { 0 };
        (self.rolls - 1) * (card.filled.count_ones() + for_repeats)
    }
}
