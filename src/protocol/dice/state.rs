use schemars::JsonSchema;
use serde::Serialize;

use super::rows::ByRow;
use super::{DiceTable, Pips};
use crate::dice::{Bot, Card, Rules};
use crate::protocol::values::{Named, Whole};
use crate::table::Player;

/// All that there is to see of a dice game.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DiceState")]
pub(crate) struct State<'a> {
    /// The game.
    #[schemars(extend("const" = "dice"))]
    game: &'static str,
    /// The rule set.
    rules: Named<Rules>,
    /// Whether the game counts for the high scores.
    ranked: bool,
    /// Whether the game has ended.
    over: bool,
    /// The seat to move, from 0, or `null` once the game is over.
    seat: Option<Whole>,
    /// The seats that share the highest total. Empty until the game is over.
    winners: Vec<Whole>,
    /// Why the game ended, or `null` while it goes on.
    end_reason: Option<EndReason>,
    /// Which of its own turns the seat to move is playing, from 1. Once over, the last one played.
    turn: u32,
    /// The dice, from the left. A held die keeps its place.
    dice: [Pips; 5],
    /// Which dice the last roll held. None at the start of a turn.
    held: [bool; 5],
    /// The rolls that remain in this turn: 2, 1 or 0.
    rolls_left: u8,
    /// Each row that may be written now, with the points it would get.
    open: ByRow<u32>,
    /// The players, in seat order.
    players: Vec<PlayerState<'a>>,
}

/// Why a game ended. `cards_full`: every player has filled every row.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DiceEndReason")]
enum EndReason {
    CardsFull,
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
    /// Every row from the top, with its points or `null` while it is open.
    card: ByRow<Option<u32>>,
    /// The sum of the six upper rows.
    upper_sum: u32,
    /// The upper bonus, which is 0 until `upper_sum` reaches 63.
    bonus: u32,
    /// `upper_sum` and `bonus` together.
    upper_total: u32,
    /// The sum of the lower rows.
    lower_total: u32,
    /// The points from Yahtzee's 100s. Always 0 under rules with no joker.
    extra: u32,
}

impl<'a> State<'a> {
    pub(crate) fn of(table: &'a DiceTable) -> Self {
        let game = table.game();
        let over = game.seat().is_none();
        Self {
            game: "dice",
            rules: Named(game.setup().rules),
            over,
            ranked: table.ranked,
            seat: game.seat().map(Whole::from),
            winners: game.winners().into_iter().map(Whole::from).collect(),
            end_reason: over.then_some(EndReason::CardsFull),
            turn: game.turn(),
            dice: game.dice().map(Pips),
            held: game.held().places(),
            rolls_left: game.rolls_left(),
            open: ByRow(game.open().collect()),
            players: table.players().iter().zip(game.cards()).map(PlayerState::of).collect(),
        }
    }
}

impl<'a> PlayerState<'a> {
    fn of((player, card): (&'a Player<Bot>, &Card)) -> Self {
        Self {
            name: &player.name,
            bot: player.bot.map(Named),
            total: card.total(),
            assisted: player.is_assisted(),
            card: ByRow(card.rows().collect()),
            upper_sum: card.upper_sum(),
            bonus: card.bonus(),
            upper_total: card.upper_total(),
            lower_total: card.lower_total(),
            extra: card.extra(),
        }
    }
}
