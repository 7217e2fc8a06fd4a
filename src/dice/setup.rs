//! What a game starts from, and the checks that turn it into cards.

use super::face_counts::FaceCounts;
use super::pattern::{FIVE_ALIKE_POINTS, Pattern};
use super::rules::{JOKER_EXTRA, LaterFiveAlike, Slot};
use super::stage::{RowEntry, Stage};
use super::{Card, Dice, Face, MAX_SEATS, ROLLS_A_TURN, Row, Rules, join};
use crate::Seat;

/// Far beyond any real game, and low enough that no total overflows.
const MAX_REPEATED_POINTS: u32 = 1_000_000;

/// A game to start. [`DiceGame::new`](super::DiceGame::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rule set.
    pub rules: Rules,
    /// Decides every die that the script does not.
    pub seed: u64,
    /// The number of players, from 1 to 6.
    pub seats: usize,
    /// Where to start, if not with empty cards.
    pub position: Option<Position>,
    /// Faces to deal, in order, before the seed takes over.
    pub script: Vec<Face>,
}

/// A game already under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// For each seat, its filled rows with their points.
    pub cards: Vec<Vec<(Row, u32)>>,
    /// For each seat, its points from jokers.
    pub extras: Option<Vec<u32>>,
    /// The seat to move. By default, the first with an open row.
    pub seat: Option<usize>,
    /// The dice that show. By default they are dealt.
    pub dice: Option<Dice>,
    /// The rolls that remain in this turn. By default 2.
    pub rolls_left: Option<u8>,
}

/// Why a [`Setup`] is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are no seats, or too many.
    #[error("a dice game has 1 to {MAX_SEATS} players, not {0}")]
    Seats(usize),
    /// The position has a row, a value or a seat that its game cannot have. The text says which.
    #[error("{0}")]
    Position(String),
}

impl Setup {
    /// A game for one player, from an empty card.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, seats: 1, position: None, script: Vec::new() }
    }

    /// The cards at the start, and the seat to move.
    pub(super) fn opening(&self) -> Result<(Vec<Card>, Seat), SetupError> {
        if !(1..=MAX_SEATS).contains(&self.seats) {
            return Err(SetupError::Seats(self.seats));
        }
        match &self.position {
            Some(position) => position.check(self.rules, self.seats).map_err(SetupError::Position),
            None => Ok((vec![Card::empty(self.rules); self.seats], Seat(0))),
        }
    }
}

impl Position {
    fn check(&self, rules: Rules, seats: usize) -> Result<(Vec<Card>, Seat), String> {
        let one_a_player = |what: &str, count: usize| {
            if count == seats {
                return Ok(());
            }
            Err(format!("{what} needs one entry a player, which makes {seats}, not {count}"))
        };
        one_a_player("cards", self.cards.len())?;
        one_a_player("extras", self.extras.as_ref().map_or(seats, Vec::len))?;
        if let Some(rolls_left @ ROLLS_A_TURN..) = self.rolls_left {
            return Err(format!("rolls_left is 0, 1 or 2, not {rolls_left}"));
        }
        let cards = Seat::first(seats).map(|seat| {
            let extra = self.extras.as_ref().map_or(0, |extras| extras[seat.index()]);
            fill_card(rules, &self.cards[seat.index()], extra)
                .map_err(|why| format!("{seat}: {why}"))
        });
        let cards = cards.collect::<Result<Vec<_>, _>>()?;
        let seat = self.seat_to_move(&cards)?;
        Ok((cards, seat))
    }

    fn seat_to_move(&self, cards: &[Card]) -> Result<Seat, String> {
        let mut playing =
            Seat::first(cards.len()).filter(|seat| !cards[seat.index()].is_finished());
        let Some(wanted) = self.seat else {
            return playing.next().ok_or_else(|| "every card is full; leave a row open".into());
        };
        playing.find(|seat| seat.index() == wanted).ok_or_else(|| match cards.get(wanted) {
            Some(_) => format!("seat {wanted} cannot move, because its card is full"),
            None => format!("there is no seat {wanted}; the last is seat {}", cards.len() - 1),
        })
    }
}

fn fill_card(rules: Rules, rows: &[(Row, u32)], extra: u32) -> Result<Card, String> {
    let mut card = Card::empty(rules);
    for &(row, points) in rows {
        let slot = rules.slot(row).ok_or_else(|| {
            format!("a {rules} card has no row {row}; its rows: {}", join(rules.rows()))
        })?;
        if !card.stage().is_open(slot) {
            return Err(format!("{row} is given twice"));
        }
        check_points(rules, slot, points)
            .map_err(|allowed| format!("{row} cannot hold {points}; it can hold {allowed}"))?;
        card.write(RowEntry::plain(slot, points));
    }
    check_extra(&card, extra)?;
    card.add_extra(extra);
    Ok(card)
}

/// Fails with the values that the row can hold.
fn check_points(rules: Rules, slot: Slot, points: u32) -> Result<(), String> {
    let pattern = rules.pattern(slot);
    if pattern == Pattern::FiveAlike && rules.later_five_alike() == LaterFiveAlike::Repeat {
        if points.is_multiple_of(FIVE_ALIKE_POINTS) && points <= MAX_REPEATED_POINTS {
            return Ok(());
        }
        return Err(format!("a multiple of {FIVE_ALIKE_POINTS} up to {MAX_REPEATED_POINTS}"));
    }
    let possible = || FaceCounts::every_roll().map(|roll| pattern.points(roll));
    if possible().any(|value| value == points) {
        return Ok(());
    }
    Err(join(possible().collect::<std::collections::BTreeSet<_>>()))
}

fn check_extra(card: &Card, extra: u32) -> Result<(), String> {
    let Stage { rules, rewards_five_alike, .. } = card.stage();
    let most = JOKER_EXTRA * (rules.slots().len() as u32 - 1);
    if extra == 0 {
        Ok(())
    } else if !rules.has_joker() {
        Err(format!("{rules} has no joker, so extras must be 0"))
    } else if !extra.is_multiple_of(JOKER_EXTRA) || extra > most {
        Err(format!("extras are points, a multiple of {JOKER_EXTRA} up to {most}, not {extra}"))
    } else if !rewards_five_alike {
        Err(format!("extras need {FIVE_ALIKE_POINTS} in {}", rules.row(rules.five_alike_slot())))
    } else {
        Ok(())
    }
}
