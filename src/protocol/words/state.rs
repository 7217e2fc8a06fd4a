use schemars::JsonSchema;
use serde::Serialize;

use super::values::At;
use crate::game::Game;
use crate::host::Viewpoint;
use crate::protocol::values::{Named, Whole};
use crate::table::Table;
use crate::words::{ChallengeRule, End, SIZE, Style, WordGame, gcg};
use crate::{Dealer, Seat};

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
    /// `caller` if the tiles are real. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealer: Option<Named<Dealer>>,
    /// The title of the record that the game follows, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    /// Whether the game has ended.
    over: bool,
    /// The seat to move, from 0, or `null` once the game is over.
    seat: Option<Whole>,
    /// How many moves stand. Send it with a move, and a repeat of that move is refused.
    moves_made: usize,
    /// Of the seats that have not resigned, those with the highest total. Empty until the game is
    /// over, and with `result_unknown`.
    winners: Vec<Whole>,
    /// True if the game has ended, and a rack that counts is not known. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    result_unknown: Option<bool>,
    /// Why the game ended, or `null` while it goes on.
    end_reason: Option<Named<End>>,
    /// Whose view this is.
    viewer: Viewpoint,
    /// The rows from the top, as the names of their letters with `.` for no tile. A name of several
    /// characters is in brackets, here and in racks and words.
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
    /// What a wrong challenge costs. Left out if challenges are off.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge_rule: Option<Named<ChallengeRule>>,
    /// Each seat's time at the start. Left out without a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<u32>,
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
    /// The player's nickname in the record that the game follows. Else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    nickname: Option<String>,
    /// The computer that plays this seat, or `null` for a caller's.
    bot: Option<Named<Style>>,
    /// The points so far, with `rack_points` and `time_points`.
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
    /// Tiles that the viewer knows this other seat to hold. They are in `unseen` too. Left out if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    known: Option<String>,
    /// What the seat's clock has left, which is below 0 in overtime. Left out without a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left_ms: Option<i64>,
    /// What the overtime added to `total` at the end. 0 until then, and left out without a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_points: Option<i64>,
}

impl<'a> State<'a> {
    pub(crate) fn of(table: &'a Table<WordGame>, viewer: Option<Seat>) -> Self {
        let game = table.game();
        let (config, setup) = (game.config(), game.setup());
        let names: Vec<_> = table.players().iter().map(|player| player.name()).collect();
        let nicknames =
            setup.recorded.as_ref().map(|_| gcg::nicknames(&names, &setup.heading.nicknames));
        let seats = Seat::first(table.players().len());
        let players =
            seats.zip(table.players()).zip(game.totals()).map(|((seat, player), total)| {
                let known = Some(game.known_to(viewer, seat))
                    .filter(|own| !own.is_empty() && viewer != Some(seat));
                PlayerState {
                    name: player.name(),
                    nickname: nicknames.as_ref().map(|all| all[seat.index()].clone()),
                    bot: table.bots()[seat.index()].map(|bot| Named(bot.style)),
                    total,
                    assisted: player.is_assisted(),
                    resigned: game.resigned().has(seat).then_some(true),
                    rack_size: game.rack_size(seat),
                    rack_points: game.rack_points(seat),
                    known: known.map(|tiles| config.letters(tiles)),
                    time_left_ms: game.time_left_ms(seat),
                    time_points: setup.clock_ms.map(|_| game.time_points(seat)),
                }
            });
        let contested = game.contested().into_iter().flat_map(|score| &score.words);
        Self {
            game: "words",
            rules: config.name(),
            lexicon: setup.kit.list_name(),
            over: game.seat().is_none(),
            ranked: table.options.ranked,
            dealer: (setup.dealer != Dealer::Seed).then_some(Named(setup.dealer)),
            title: setup.heading.title(),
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
            challenges: setup.challenges,
            challenge_rule: setup.challenges.then_some(Named(setup.challenge_rule)),
            clock_ms: setup.clock_ms,
            challengeable: contested.map(|formed| formed.word.as_str()).collect(),
            closing: game.is_closing(),
            players: players.collect(),
        }
    }
}
