//! What a game starts from, and the checks that turn it into a board, a bag and racks.

use super::alphabet::{Joining, NO_TILE_NAME};
use super::bag::Bag;
use super::config::{Field, MAX_SCORELESS_TURNS};
use super::game::Streaks;
use super::heading::Heading;
use super::{
    Alphabet, Board, ChallengeRule, Config, Kit, Laid, MAX_SEATS, MIN_SEATS, SIZE, Square, Tile,
    Tiles,
};
use crate::game::Seats;
use crate::{Dealer, Seat};

/// Far beyond any real game, and low enough that no total overflows.
pub(crate) const MAX_GIVEN_POINTS: u64 = 1_000_000_000;

/// A game to start. [`WordGame::new`](super::WordGame::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The config and the word list.
    pub kit: Kit,
    /// Decides the order of the bag.
    pub seed: u64,
    /// The number of players, from 2 to 4.
    pub seats: usize,
    /// Whether a play with an unknown word stands unless it is challenged.
    pub challenges: bool,
    /// What a wrong challenge costs, with `challenges` on.
    pub challenge_rule: ChallengeRule,
    /// Each seat's time. Each begun minute over costs 10 points at the end.
    pub clock_ms: Option<u32>,
    /// Between two players: whether the one who goes out gains twice the other's rack, which then
    /// costs its holder nothing. By default they do with real tiles, as in tournaments.
    pub double_out: Option<bool>,
    /// With [`Dealer::Caller`] the tiles are real, and a rack is known only as far as it is entered.
    pub dealer: Dealer,
    /// Where to start, if not with an empty board.
    pub position: Option<Position>,
    /// The racks that a record shows at its start, if the game follows one.
    pub(crate) recorded: Option<Vec<Tiles>>,
    pub(crate) heading: Heading,
    /// The seats that the seed deals to in any case. A table makes them those of its computers.
    pub(crate) dealt: Option<Seats>,
    /// By seat, for players with leaves of their own.
    pub(crate) own_kits: Vec<Option<Kit>>,
}

/// A game already under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Fifteen rows of fifteen letters, with `.` for no tile and brackets around a name of several
    /// characters.
    pub board: Vec<String>,
    /// The squares whose tiles are blanks.
    pub blanks: Vec<Square>,
    /// The racks from seat 0 on, with `?` for a blank. The other seats draw theirs.
    pub racks: Vec<Option<String>>,
    /// The totals from seat 0 on. The others are 0.
    pub totals: Vec<i64>,
    /// The seat to move.
    pub seat: usize,
    /// For the seats with no rack, from seat 0 on: tiles that they are known to hold. All players know
    /// them, but for those of the seat to move, whose other tiles stay unknown if it is a caller's.
    pub known: Vec<String>,
    /// The turns in a row so far with no play that stood.
    pub scoreless_turns: u32,
    /// How many of those were passes or withdrawn plays.
    pub pauses: u32,
}

/// Why a [`Setup`] is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few seats, or too many.
    #[error("a word game has {MIN_SEATS} to {MAX_SEATS} players, not {0}")]
    Seats(usize),
    /// The config has too few tiles for a rack at each of these seats.
    #[error("the config has too few tiles to deal {0} racks")]
    TooFewTiles(usize),
    /// Going out can double only between two players, and there are this many.
    #[error("double_out is for two players, not {0}")]
    DoubleOut(usize),
    /// The position has a tile, a rack or a seat that its game cannot have. The text says which.
    #[error("{0}")]
    Position(String),
}

/// A game before its first move.
pub(super) struct Opening {
    pub(super) board: Board,
    pub(super) bag: Bag,
    pub(super) hands: Vec<Hand>,
    pub(super) totals: Vec<i64>,
    pub(super) seat: Seat,
    pub(super) streaks: Streaks,
}

/// A seat's tiles, and who knows them.
#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    pub(super) rack: Tiles,
    /// The part that its player knows, if not all.
    pub(super) shown: Option<Tiles>,
    /// The part that everyone knows.
    pub(super) exposed: Tiles,
}

/// What a position says of one rack.
#[derive(Clone, Copy, Default)]
struct Given {
    tiles: Tiles,
    is_whole: bool,
}

impl Setup {
    /// A game for two players, from an empty board, with no challenges.
    pub fn new(kit: Kit, seed: u64) -> Self {
        Self {
            kit,
            seed,
            seats: MIN_SEATS,
            challenges: false,
            challenge_rule: ChallengeRule::Single,
            clock_ms: None,
            double_out: None,
            dealer: Dealer::Seed,
            position: None,
            recorded: None,
            heading: Heading::default(),
            dealt: None,
            own_kits: Vec::new(),
        }
    }

    /// With a record's heading, and any challenge rule that it names.
    pub(super) fn headed(self, heading: Heading) -> Self {
        let rule = heading.value_of("challenge-rule").and_then(ChallengeRule::named);
        Self {
            challenges: rule.is_some(),
            challenge_rule: rule.unwrap_or_default(),
            heading,
            ..self
        }
    }

    pub(crate) fn doubles_out(&self) -> bool {
        self.double_out.unwrap_or(self.dealer == Dealer::Caller && self.seats == MIN_SEATS)
    }

    /// Whether a rack may be known only in part, though the game follows no record.
    pub(crate) fn has_open_racks(&self) -> bool {
        self.dealer == Dealer::Caller
            || self.position.as_ref().is_some_and(|own| !own.known.is_empty())
    }

    pub(super) fn opening(&self) -> Result<Opening, SetupError> {
        let config = self.kit.config();
        if !(MIN_SEATS..=MAX_SEATS).contains(&self.seats) {
            return Err(SetupError::Seats(self.seats));
        }
        if self.doubles_out() && self.seats != MIN_SEATS {
            return Err(SetupError::DoubleOut(self.seats));
        }
        match &self.position {
            Some(position) => self.open_at(position).map_err(SetupError::Position),
            None if config.alphabet.tiles().count() < self.seats * config.rules.rack_size => {
                Err(SetupError::TooFewTiles(self.seats))
            }
            None => Ok(self.deal(
                Board::EMPTY,
                config.alphabet.tiles(),
                &vec![Given::default(); self.seats],
                Seat(0),
            )),
        }
    }

    fn open_at(&self, position: &Position) -> Result<Opening, String> {
        let (config, seats) = (self.kit.config(), self.seats);
        for (what, count) in [
            ("racks", position.racks.len()),
            ("totals", position.totals.len()),
            ("known", position.known.len()),
        ] {
            if count > seats {
                return Err(format!("{what} has {count} entries, and there are {seats} players"));
            }
        }
        if let Some(total) =
            position.totals.iter().find(|total| total.unsigned_abs() > MAX_GIVEN_POINTS)
        {
            return Err(format!("a total is within {MAX_GIVEN_POINTS} of 0, not {total}"));
        }
        let seat = Seat::first(seats).nth(position.seat).ok_or_else(|| {
            format!("there is no seat {}; the last is seat {}", position.seat, seats - 1)
        })?;
        let board = position.read_board(config)?;
        let given =
            |seat| position.given(config, seat).map_err(|why| format!("the rack of {seat}: {why}"));
        let given = Seat::first(seats).map(given).collect::<Result<Vec<_>, _>>()?;
        let used = board.tiles().chain(given.iter().flat_map(|own| own.tiles.iter()));
        let rest = remainder(&config.alphabet, used)?;
        let mut opening =
            Opening { streaks: position.streaks()?, ..self.deal(board, rest, &given, seat) };
        opening.totals[..position.totals.len()].copy_from_slice(&position.totals);
        Ok(opening)
    }

    fn deal(
        &self,
        board: Board,
        tiles: impl IntoIterator<Item = Tile>,
        given: &[Given],
        mover: Seat,
    ) -> Opening {
        let (mut bag, size) = (Bag::new(self.seed, tiles), self.kit.config().rules.rack_size);
        let is_in_part = self.position.as_ref().is_some_and(|own| !own.known.is_empty());
        let mut order: Vec<_> = Seat::first(self.seats).collect();
        if is_in_part {
            // Too few tiles for all racks mean an endgame, where a rack that is given is likely whole.
            order.sort_by_key(|&seat| (!given[seat.index()].tiles.is_empty(), seat == mover));
        }
        let mut hands = vec![Hand::default(); self.seats];
        for seat in order {
            let Given { tiles, is_whole } = given[seat.index()];
            let drawn = bag.draw(if is_whole { 0 } else { size - tiles.len() });
            let is_open =
                self.dealer == Dealer::Caller || (is_in_part && seat == mover && !is_whole);
            let is_dealt = self.dealt.is_some_and(|dealt| dealt.has(seat));
            hands[seat.index()] = Hand {
                rack: tiles.iter().chain(drawn.iter()).collect(),
                shown: (is_open && !is_dealt).then_some(tiles),
                exposed: if is_whole || seat == mover { Tiles::default() } else { tiles },
            };
        }
        Opening {
            board,
            bag,
            hands,
            totals: vec![0; self.seats],
            seat: mover,
            streaks: Streaks::default(),
        }
    }
}

impl Position {
    fn given(&self, config: &Config, seat: Seat) -> Result<Given, String> {
        let known = self.known.get(seat.index()).map_or("", String::as_str);
        match self.racks.get(seat.index()).and_then(Option::as_deref) {
            Some(_) if !known.is_empty() => Err("it is in both racks and known; give one".into()),
            rack => Ok(Given {
                tiles: read_rack(config, rack.unwrap_or(known))?,
                is_whole: rack.is_some(),
            }),
        }
    }

    /// A pause is a scoreless turn too.
    fn streaks(&self) -> Result<Streaks, String> {
        match self.scoreless_turns.max(self.pauses) {
            scoreless @ ..=MAX_SCORELESS_TURNS => Ok(Streaks { pauses: self.pauses, scoreless }),
            count => Err(format!(
                "at most {MAX_SCORELESS_TURNS} scoreless turns come in a row, not {count}"
            )),
        }
    }

    fn read_board(&self, config: &Config) -> Result<Board, String> {
        if self.board.len() != SIZE {
            return Err(format!("a board has {SIZE} rows, not {}", self.board.len()));
        }
        let mut board = Board::EMPTY;
        for (y, row) in self.board.iter().enumerate() {
            let row = config.alphabet.normalise(row);
            let signs: Vec<_> = config.alphabet.signs(&row, Joining::IfPlain).collect();
            if signs.len() != SIZE {
                return Err(format!(
                    "a row has {SIZE} characters, and row {y} has {}",
                    signs.len()
                ));
            }
            let squares = Square::line(super::Direction::Across, y).into_iter().zip(signs);
            for (square, sign) in squares.filter(|(_, sign)| sign.first != NO_TILE_NAME) {
                let letter = config
                    .alphabet
                    .read_letter(sign)
                    .map_err(|why| format!("at {square}: {why}"))?;
                if config.field(square) == Field::Disabled {
                    return Err(format!("the tile at {square} lies on a disabled field"));
                }
                board.set(square, Some(Laid { letter, is_blank: self.blanks.contains(&square) }));
            }
        }
        match self.blanks.iter().find(|&&square| board.at(square).is_none()) {
            Some(square) => Err(format!("blanks lists {square}, and the board has no tile there")),
            None => Ok(board),
        }
    }
}

fn read_rack(config: &Config, letters: &str) -> Result<Tiles, String> {
    let rack = config.alphabet.read_tiles(letters).map_err(|why| why.to_string())?;
    match config.rules.rack_size {
        size if rack.len() > size => Err(format!("a rack holds {size} tiles, not {}", rack.len())),
        _ => Ok(rack),
    }
}

/// The tiles of the set without the `used` ones, in order.
pub(super) fn remainder(
    alphabet: &Alphabet,
    used: impl Iterator<Item = Tile>,
) -> Result<Vec<Tile>, String> {
    let mut gone = [0; 256];
    for tile in used {
        let count = alphabet.count(tile);
        if gone[tile.index()] == count {
            return Err(format!("too many of \"{}\": the set has {count}", alphabet.name(tile)));
        }
        gone[tile.index()] += 1;
    }
    let mut rest = Vec::with_capacity(128);
    for (tile, count) in alphabet.counts() {
        rest.resize(rest.len() + (count - gone[tile.index()]) as usize, tile);
    }
    Ok(rest)
}
