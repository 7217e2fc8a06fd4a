//! What a game starts from, and the checks that turn it into a board, a bag and racks.

use super::alphabet::NO_TILE_NAME;
use super::bag::Bag;
use super::config::Field;
use super::heading::Heading;
use super::{Alphabet, Board, Config, Kit, Laid, MAX_SEATS, MIN_SEATS, SIZE, Square, Tile, Tiles};
use crate::Seat;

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
    /// Where to start, if not with an empty board.
    pub position: Option<Position>,
    /// The racks that a record shows at its start, if the game follows one.
    pub(crate) recorded: Option<Vec<Tiles>>,
    pub(crate) heading: Heading,
}

/// A game already under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Fifteen rows of fifteen letters, with `.` for no tile.
    pub board: Vec<String>,
    /// The squares whose tiles are blanks.
    pub blanks: Vec<Square>,
    /// The racks from seat 0 on, with `?` for a blank. The other seats draw theirs.
    pub racks: Vec<Option<String>>,
    /// The totals from seat 0 on. The others are 0.
    pub totals: Vec<i64>,
    /// The seat to move.
    pub seat: usize,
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
    /// The position has a tile, a rack or a seat that its game cannot have. The text says which.
    #[error("{0}")]
    Position(String),
}

/// A game before its first move.
pub(super) struct Opening {
    pub(super) board: Board,
    pub(super) bag: Bag,
    pub(super) racks: Vec<Tiles>,
    pub(super) totals: Vec<i64>,
    pub(super) seat: Seat,
}

impl Setup {
    /// A game for two players, from an empty board, with no challenges.
    pub fn new(kit: Kit, seed: u64) -> Self {
        let (position, recorded, heading) = Default::default();
        Self { kit, seed, seats: MIN_SEATS, challenges: false, position, recorded, heading }
    }

    pub(super) fn opening(&self) -> Result<Opening, SetupError> {
        let config = self.kit.config();
        if !(MIN_SEATS..=MAX_SEATS).contains(&self.seats) {
            return Err(SetupError::Seats(self.seats));
        }
        match &self.position {
            Some(position) => self.open_at(position).map_err(SetupError::Position),
            None if config.alphabet.tiles().count() < self.seats * config.rules.rack_size => {
                Err(SetupError::TooFewTiles(self.seats))
            }
            None => Ok(self.deal(Board::EMPTY, config.alphabet.tiles(), &[])),
        }
    }

    fn open_at(&self, position: &Position) -> Result<Opening, String> {
        let (config, seats) = (self.kit.config(), self.seats);
        for (what, count) in [("racks", position.racks.len()), ("totals", position.totals.len())] {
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
        let racks = Seat::first(seats).zip(&position.racks).map(|(seat, rack)| {
            let rack = rack.as_deref().map(|rack| read_rack(config, rack));
            rack.transpose().map_err(|why| format!("the rack of {seat}: {why}"))
        });
        let racks = racks.collect::<Result<Vec<_>, _>>()?;
        let used = board.tiles().chain(racks.iter().flatten().flat_map(|rack| rack.iter()));
        let rest = remainder(&config.alphabet, used)?;
        let mut opening = Opening { seat, ..self.deal(board, rest, &racks) };
        opening.totals[..position.totals.len()].copy_from_slice(&position.totals);
        Ok(opening)
    }

    fn deal(
        &self,
        board: Board,
        tiles: impl IntoIterator<Item = Tile>,
        given: &[Option<Tiles>],
    ) -> Opening {
        let mut bag = Bag::new(self.seed, tiles);
        let size = self.kit.config().rules.rack_size;
        let rack = |seat| given.get(seat).copied().flatten().unwrap_or_else(|| bag.draw(size));
        let racks = (0..self.seats).map(rack).collect();
        Opening { board, bag, racks, totals: vec![0; self.seats], seat: Seat(0) }
    }
}

impl Position {
    fn read_board(&self, config: &Config) -> Result<Board, String> {
        if self.board.len() != SIZE {
            return Err(format!("a board has {SIZE} rows, not {}", self.board.len()));
        }
        let mut board = Board::EMPTY;
        for (y, row) in self.board.iter().enumerate() {
            let row = config.alphabet.normalise(row);
            if row.chars().count() != SIZE {
                return Err(format!(
                    "a row has {SIZE} characters, and row {y} has {}",
                    row.chars().count()
                ));
            }
            let squares = Square::line(super::Direction::Across, y).into_iter().zip(row.chars());
            for (square, name) in squares.filter(|&(_, name)| name != NO_TILE_NAME) {
                let letter = config
                    .alphabet
                    .read_letter(name)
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
    let mut rest: Vec<Tile> = alphabet.tiles().collect();
    for tile in used {
        let place = rest.binary_search(&tile).map_err(|_| {
            let (name, count) =
                (alphabet.name(tile), alphabet.tiles().filter(|&own| own == tile).count());
            format!("too many of \"{name}\": the set has {count}")
        })?;
        rest.remove(place);
    }
    Ok(rest)
}
