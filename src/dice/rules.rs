//! The rule sets, as data.

use std::fmt;

use super::pattern::Pattern;
use super::{Face, Row};

/// The most rows that a card has.
pub(crate) const MAX_ROWS: usize = 15;
/// The upper rows come first on every card, one for each face.
pub(crate) const UPPER_ROWS: usize = 6;
/// The upper sum that earns the bonus.
pub(crate) const BONUS_THRESHOLD: u32 = 63;
/// What a joker earns beside its row's points while the five-alike row holds 50.
pub(crate) const JOKER_EXTRA: u32 = 100;

/// A row's place on the card of one rule set, from 0.
pub(crate) type Slot = usize;

/// A member of the Kiriki and Yahtzee family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// KDE's Kiriki: five alike may be written again for 50 more and an extra turn.
    #[default]
    Kiriki,
    /// Yahtzee with neither a joker nor extra points.
    YahtzeePlain,
    /// Yahtzee whose joker may go in any open row.
    YahtzeeFreeJoker,
    /// Yahtzee whose joker must go in its upper row if it can.
    Yahtzee,
    /// Scandinavian Yatzy, with 15 rows.
    Yatzy,
}

/// What five alike does once its own row is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LaterFiveAlike {
    Ordinary,
    Repeat,
    FreeJoker,
    ForcedJoker,
}

struct RuleSet {
    name: &'static str,
    bonus: u32,
    lower_rows: &'static [(Row, Pattern)],
    later_five_alike: LaterFiveAlike,
}

const fn thirteen_row_lower(five_alike: Row) -> [(Row, Pattern); 7] {
    [
        (Row::ThreeOfAKind, Pattern::AllDiceIfAlike(3)),
        (Row::FourOfAKind, Pattern::AllDiceIfAlike(4)),
        (Row::FullHouse, Pattern::FullHouse { points: 25 }),
        (Row::SmallStraight, Pattern::Run { length: 4, points: 30 }),
        (Row::LargeStraight, Pattern::Run { length: 5, points: 40 }),
        (five_alike, Pattern::FiveAlike),
        (Row::Chance, Pattern::AllDice),
    ]
}

const KIRIKI: RuleSet = RuleSet {
    name: "kiriki",
    bonus: 35,
    lower_rows: &thirteen_row_lower(Row::Kiriki),
    later_five_alike: LaterFiveAlike::Repeat,
};

const YAHTZEE_PLAIN: RuleSet = RuleSet {
    name: "yahtzee_plain",
    lower_rows: &thirteen_row_lower(Row::Yahtzee),
    later_five_alike: LaterFiveAlike::Ordinary,
    ..KIRIKI
};

const YAHTZEE_FREE_JOKER: RuleSet = RuleSet {
    name: "yahtzee_free_joker",
    later_five_alike: LaterFiveAlike::FreeJoker,
    ..YAHTZEE_PLAIN
};

const YAHTZEE: RuleSet =
    RuleSet { name: "yahtzee", later_five_alike: LaterFiveAlike::ForcedJoker, ..YAHTZEE_PLAIN };

const YATZY: RuleSet = RuleSet {
    name: "yatzy",
    bonus: 50,
    lower_rows: &[
        (Row::OnePair, Pattern::Alike(2)),
        (Row::TwoPairs, Pattern::TwoPairs),
        (Row::ThreeOfAKind, Pattern::Alike(3)),
        (Row::FourOfAKind, Pattern::Alike(4)),
        (Row::SmallStraight, Pattern::RunWithout(Face::Six)),
        (Row::LargeStraight, Pattern::RunWithout(Face::One)),
        (Row::FullHouse, Pattern::AllDiceIfFullHouse),
        (Row::Chance, Pattern::AllDice),
        (Row::Yatzy, Pattern::FiveAlike),
    ],
    later_five_alike: LaterFiveAlike::Ordinary,
};

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] =
        &[Self::Kiriki, Self::YahtzeePlain, Self::YahtzeeFreeJoker, Self::Yahtzee, Self::Yatzy];

    const fn data(self) -> &'static RuleSet {
        match self {
            Self::Kiriki => &KIRIKI,
            Self::YahtzeePlain => &YAHTZEE_PLAIN,
            Self::YahtzeeFreeJoker => &YAHTZEE_FREE_JOKER,
            Self::Yahtzee => &YAHTZEE,
            Self::Yatzy => &YATZY,
        }
    }

    /// The rule set's name in the protocol, such as `yahtzee_plain`.
    pub fn name(self) -> &'static str {
        self.data().name
    }

    /// The rows of a card, from the top.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.slots().map(move |slot| self.row(slot))
    }

    pub(crate) fn slots(self) -> std::ops::Range<Slot> {
        0..UPPER_ROWS + self.data().lower_rows.len()
    }

    pub(crate) fn slot(self, row: Row) -> Option<Slot> {
        self.rows().position(|own| own == row)
    }

    pub(crate) fn row(self, slot: Slot) -> Row {
        self.row_and_pattern(slot).0
    }

    pub(crate) fn pattern(self, slot: Slot) -> Pattern {
        self.row_and_pattern(slot).1
    }

    fn row_and_pattern(self, slot: Slot) -> (Row, Pattern) {
        match slot.checked_sub(UPPER_ROWS) {
            Some(lower) => self.data().lower_rows[lower],
            None => (Row::ALL[slot], Pattern::Upper(Face::ALL[slot])),
        }
    }

    #[inline]
    pub(crate) fn five_alike_slot(self) -> Slot {
        const SLOTS: [Slot; Rules::ALL.len()] = {
            let (mut slots, mut rules) = ([UPPER_ROWS; _], 0);
            while rules < slots.len() {
                match Rules::ALL[rules].data().lower_rows[slots[rules] - UPPER_ROWS].1 {
                    Pattern::FiveAlike => rules += 1,
                    _ => slots[rules] += 1,
                }
            }
            slots
        };
        SLOTS[self as usize]
    }

    pub(crate) fn bonus(self) -> u32 {
        self.data().bonus
    }

    pub(crate) fn later_five_alike(self) -> LaterFiveAlike {
        self.data().later_five_alike
    }

    #[inline]
    pub(crate) fn may_reward_five_alike(self) -> bool {
        self.later_five_alike() != LaterFiveAlike::Ordinary
    }

    pub(crate) fn has_joker(self) -> bool {
        matches!(self.later_five_alike(), LaterFiveAlike::FreeJoker | LaterFiveAlike::ForcedJoker)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
