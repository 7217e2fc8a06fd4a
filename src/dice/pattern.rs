//! The combinations that rows ask for, and the points that they pay.

use super::face_counts::FaceCounts;
use super::{Face, join};

/// What five alike pays in its own row.
pub(crate) const FIVE_ALIKE_POINTS: u32 = 50;

/// What a row asks of the dice, and what it pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The sum of the dice that show this face.
    Upper(Face),
    /// The sum of all five, with at least this many alike.
    AllDiceIfAlike(u8),
    /// The sum of this many dice of one face, the highest face that has them.
    Alike(u8),
    /// The sum of two pairs of different faces.
    TwoPairs,
    FullHouse {
        points: u32,
    },
    /// The sum of all five, if they make a full house.
    AllDiceIfFullHouse,
    Run {
        length: usize,
        points: u32,
    },
    /// The sum of all five, if they show every face but this one.
    RunWithout(Face),
    FiveAlike,
    AllDice,
}

impl Pattern {
    pub(crate) fn points(self, dice: FaceCounts) -> u32 {
        let sum_of = |count: u8, face: Face| u32::from(count * face.pips());
        let pays_if = |fits: bool, points: u32| if fits { points } else { 0 };
        match self {
            Self::Upper(face) => sum_of(dice.count(face), face),
            Self::AllDiceIfAlike(count) => pays_if(dice.alike(count).next().is_some(), dice.sum()),
            Self::Alike(count) => dice.alike(count).next().map_or(0, |face| sum_of(count, face)),
            Self::TwoPairs => {
                let pairs = dice.alike(2).map(|face| sum_of(2, face));
                pays_if(dice.alike(2).count() == 2, pairs.sum())
            }
            Self::FullHouse { points } => pays_if(dice.is_full_house(), points),
            Self::AllDiceIfFullHouse => pays_if(dice.is_full_house(), dice.sum()),
            Self::Run { length, points } => pays_if(dice.has_run(length), points),
            Self::RunWithout(face) => pays_if(dice.has_run(5) && dice.count(face) == 0, dice.sum()),
            Self::FiveAlike => pays_if(dice.five_alike().is_some(), FIVE_ALIKE_POINTS),
            Self::AllDice => dice.sum(),
        }
    }

    /// What it asks and pays, as a sentence with no full stop.
    pub(crate) fn describe(self) -> String {
        const FULL_HOUSE: &str = "three of one face and two of another";
        match self {
            Self::Upper(face) => format!("The sum of the dice that show {}", face.pips()),
            Self::AllDiceIfAlike(count) => {
                format!("The sum of all five dice, if at least {count} are alike")
            }
            Self::Alike(2) => "The sum of the highest pair".into(),
            Self::Alike(count) => format!("The sum of {count} dice that are alike"),
            Self::TwoPairs => "The sum of two pairs of different faces".into(),
            Self::FullHouse { points } => format!("{points} points for {FULL_HOUSE}"),
            Self::AllDiceIfFullHouse => format!("The sum of all five dice, for {FULL_HOUSE}"),
            Self::Run { length, points } => format!("{points} points for {length} faces in a row"),
            Self::RunWithout(face) => {
                let run = Face::ALL.into_iter().filter(|&own| own != face);
                format!(
                    "{} points for {}",
                    FaceCounts::of(run.clone()).sum(),
                    join(run.map(Face::pips))
                )
            }
            Self::FiveAlike => format!("{FIVE_ALIKE_POINTS} points for five alike"),
            Self::AllDice => "The sum of all five dice, whatever they show".into(),
        }
    }

    /// What a joker pays here. It counts as a full house or a straight.
    pub(crate) fn joker_points(self, dice: FaceCounts) -> u32 {
        match self {
            Self::FullHouse { points } | Self::Run { points, .. } => points,
            _ => self.points(dice),
        }
    }
}
