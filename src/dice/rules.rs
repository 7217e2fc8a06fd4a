//! The rule sets, as data: each one's rows, its upper bonus, and what a second five alike does.

use std::fmt;
use std::sync::OnceLock;

use super::pattern::{FIVE_ALIKE_POINTS, Pattern};
use super::pay_table::PayTable;
use super::{Face, Row};

/// The most rows that a card has.
pub(crate) const MAX_ROWS: usize = 15;
/// The upper rows come first on every card, one for each face.
pub(crate) const UPPER_ROWS: usize = 6;
/// The upper sum that earns the bonus.
pub(crate) const BONUS_THRESHOLD: u32 = 63;
/// The Yahtzee bonus: what each further five alike earns, on top of the row it fills, once the
/// five-alike row holds 50.
pub(crate) const JOKER_EXTRA: u32 = 100;

/// A row's index on the card, from 0 at the top. It differs between rule sets.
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

/// What a roll of five alike does when the five-alike row is already filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LaterFiveAlike {
    /// Nothing special: it scores like any other roll.
    Ordinary,
    /// If that row holds points, it may add 50 to them. That fills no row, so it gains a turn.
    Repeat,
    /// It is a joker, and may go in any open row.
    FreeJoker,
    /// It is a joker, and must go in the upper row of its face, or else in a lower row if it can.
    ForcedJoker,
}

struct RuleSet {
    name: &'static str,
    /// The upper bonus.
    bonus: u32,
    lower_rows: &'static [(Row, Pattern)],
    later_five_alike: LaterFiveAlike,
    five_alike_slot: Slot,
    /// Worked out from the rows when it is first needed.
    pay_table: OnceLock<PayTable>,
}

impl RuleSet {
    const fn new(
        name: &'static str,
        bonus: u32,
        lower_rows: &'static [(Row, Pattern)],
        later_five_alike: LaterFiveAlike,
    ) -> Self {
        let mut lower = 0;
        while !matches!(lower_rows[lower].1, Pattern::FiveAlike) {
            lower += 1;
        }
        let five_alike_slot = UPPER_ROWS + lower;
        Self {
            name,
            bonus,
            lower_rows,
            later_five_alike,
            five_alike_slot,
            pay_table: OnceLock::new(),
        }
    }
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

const KIRIKI_ROWS: &[(Row, Pattern)] = &thirteen_row_lower(Row::Kiriki);
const YAHTZEE_ROWS: &[(Row, Pattern)] = &thirteen_row_lower(Row::Yahtzee);
const YATZY_ROWS: &[(Row, Pattern)] = &[
    (Row::OnePair, Pattern::Alike(2)),
    (Row::TwoPairs, Pattern::TwoPairs),
    (Row::ThreeOfAKind, Pattern::Alike(3)),
    (Row::FourOfAKind, Pattern::Alike(4)),
    (Row::SmallStraight, Pattern::RunWithout(Face::Six)),
    (Row::LargeStraight, Pattern::RunWithout(Face::One)),
    (Row::FullHouse, Pattern::AllDiceIfFullHouse),
    (Row::Chance, Pattern::AllDice),
    (Row::Yatzy, Pattern::FiveAlike),
];

static KIRIKI: RuleSet = RuleSet::new("kiriki", 35, KIRIKI_ROWS, LaterFiveAlike::Repeat);
static YAHTZEE_PLAIN: RuleSet =
    RuleSet::new("yahtzee_plain", 35, YAHTZEE_ROWS, LaterFiveAlike::Ordinary);
static YAHTZEE_FREE_JOKER: RuleSet =
    RuleSet::new("yahtzee_free_joker", 35, YAHTZEE_ROWS, LaterFiveAlike::FreeJoker);
static YAHTZEE: RuleSet = RuleSet::new("yahtzee", 35, YAHTZEE_ROWS, LaterFiveAlike::ForcedJoker);
static YATZY: RuleSet = RuleSet::new("yatzy", 50, YATZY_ROWS, LaterFiveAlike::Ordinary);

impl Rules {
    /// Every rule set, the default first.
    pub const ALL: &[Self] =
        &[Self::Kiriki, Self::YahtzeePlain, Self::YahtzeeFreeJoker, Self::Yahtzee, Self::Yatzy];

    #[inline]
    fn data(self) -> &'static RuleSet {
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
        self.data().five_alike_slot
    }

    #[inline]
    pub(super) fn pay_table(self) -> &'static PayTable {
        self.data().pay_table.get_or_init(|| PayTable::new(self))
    }

    /// What a row asks and pays, in one sentence for players.
    pub(crate) fn describe(self, slot: Slot) -> String {
        let pays = self.pattern(slot).describe();
        let later = match self.later_five_alike() {
            _ if slot != self.five_alike_slot() => String::new(),
            LaterFiveAlike::Ordinary => String::new(),
            LaterFiveAlike::Repeat => {
                format!(
                    ", and then {FIVE_ALIKE_POINTS} more for each later one, which fills no row"
                )
            }
            LaterFiveAlike::FreeJoker => {
                format!(", and then {JOKER_EXTRA} for each later one, a joker for any open row")
            }
            LaterFiveAlike::ForcedJoker => format!(
                ", and then {JOKER_EXTRA} for each later one, a joker that must take its own \
                upper row if that is open, or else a lower row if one is"
            ),
        };
        format!("{pays}{later}.")
    }

    /// The bonus that this sum of the upper rows earns.
    #[inline]
    pub(crate) fn bonus_for(self, upper_sum: u32) -> u32 {
        if upper_sum >= BONUS_THRESHOLD { self.bonus() } else { 0 }
    }

    /// What each five alike after the first earns, on top of the usual points of the row that it
    /// fills. It needs the first to have scored 50.
    pub(crate) fn later_five_alike_reward(self) -> u32 {
        match self.later_five_alike() {
            LaterFiveAlike::Ordinary => 0,
            LaterFiveAlike::Repeat => FIVE_ALIKE_POINTS,
            LaterFiveAlike::FreeJoker | LaterFiveAlike::ForcedJoker => JOKER_EXTRA,
        }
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
