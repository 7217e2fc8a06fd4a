use schemars::JsonSchema;
use serde::Serialize;

use super::values::At;
use crate::Seat;
use crate::game::Game;
use crate::host::Viewpoint;
use crate::protocol::values::{Named, Whole};
use crate::table::Table;
use crate::words::{End, SIZE, Style, WordGame};

/// What one viewer sees of a word game.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "WordsState")]
pub(crate) struct State<'a> {
    /// The game.
    #[schemars(extend("const" = "words"))]
    game: &'static str,
    /// The name of the config.
    rules: &'a str,
    /// The name of the word list.
    lexicon: &'a str,
    /// Whether the game counts for the high scores.
    ranked: bool,
    /// Whether the game has ended.
    over: bool,
    /// The seat to move, from 0, or `null` once the game is over.
    seat: Option<Whole>,
    /// How many moves stand. Send it with a move, and a repeat of that move is refused.
    moves_made: usize,
    /// Of the seats that have not resigned, those with the highest total. Empty until the game is
    /// over, and with `result_unknown`.
    winners: Vec<Whole>,
    /// True if the game follows a record whose ending lacks a rack that counts. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    result_unknown: Option<bool>,
    /// Why the game ended, or `null` while it goes on.
    end_reason: Option<Named<End>>,
    /// Whose view this is.
    viewer: Viewpoint,
    /// The rows from the top, as the names of their letters with `.` for no tile.
    #[schemars(length(equal = SIZE))]
    board: Vec<String>,
    /// The squares whose tiles are blanks.
    blanks: Vec<At>,
    /// The rows of fields, as in the `rules` event.
    fields: [String; SIZE],
    /// The viewer's tiles in the order of the alphabet, with `?` for a blank. `null` in the public
    /// view.
    rack: Option<String>,
    /// How many tiles the bag holds.
    bag: usize,
    /// The tiles that the viewer does not see, in the bag and on racks together, written like a rack.
    unseen: String,
    /// The passes and withdrawn plays in a row.
    pauses: u32,
    /// The passes, exchanges and withdrawn plays in a row.
    scoreless_turns: u32,
    /// Whether challenges are on.
    challenges: bool,
    /// The words of the last play, if the seat to move may challenge it. Else empty.
    challengeable: Vec<&'a str>,
    /// Whether the last play ends the game unless it is taken back, so that only `challenge` and
    /// `pass` remain.
    closing: bool,
    /// The players, in seat order.
    players: Vec<PlayerState<'a>>,
}

/// A player of a word game.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "WordsPlayer")]
struct PlayerState<'a> {
    /// The name to show.
    name: &'a str,
    /// The computer that plays this seat, or `null` for a caller's.
    bot: Option<Named<Style>>,
    /// The points so far, with `rack_points`.
    total: i64,
    /// Whether this seat has had a hint or an undo in this game.
    assisted: bool,
    /// True if this seat has resigned. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<bool>,
    /// How many tiles the player holds.
    rack_size: usize,
    /// What the tiles left at the end added to `total`, or took from it. 0 until then.
    rack_points: i64,
}

impl<'a> State<'a> {
    pub(crate) fn of(table: &'a Table<WordGame>, viewer: Option<Seat>) -> Self {
        let game = table.game();
        let config = game.config();
        let seats = Seat::first(table.players().len());
        let players =
            seats.zip(table.players()).zip(game.totals()).map(|((seat, player), total)| {
                PlayerState {
                    name: player.name(),
                    bot: table.bots()[seat.index()].map(|bot| Named(bot.style)),
                    total,
                    assisted: player.is_assisted(),
                    resigned: game.resigned().has(seat).then_some(true),
                    rack_size: game.rack_size(seat),
                    rack_points: game.rack_points(seat),
                }
            });
        let contested = game.contested().into_iter().flat_map(|score| &score.words);
        Self {
            game: "words",
            rules: config.name(),
            lexicon: game.setup().kit.list_name(),
            over: game.seat().is_none(),
            ranked: table.options.ranked,
            seat: game.seat().map(Whole::from),
            moves_made: table.steps().len(),
            winners: game.winners().into_iter().map(Whole::from).collect(),
            result_unknown: game.is_result_unknown().then_some(true),
            end_reason: game.end().map(Named),
            viewer: viewer.into(),
            board: game.board().rows(&config.alphabet),
            blanks: game.board().blanks().map(At::from).collect(),
            fields: config.field_rows(),
            rack: viewer.map(|seat| config.letters(game.rack(seat))),
            bag: game.bag_size(),
            unseen: config.alphabet.spell(game.unseen(viewer)),
            pauses: game.streaks().pauses,
            scoreless_turns: game.streaks().scoreless,
            challenges: game.setup().challenges,
            challengeable: contested.map(|formed| formed.word.as_str()).collect(),
            closing: game.is_closing(),
            players: players.collect(),
        }
    }
}
