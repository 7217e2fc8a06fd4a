use super::{Dice, Face};

/// How many dice show each face. Scoring never depends on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tally([u8; 6]);

impl Tally {
    pub(crate) fn of(faces: impl IntoIterator<Item = Face>) -> Self {
        faces.into_iter().fold(Self::default(), Self::with)
    }

    /// These dice and one more.
    pub(crate) fn with(mut self, face: Face) -> Self {
        self.0[face.index()] += 1;
        self
    }

    pub(crate) fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub(crate) fn sum(self) -> u32 {
        Face::ALL.into_iter().map(|face| u32::from(self.count(face) * face.pips())).sum()
    }

    /// The faces that show at least `count` times, highest first.
    pub(crate) fn alike(self, count: u8) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().rev().filter(move |&face| self.count(face) >= count)
    }

    pub(crate) fn five_alike(self) -> Option<Face> {
        self.alike(5).next()
    }

    pub(crate) fn is_full_house(self) -> bool {
        self.0.contains(&3) && self.0.contains(&2)
    }

    pub(crate) fn has_run(self, length: usize) -> bool {
        self.0.windows(length).any(|run| !run.contains(&0))
    }
}

impl From<Dice> for Tally {
    fn from(dice: Dice) -> Self {
        Self::of(dice)
    }
}
