use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::rows::{ByRow, serialize_by_slot};
use super::rule_set::RulesName;
use super::values::{Faces, Places};
use crate::dice::general::{Bot, Card, DiceGame, RuleSet};
use crate::game::Game;
use crate::protocol::values::{Named, Whole};
use crate::table::Table;
use crate::{Dealer, Seat};

/// All that there is to see of a dice game.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DiceState")]
pub(crate) struct State<'a> {
    /// The game.
    #[schemars(extend("const" = "dice"))]
    game: &'static str,
    /// The rule set.
    rules: RulesName<'a>,
    /// `caller` if the players roll real dice. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<Named<Dealer>>,
    /// Whether the game counts for the high scores.
    ranked: bool,
    /// Whether the game has ended.
    over: bool,
    /// The seat to move, from 0, or `null` once the game is over.
    seat: Option<Whole>,
    /// How many moves stand. Send it with a move, and a repeat of that move is refused.
    moves_made: usize,
    /// Of the seats that have not resigned, those with the highest total. Empty until the game is over.
    winners: Vec<Whole>,
    /// Why the game ended, or `null` while it goes on.
    end_reason: Option<EndReason>,
    /// Which of its own turns the seat to move is playing, from 1. Once over, the last one played.
    turn: u32,
    /// The dice, from the left. A held die keeps its place, unless a caller enters it in another. A turn of real dice opens with none.
    dice: Faces,
    /// Which dice the last roll held. None at the start of a turn.
    held: Places,
    /// The rolls that remain in this turn, saved ones too.
    rolls_left: u8,
    /// Each row that may be written now, with the points it would get.
    #[serde(serialize_with = "open_rows")]
    #[schemars(with = "ByRow<u32>")]
    open: &'a DiceGame,
    /// The players, in seat order.
    players: Vec<PlayerState<'a>>,
}

/// Why a game ended. `cards_full`: every player who stayed has filled every row. `resigned`: all
/// players but one have resigned, or the only one.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DiceEndReason")]
enum EndReason {
    CardsFull,
    Resigned,
}

/// A player of a dice game, with their card.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DicePlayer")]
struct PlayerState<'a> {
    /// The name to show.
    name: &'a str,
    /// The computer that plays this seat, or `null` for a caller's.
    bot: Option<Named<Bot>>,
    /// `upper_total`, `lower_total` and `extra` together.
    total: u32,
    /// Whether this seat has had a hint or an undo in this game.
    assisted: bool,
    /// True if this seat has resigned. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<bool>,
    /// Every row from the top, with its points or `null` while it is open.
    #[serde(serialize_with = "card_rows")]
    #[schemars(with = "ByRow<Option<u32>>")]
    card: (&'a RuleSet, &'a Card),
    /// The sum of the upper rows.
    upper_sum: u32,
    /// The upper bonus, which is 0 until `upper_sum` reaches its threshold.
    bonus: u32,
    /// `upper_sum` and `bonus` together.
    upper_total: u32,
    /// The sum of the lower rows.
    lower_total: u32,
    /// What later rolls of all alike earned outside the rows, such as Yahtzee's 100s.
    extra: u32,
    /// The rolls that earlier turns saved and that are not yet spent, under rules that save them. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_rolls: Option<u8>,
}

impl<'a> State<'a> {
    pub(crate) fn of(table: &'a Table<DiceGame>) -> Self {
        let game = table.game();
        let over = game.seat().is_none();
        Self {
            game: "dice",
            rules: RulesName(game.rules().name().into()),
            dealer: (game.setup().dealer != Dealer::Seed).then_some(Named(game.setup().dealer)),
            over,
            ranked: table.options.ranked,
            seat: game.seat().map(Whole::from),
            moves_made: table.steps().len(),
            winners: game.winners().into_iter().map(Whole::from).collect(),
            end_reason: over.then(|| match game.resigned().ends_game_of(game.cards().len()) {
                true => EndReason::Resigned,
                false => EndReason::CardsFull,
            }),
            turn: game.turn(),
            dice: Faces(game.dice()),
            held: Places(game.held(), game.rules().dice()),
            rolls_left: game.rolls_left(),
            open: game,
            players: Seat::first(game.cards().len())
                .map(|seat| PlayerState::of(table, seat))
                .collect(),
        }
    }
}

impl<'a> PlayerState<'a> {
    fn of(table: &'a Table<DiceGame>, seat: Seat) -> Self {
        let (player, card) = (&table.players()[seat.index()], &table.game().cards()[seat.index()]);
        let rules = table.game().rules();
        Self {
            name: player.name(),
            bot: table.bots()[seat.index()].map(Named),
            total: card.total(),
            assisted: player.is_assisted(),
            resigned: table.game().resigned().has(seat).then_some(true),
            card: (rules, card),
            upper_sum: card.upper_sum(),
            bonus: card.bonus(),
            upper_total: card.upper_total(),
            lower_total: card.lower_total(),
            extra: card.extra(),
            saved_rolls: rules.saves_rolls.then(|| card.saved_rolls()),
        }
    }
}

fn open_rows<S: Serializer>(game: &DiceGame, serializer: S) -> Result<S::Ok, S::Error> {
    serialize_by_slot(game.rules(), game.open(), serializer)
}

fn card_rows<S: Serializer>(
    &(rules, card): &(&RuleSet, &Card),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serialize_by_slot(rules, rules.slots().map(|slot| (slot, card.get(slot))), serializer)
}
