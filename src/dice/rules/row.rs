//! A row of the score card, which other games call a box or a category.

use super::pattern::Pattern;
use crate::dice::Face;
use crate::dice::face_counts::FaceCounts;

/// Names with their labels. The first are in the order of [`dice::Row`](crate::dice::Row).
pub(in crate::dice) const USUAL_ROWS: [(&str, &str); 23] = [
    ("ones", "1s"),
    ("twos", "2s"),
    ("threes", "3s"),
    ("fours", "4s"),
    ("fives", "5s"),
    ("sixes", "6s"),
    ("one_pair", "One Pair"),
    ("two_pairs", "Two Pairs"),
    ("three_of_a_kind", "3 of a Kind"),
    ("four_of_a_kind", "4 of a Kind"),
    ("full_house", "Full House"),
    ("small_straight", "Small Straight"),
    ("large_straight", "Large Straight"),
    ("kiriki", "Kiriki"),
    ("yahtzee", "Yahtzee"),
    ("yatzy", "Yatzy"),
    ("chance", "Chance"),
    ("three_pairs", "Three Pairs"),
    ("five_of_a_kind", "5 of a Kind"),
    ("six_of_a_kind", "6 of a Kind"),
    ("full_straight", "Full Straight"),
    ("maxi_yatzy", "Maxi Yatzy"),
    ("yacht", "Yacht"),
];

/// A row of the score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    name: String,
    label: String,
    /// The name again, if it is a usual one, which needs no escapes wherever it is written.
    pub(crate) usual_name: Option<&'static str>,
    pub(super) scoring: Scoring,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    /// The sum of the dice that show it.
    Face(Face),
    /// With no patterns, any dice fit.
    Combination { needs: Vec<Pattern>, pays: Pays, plus: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pays {
    Points(u32),
    /// The sum of the dice.
    All,
    /// The highest sum of dice that fit.
    Matched,
}

impl Row {
    pub(super) fn new(name: &str, label: Option<&str>, scoring: Scoring) -> Self {
        let usual = USUAL_ROWS.iter().find(|(own, _)| *own == name);
        let label =
            label.or(usual.map(|(_, label)| *label)).map_or_else(|| titled(name), Into::into);
        Self { name: name.into(), label, usual_name: usual.map(|(name, _)| *name), scoring }
    }

    /// The row's name in the protocol, such as `full_house`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The row's heading on a printed card, such as `Full House`. It may be any text.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The face that it counts, if it is an upper row.
    pub fn face(&self) -> Option<Face> {
        if let Scoring::Face(face) = self.scoring { Some(face) } else { None }
    }

    pub(crate) fn is_usual(name: &str) -> bool {
        USUAL_ROWS.iter().any(|(own, _)| *own == name)
    }

    /// Tells what the row pays for a roll.
    pub(super) fn payer(&self) -> impl Fn(FaceCounts) -> u32 {
        let mut instances: Vec<_> = self.needs().iter().flat_map(Pattern::instances).collect();
        instances.sort_by_cached_key(|dice| std::cmp::Reverse(dice.sum()));
        move |roll| {
            let matched = instances.iter().copied().find(|&dice| roll.contains(dice));
            let matched = matched.or(instances.is_empty().then_some(roll));
            matched.map_or(0, |matched| self.points(roll, matched))
        }
    }

    /// What it pays for so many dice of `face` that count as any pattern.
    pub(super) fn joker_points(&self, dice: usize, face: Face) -> u32 {
        let longest = self.needs().iter().map(|pattern| pattern.dice).max().unwrap_or(dice);
        let [roll, matched] =
            [dice, longest].map(|own| FaceCounts::default().with(own as u8, face));
        self.points(roll, matched)
    }

    fn needs(&self) -> &[Pattern] {
        if let Scoring::Combination { needs, .. } = &self.scoring { needs } else { &[] }
    }

    /// For a roll that fits.
    fn points(&self, roll: FaceCounts, matched: FaceCounts) -> u32 {
        match self.scoring {
            Scoring::Face(face) => u32::from(roll.count(face) * face.pips()),
            Scoring::Combination { pays: Pays::Points(points), plus, .. } => points + plus,
            Scoring::Combination { pays: Pays::All, plus, .. } => roll.sum() + plus,
            Scoring::Combination { pays: Pays::Matched, plus, .. } => matched.sum() + plus,
        }
    }
}

/// `two_pairs` as `Two Pairs`.
fn titled(name: &str) -> String {
    name.split('_').map(crate::text::capitalised).collect::<Vec<_>>().join(" ")
}
