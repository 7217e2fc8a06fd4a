//! What a game starts from, and the checks that turn it into cards.

use std::sync::Arc;

use super::general::{Card, Dice, RuleSet, Slot};
use super::stage::RowEntry;
use super::{Face, MAX_SEATS};
use crate::text::{excerpt, join};
use crate::{Dealer, Seat};

/// Far beyond any real game, and low enough that no total overflows.
const MAX_REPEATED_POINTS: u32 = 1_000_000;

/// A game to start. Whoever starts it checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rule set.
    pub rules: Arc<RuleSet>,
    /// Decides every die that neither the script nor a caller does.
    pub seed: u64,
    /// The number of players, from 1 to 6.
    pub seats: usize,
    /// Where to start, if not with empty cards.
    pub position: Option<Position>,
    /// Faces to deal, in order, before the seed takes over.
    pub script: Vec<Face>,
    /// Whether callers roll real dice. Every turn then opens with no dice.
    pub dealer: Dealer,
}

/// A game already under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// For each seat, the names of its filled rows with their points.
    pub cards: Vec<Vec<(String, u32)>>,
    /// For each seat, its extra points.
    pub extras: Option<Vec<u32>>,
    /// For each seat, its saved rolls.
    pub saved_rolls: Option<Vec<u8>>,
    /// The seat to move. By default, the first with an open row.
    pub seat: Option<usize>,
    /// The dice that show. By default they are dealt, or left for the caller to enter.
    pub dice: Option<Dice>,
    /// The rolls that remain in this turn, saved ones too. By default all but the first.
    pub rolls_left: Option<u8>,
}

/// Why a setup is not a game.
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
    pub fn new(rules: impl Into<Arc<RuleSet>>, seed: u64) -> Self {
        let (rules, dealer) = (rules.into(), Dealer::Seed);
        Self { rules, seed, seats: 1, position: None, script: Vec::new(), dealer }
    }

    /// The cards at the start, and the seat to move.
    pub(super) fn opening(&self) -> Result<(Vec<Card>, Seat), SetupError> {
        if !(1..=MAX_SEATS).contains(&self.seats) {
            return Err(SetupError::Seats(self.seats));
        }
        match &self.position {
            Some(position) => position.check(self).map_err(SetupError::Position),
            None => Ok((vec![Card::empty(&self.rules); self.seats], Seat(0))),
        }
    }
}

impl Position {
    fn check(&self, setup: &Setup) -> Result<(Vec<Card>, Seat), String> {
        let (rules, seats) = (&*setup.rules, setup.seats);
        let one_a_player = |what: &str, count: usize| {
            if count == seats {
                return Ok(());
            }
            Err(format!("{what} needs one entry a player, which makes {seats}, not {count}"))
        };
        one_a_player("cards", self.cards.len())?;
        one_a_player("extras", self.extras.as_ref().map_or(seats, Vec::len))?;
        one_a_player("saved_rolls", self.saved_rolls.as_ref().map_or(seats, Vec::len))?;
        let cards = Seat::first(seats).map(|seat| {
            let extra = self.extras.as_ref().map_or(0, |extras| extras[seat.index()]);
            let saved = self.saved_rolls.as_ref().map_or(0, |saved| saved[seat.index()]);
            fill_card(rules, &self.cards[seat.index()], extra, saved)
                .map_err(|why| format!("{seat}: {why}"))
        });
        let mut cards = cards.collect::<Result<Vec<_>, _>>()?;
        let seat = self.seat_to_move(&cards)?;
        self.check_turn(setup, &mut cards[seat.index()])?;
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

    /// Rolls left beyond the turn's own are saved rolls, so the card gets them.
    fn check_turn(
        &self,
        Setup { rules, dealer, .. }: &Setup,
        card: &mut Card,
    ) -> Result<(), String> {
        if let Some(dice) = self.dice.filter(|dice| dice.len() != rules.dice()) {
            return Err(format!("{rules} has {} dice, not {}", rules.dice(), dice.len()));
        }
        let Some(left) = self.rolls_left else { return Ok(()) };
        let has_rolled = self.dice.is_some() || *dealer == Dealer::Seed;
        let own_rolls = rules.rolls - u8::from(has_rolled);
        let most = own_rolls + card.stage().most_saved(rules);
        if left > most {
            return Err(format!("rolls_left is at most {most} with this card, not {left}"));
        }
        card.saved_rolls = card.saved_rolls.max(left.saturating_sub(own_rolls));
        match has_rolled || left == card.rolls(rules) {
            true => Ok(()),
            false => Err(format!("with rolls_left {left} the turn has begun; give its dice")),
        }
    }
}

fn fill_card(
    rules: &RuleSet,
    rows: &[(String, u32)],
    extra: u32,
    saved: u8,
) -> Result<Card, String> {
    let mut card = Card::empty(rules);
    for (row, points) in rows {
        let slot = rules.slot(row).ok_or_else(|| {
            let (row, rows) = (excerpt(row), join(rules.row_names()));
            format!("a {rules} card has no row {row}; its rows: {rows}")
        })?;
        if !card.stage().is_open(slot) {
            return Err(format!("{row} is given twice"));
        }
        let turns = turns_for(rules, slot, *points)
            .map_err(|allowed| format!("{row} cannot hold {points}; it can hold {allowed}"))?;
        card.write(rules, RowEntry::plain(slot, *points), 0);
        card.add(0, turns - 1);
    }
    check_extra(rules, &card, extra)?;
    card.add(extra, 0);
    card.saved_rolls = saved;
    match card.stage().most_saved(rules) {
        most if saved <= most => Ok(card),
        _ if !rules.saves_rolls => Err(format!("{rules} saves no rolls, so saved_rolls must be 0")),
        most => Err(format!("this card can have saved at most {most} rolls, not {saved}")),
    }
}

/// The fewest turns that put `points` in a row. Fails with the values that it can hold.
fn turns_for(rules: &RuleSet, slot: Slot, points: u32) -> Result<u32, String> {
    if rules.pay_table.points(slot).contains(&points) {
        return Ok(1);
    }
    if !rules.has_repeat() || slot != rules.rewarding_slot() {
        return Err(join(rules.pay_table.points(slot)));
    }
    let steps = rules.pay_table.points_above_zero(slot);
    let mut turns = vec![Some(0)];
    for sum in 1..=if points > MAX_REPEATED_POINTS { 0 } else { points } {
        let before = steps.iter().filter_map(|&step| turns[sum.checked_sub(step)? as usize]);
        turns.push(before.min().map(|turns: u32| turns + 1));
    }
    turns.get(points as usize).copied().flatten().filter(|&turns| turns > 0).ok_or_else(|| {
        match steps {
            [step] => format!("a multiple of {step} up to {MAX_REPEATED_POINTS}"),
            _ => format!("sums of {} up to {MAX_REPEATED_POINTS}", join(steps)),
        }
    })
}

fn check_extra(rules: &RuleSet, card: &Card, extra: u32) -> Result<(), String> {
    let (each, slot) = (rules.extra(), rules.rewarding_slot());
    let most = if rules.has_repeat() {
        MAX_REPEATED_POINTS
    } else {
        each * (rules.rows().len() as u32 - 1)
    };
    if extra == 0 {
        Ok(())
    } else if each == 0 {
        Err(format!("{rules} has no joker, so extras must be 0"))
    } else if !extra.is_multiple_of(each) || extra > most {
        Err(format!("extras are points, a multiple of {each} up to {most}, not {extra}"))
    } else if !card.stage().is_rewarded {
        let points = rules.pay_table.points_above_zero(slot);
        let points = if let [only] = points { only.to_string() } else { "points".into() };
        Err(format!("extras need {points} in {}", rules.rows()[slot].name()))
    } else {
        Ok(())
    }
}
